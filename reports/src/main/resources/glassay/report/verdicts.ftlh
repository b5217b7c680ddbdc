<#-- The verdicts and the limits of an implementation, side by side. -->
<#import "page.ftlh" as page>
<#assign mainLimits = ["GL_MAX_TEXTURE_SIZE", "GL_MAX_TEXTURE_UNITS", "GL_MAX_LIGHTS", "GL_SUBPIXEL_BITS"]>
<#assign prefix = "GL_OES_" pack = "Extension Pack" claimWords = {"ADVERTISED": "yes", "PARTLY_ADVERTISED": "partly", "NOT_ADVERTISED": "no", "NONE": ""}>
<#-- No case has ES 1.0 as its subject. Those that count towards it are marked by a rule. -->
<#function casesOf subject>
  <#return (subject == "OpenGL ES 1.0")?then("#rule/es10.program", "#cases?subject=" + subject?url)>
</#function>
<#macro verdictTable title selected device>
  <#local verdicts = selected?sequence>
  <#list verdicts>
    <h2>${title}</h2>
    <table class="verdicts">
      <thead><tr><th scope="col">${verdicts[0].subject?starts_with(prefix)?then(prefix + "…", "Subject")}</th><th scope="col">Advertised</th><th scope="col">Works</th><th scope="col">Passed</th></tr></thead>
      <#items as verdict>
        <#local passed = 0 all = 0>
        <#list verdict.cases as status, count>
          <#local all += count passed += ["pass", "warn"]?seq_contains(status.label())?then(count, 0)>
        </#list>
        <tr>
          <#local name = verdict.subject?remove_beginning(prefix)>
          <th scope="row" title="${verdict.subject}"><#if all gt 0 && verdict.subject != pack><a href="${casesOf(verdict.subject)}">${name}</a><#else>${name}</#if></th>
          <td>${claimWords[verdict.claim.name()]}<#if device.unadvertised?seq_contains(verdict.subject)>, but answers</#if></td>
          <td><@page.badge verdict.grade.name()?lower_case verdict.grade.label()/></td>
          <td class="quiet" title="${verdict.tally()}"><#if all gt 0>${passed}/${all}</#if></td>
        </tr>
      </#items>
    </table>
  </#list>
</#macro>
<#macro limitTable limits names>
  <table class="limits">
    <#list names as name><tr><th scope="row"><code>${name}</code></th><td>${limits[name]?join(", ")}</td></tr></#list>
  </table>
</#macro>
<#macro claims device>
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
<#macro columns results withVerdicts>
  <#local verdicts = withVerdicts?then(results.verdicts(), [])>
  <#local device = results.run.implementation extensions = verdicts?filter(verdict -> verdict.subject?starts_with(prefix))>
  <div class="columns">
    <section>
      <@verdictTable "Layers" verdicts?filter(verdict -> !verdict.subject?starts_with(prefix)) device/>
      <@claims device/>
    </section>
    <section><@verdictTable "The Pack’s extensions" extensions?filter(verdict -> verdict.inPack) device/></section>
    <section><@verdictTable "Other extensions" extensions?filter(verdict -> !verdict.inPack) device/></section>
  </div>
</#macro>
