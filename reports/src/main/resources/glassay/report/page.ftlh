<#-- What all pages share. Styles and scripts go into the page, so that it needs no other file to start. -->
<#function number count><#return count?string(",##0")></#function>
<#function plural count noun><#return number(count) + " " + noun + (count == 1)?then("", "s")></#function>
<#macro badge kind label=kind><span class="badge" data-kind="${kind}">${label}</span></#macro>
<#-- A count of cases that have changed in one way, which links to them. -->
<#macro changeCount change cases link>
  <#local words = "${number(cases)} ${change.label()}" + (change.id() == "new-failure" && cases gt 1)?then("s", "")>
  <#if cases gt 0><a href="${link}"><@badge change.id() words/></a><#else><span class="quiet">${words}</span></#if>
</#macro>
<#macro head title styles scripts>
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>glassay: ${title}</title>
  <link rel="icon" href="data:,">
  <style><#list ["base", "widgets"] + styles as style><#include "css/${style}.css" parse=false></#list></style>
  <#-- A page from file:// may not import modules from files. The first is the one that starts the page. -->
  <script type="importmap">{"imports": {
    <#list scripts + ["address", "dom", "filters", "rowfilter", "search", "theme", "widgets"] as script>
    "glassay/${script}.js": "${moduleUrl(script)}"<#sep>,
    </#list>
  }}</script>
  <script type="module">import "glassay/${scripts[0]}.js";</script>
</head>
</#macro>
<#macro masthead kind title>
  <div class="masthead">
    <div><p class="brand quiet">glassay ${suiteVersion} · ${kind}</p><h1>${title}</h1></div>
    <button type="button" id="theme" hidden>Theme</button>
  </div>
</#macro>
<#assign unofficial = "This is no official Khronos or JCP certification.">
