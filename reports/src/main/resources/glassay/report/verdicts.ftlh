<#-- The verdicts and the limits of an implementation. -->
<#import "page.ftlh" as page>
<#assign mainLimits = ["GL_MAX_TEXTURE_SIZE", "GL_MAX_TEXTURE_UNITS", "GL_MAX_LIGHTS", "GL_SUBPIXEL_BITS"]>
<#assign claimWords = {"ADVERTISED": "yes", "PARTLY_ADVERTISED": "partly", "NOT_ADVERTISED": "no", "NONE": ""}>
<#function isExtension verdict><#return verdict.subject?starts_with("GL_")></#function>
<#function address verdict><#return "#verdict/" + verdict.subject?url></#function>
<#macro grade verdict><@page.badge verdict.grade.name()?lower_case verdict.grade.label()/></#macro>
<#-- The numbers in "bug 3" and "bugs 3, 7" become links. -->
<#macro reason verdict>${verdict.reason?esc?markup_string?replace(r"(?<=\bbugs? [\d, ]{0,99})\d+", "<a href=\"#bug/$0\">$0</a>", "r")?no_esc}</#macro>
<#macro cases verdict>
  <#local others = verdict.caseIds?size>
  <#list verdict.cases?values as count><#local others -= count></#list>
  <#if verdict.caseIds?has_content><a href="${address(verdict)}"><#if verdict.cases?has_content>${verdict.tally()}<#if others gt 0>, and </#if></#if><#if others gt 0>${page.number(others)} about other subjects</#if></a></#if><#t>
</#macro>
<#macro group title selected device>
  <#list selected>
    <tbody>
      <tr><th scope="rowgroup" colspan="5">${title}</th></tr>
      <#items as verdict>
        <tr>
          <td data-heading="Subject"><a href="${address(verdict)}">${verdict.subject}</a></td>
          <td data-heading="Advertised">${claimWords[verdict.claim.name()]}<#if device.unadvertised?seq_contains(verdict.subject)>, but answers</#if></td>
          <td data-heading="Verdict"><@grade verdict/></td>
          <td data-heading="Why"><@reason verdict/></td>
          <td data-heading="Cases"><@cases verdict/></td>
        </tr>
      </#items>
    </tbody>
  </#list>
</#macro>
<#macro summary verdicts>
  <#list verdicts?filter(verdict -> !isExtension(verdict))>
    <p class="layers">
      <#items as verdict><a href="${address(verdict)}" title="${verdict.reason}">${verdict.subject} <@grade verdict/></a></#items>
      <a href="#verdicts">All verdicts, with reasons</a>
    </p>
  </#list>
</#macro>
<#macro section verdicts device>
  <#if verdicts?has_content>
    <h2 id="verdicts" tabindex="-1">Verdicts</h2>
    <table class="rows verdicts">
      <thead><tr><#list ["Subject", "Advertised", "Verdict", "Why", "Cases"] as heading><th scope="col">${heading}</th></#list></tr></thead>
      <@group "Layers" verdicts?filter(verdict -> !isExtension(verdict))?sequence device/>
      <@group "The Pack’s extensions" verdicts?filter(verdict -> isExtension(verdict) && verdict.inPack)?sequence device/>
      <@group "Other extensions" verdicts?filter(verdict -> isExtension(verdict) && !verdict.inPack)?sequence device/>
    </table>
  </#if>
</#macro>
<#macro limitTable limits names>
  <table class="limits">
    <#list names as name><tr><th scope="row"><code>${name}</code></th><td>${limits[name]?join(", ")}</td></tr></#list>
  </table>
</#macro>
<#macro limits device>
  <#local names = device.limits?keys>
  <#if names?has_content>
    <h2>Limits</h2>
    <@limitTable device.limits names?filter(name -> mainLimits?seq_contains(name))/>
    <details>
      <summary>The other limits, and ${page.plural(device.extensions?size, "extension")}</summary>
      <@limitTable device.limits names?filter(name -> !mainLimits?seq_contains(name))/>
      <ul class="plain"><#list device.extensions as extension><li><code>${extension}</code></li></#list></ul>
    </details>
  </#if>
</#macro>
