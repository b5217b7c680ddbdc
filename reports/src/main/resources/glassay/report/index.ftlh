<#import "figure.ftlh" as figure>
<#assign run = results.run device = run.implementation causes = results.causes() oneFrame = run.backend == "check-image">
<#assign failures = causes?filter(cause -> cause.first.fails()) warnings = causes?filter(cause -> !cause.first.fails())>
<#macro plural count noun>${count} ${noun}<#if count != 1>s</#if></#macro>
<#macro occurrence it>
  <dl>
    <dt>Case</dt>
    <dd><code>${it.result.id}</code> (${it.result.status.label()})<#if it.result.reproducer?has_content>, call ${it.finding.step} of <a href="${it.result.reproducer?url_path}">its script</a></#if></dd>
    <dt>Call</dt><dd><code>${it.finding.call}</code></dd>
    <dt>Allowed</dt><dd><code>${it.finding.expected}</code></dd>
    <dt>Observed</dt><dd><code>${it.finding.observed}</code></dd>
    <#if it.finding.picture??><@figure.pictures it.finding.picture/></#if>
    <#if it.result.note?has_content><dt>Note</dt><dd>${it.result.note}</dd></#if>
    <#if it.result.output?has_content><dt>Output</dt><dd><pre>${it.result.output}</pre></dd></#if>
  </dl>
</#macro>
<#macro causeList list>
  <#list list as cause>
    <article class="${cause.first.severity}">
      <h3><code>${cause.first.entryPoint}</code> breaks <code>${cause.first.rule}</code></h3>
      <p>${cause.first.statement} <span class="quiet">${cause.first.source}. Layer: ${cause.first.layer}.</span></p>
      <@occurrence cause.occurrences[0]/>
      <#if cause.occurrences?size gt 1>
        <details>
          <summary><@plural cause.occurrences?size - 1 "more case"/></summary>
          <#list cause.occurrences[1..] as other><@occurrence other/></#list>
        </details>
      </#if>
    </article>
  </#list>
</#macro>
<#macro verdictTable caption list>
  <#list list>
    <table>
      <caption>${caption}</caption>
      <tr><th>Subject</th><th>Verdict</th><th>Cases</th></tr>
      <#items as verdict>
        <tr><td>${verdict.subject}</td><td class="grade ${verdict.grade.name()?lower_case}">${verdict.grade.label()}</td><td>${verdict.tally()}</td></tr>
      </#items>
    </table>
  </#list>
</#macro>
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>glassay: ${device.renderer?has_content?then(device.renderer, run.backend)}</title>
  <style><#include "report.css" parse=false></style>
</head>
<body>
<header>
  <h1>${device.renderer?has_content?then(device.renderer, run.backend)}</h1>
  <p class="quiet">JSR 239 conformance by glassay · backend <code>${run.backend}</code><#if device.version?has_content> · ${device.version} · ${device.vendor}</#if> · ${run.started}</p>
  <p>Default surface: <strong>${run.surface}</strong>. Pictures: <strong>${run.images}</strong>, ${(run.images == "exact")?then("the reference’s own bits, which no specification requires of another implementation", "the range of colours that the specification allows")}.</p>
  <p><strong><@plural results.cases?size "case"/></strong><#if results.cases?has_content>: ${results.tally()}</#if>.<#if failures?has_content> The failures have <a href="#failures"><@plural failures?size "cause"/></a>.</#if></p>
  <#if run.problem?has_content>
    <p class="notice">The run could not start. ${run.problem}</p>
  <#elseif !results.isFinished()>
    <p class="notice">The run is unfinished: it stopped after ${results.cases?size} of ${run.selected} cases.</p>
  </#if>
  <#if run.filters?has_content>
    <p class="notice">The run is filtered to ${run.selected} of ${run.catalogue} cases: <code>${run.filters?join(" ")}</code>.</p>
  </#if>
  <#if oneFrame>
    <p class="notice">This is one frame, captured elsewhere. The device’s limits and extensions were given or assumed, and its other calls were not seen.<#list results.cases as case> ${case.note?cap_first}</#list></p>
  <#elseif run.backend == "reference">
    <p class="notice">This is the reference, judged by its own model. That shows the two are consistent, and no more.</p>
  </#if>
</header>
<main>
  <#if !oneFrame>
    <h2>Verdicts</h2>
    <#assign verdicts = results.verdicts()>
    <div class="columns">
      <@verdictTable "Extension Pack" verdicts?filter(verdict -> verdict.inPack)/>
      <@verdictTable "Layers and other extensions" verdicts?filter(verdict -> !verdict.inPack)/>
    </div>
  </#if>
  <#if failures?has_content><h2 id="failures">Failures, by cause</h2><@causeList failures/></#if>
  <#if warnings?has_content>
    <h2 id="warnings">Warnings</h2>
    <p class="quiet">Against the binding text, but backed by another published one.</p>
    <@causeList warnings/>
  </#if>
  <h2>Details</h2>
  <#assign unjudged = results.cases?filter(case -> ["unsupported", "inconclusive", "error"]?seq_contains(case.status.label()))>
  <#list unjudged>
    <details>
      <summary><@plural unjudged?size "case"/> without a verdict, never counted as passed</summary>
      <table>
        <tr><th>Case</th><th>Status</th><th>Why</th></tr>
        <#items as case><tr><td><code>${case.id}</code></td><td>${case.status.label()}</td><td>${case.note}</td></tr></#items>
      </table>
    </details>
  </#list>
  <#list results.choices()>
    <details>
      <summary>The side taken where several are legal</summary>
      <table>
        <tr><th>Rule</th><th>Observed</th><th>For example</th></tr>
        <#items as choice>
          <tr><td><code>${choice.first.rule}</code><br>${choice.first.statement}</td><td><code>${choice.first.observed}</code></td><td><code>${choice.occurrences[0].result.id}</code></td></tr>
        </#items>
      </table>
    </details>
  </#list>
  <#if device.limits?has_content>
    <details>
      <summary>Limits and extensions</summary>
      <table>
        <#list device.limits as name, values><tr><td><code>${name}</code></td><td>${values?join(", ")}</td></tr></#list>
      </table>
      <p><code>${device.extensions?join(" ")}</code></p>
    </details>
  </#if>
</main>
<footer class="quiet">This is no official Khronos or JCP certification. The same results are in <a href="results.jsonl">results.jsonl</a> and <a href="junit.xml">junit.xml</a>.</footer>
</body>
</html>
