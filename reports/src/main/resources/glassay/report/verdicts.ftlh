<#-- The verdicts and the limits of an implementation, side by side. -->
<#import "page.ftlh" as page>
<#assign mainLimits = ["GL_MAX_TEXTURE_SIZE", "GL_MAX_TEXTURE_UNITS", "GL_MAX_LIGHTS", "GL_SUBPIXEL_BITS"]>
<#macro verdictTable title verdicts>
  <#list verdicts>
    <h2>${title}</h2>
    <table class="verdicts">
      <thead><tr><th scope="col">Subject</th><th scope="col">Verdict</th><td>Passed</td></tr></thead>
      <#items as verdict>
        <#local passed = 0 all = 0>
        <#list verdict.cases as status, count>
          <#local all += count passed += ["pass", "warn"]?seq_contains(status.label())?then(count, 0)>
        </#list>
        <tr>
          <th scope="row"><#if all gt 0><a href="#cases?subject=${verdict.subject?url}">${verdict.subject}</a><#else>${verdict.subject}</#if></th>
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
  <#local others = verdicts?filter(verdict -> !verdict.inPack)>
  <div class="columns">
    <section>
      <@verdictTable "Layers" others?filter(verdict -> !verdict.subject?starts_with("GL_"))/>
      <@claims results.run.implementation/>
    </section>
    <section><@verdictTable "Extension Pack" verdicts?filter(verdict -> verdict.inPack)/></section>
    <section><@verdictTable "Other extensions" others?filter(verdict -> verdict.subject?starts_with("GL_"))/></section>
  </div>
</#macro>
