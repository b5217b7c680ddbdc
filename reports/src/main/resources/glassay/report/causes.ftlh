<#-- Findings by cause, with one sample of each. The rest is in the view that its title links to. -->
<#import "page.ftlh" as page>
<#function short text><#return text?truncate_c(180, "…")></#function>
<#macro row cause baselineStatus>
  <#local example = cause.example() finding = example.finding>
  <li class="cause" data-row="${finding.severity} ${baselineStatus}">
    <div>
      <h3><@page.badge finding.fails()?then("fail", "warn") finding.severity/> <a href="#cause/${cause.id()?url_path}"><code>${finding.entryPoint}</code> breaks <code>${finding.rule}</code></a></h3>
      <p>${finding.statement}</p>
      <p class="quiet"><#if baselineStatus == "new"><@page.badge "fail" "new"/> <#elseif baselineStatus == "expected"><@page.badge "expected"/> </#if>${page.plural(cause.occurrences?size, "case")} · ${finding.layer} layer · ${finding.source}</p>
      <noscript><p><code>${example.result.id}</code> <#if finding.minimal??><a href="./${finding.minimal.script?url_path}">script</a> <a href="./${finding.minimal.java?url_path}">Java</a><#elseif example.result.reproducer?has_content><a href="./${example.result.reproducer?url_path}">script</a></#if></p></noscript>
    </div>
    <div class="sample">
      <dl class="facts">
        <#if finding.call?has_content><dt>Call</dt><dd><code>${short(finding.call)}</code></dd></#if>
        <dt>Allowed</dt><dd><code>${short(finding.expected)}</code></dd>
        <dt>Observed</dt><dd><code>${short(finding.observed)}</code></dd>
      </dl>
      <#if (finding.picture.files.difference)??><img src="./${finding.picture.files.difference?url_path}" loading="lazy" alt="The pixels outside their allowed range"></#if>
    </div>
  </li>
</#macro>
<#macro section causes>
  <#local newIds = ((baseline.newCauses)![])?map(cause -> cause.id())>
  <h2 id="failures" tabindex="-1">Failures and warnings, by cause</h2>
  <#list causes>
    <div data-filters></div>
    <ul class="causes"><#items as cause><@row cause, (!baseline?? || !cause.first.fails())?then("", newIds?seq_contains(cause.id())?then("new", "expected"))/></#items></ul>
  <#else>
    <p class="empty">No case of this run broke a rule.</p>
  </#list>
</#macro>
