<#-- The part of a check that is about the program, and what could not be judged. -->
<#import "page.ftlh" as page>
<#macro section program>
  <h2 id="program">The program’s faults</h2>
  <#list program.faults>
    <p class="quiet">Errors and undefined behaviour come first. The warnings are legal here, but may do something else on another implementation.</p>
    <ol class="bugs">
      <#items as fault>
        <li class="bug">
          <span class="rank quiet">${fault?counter}</span>
          <div>
            <h3><@page.badge fault.fails?then("fail", "warn") fault.kind/> ${fault.problem}</h3>
            <p>${fault.statement} <span class="quiet">(${fault.source})</span> <a href="#rule/${fault.rule?url}" class="id quiet">${fault.rule}</a></p>
          </div>
          <div class="sample">
            <dl class="facts">
              <dt>Call</dt><dd><code>${fault.call}</code></dd>
              <dt>Where</dt><dd>${fault.occurrences()}</dd>
            </dl>
          </div>
        </li>
      </#items>
    </ol>
  <#else>
    <p>None was found.</p>
  </#list>
  <#list program.unjudged>
    <h2>Not judged</h2>
    <ul><#items as call><li><code>${call.method}</code>, ${call.occurrences()}. ${call.reason}</li></#items></ul>
  </#list>
</#macro>
