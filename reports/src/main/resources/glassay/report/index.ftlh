<#import "page.ftlh" as page>
<#import "baseline.ftlh" as gate>
<#import "bugs.ftlh" as bugs>
<#import "program.ftlh" as program>
<#import "verdicts.ftlh" as grades>
<#assign run = results.run device = run.implementation name = run.name()?truncate_c(300, "…")>
<#assign headline = results.headline() grade = headline?keep_before(":")>
<#macro count status cases word=status><a href="#cases?status=${status}"><@page.badge status "${page.number(cases)} ${word}"/></a></#macro>
<#-- The filter "fail" keeps crashes and hangs too, so the count that links to it has them all. -->
<#macro counts byStatus>
  <#local failures = 0 hasFatal = byStatus?keys?filter(status -> status.isFatal())?has_content>
  <#list byStatus as status, cases>
    <#if hasFatal && status.isFailure()><#local failures += cases><#else><@count status.label() cases/></#if>
  </#list>
  <#if hasFatal>
    <span><@count "fail" failures "failed"/>:</span>
    <#list byStatus as status, cases>
      <#if status.isFatal()><@count status.label() cases/><#elseif status.isFailure()><span>${page.number(cases)} fail,</span></#if>
    </#list>
  </#if>
</#macro>
<!DOCTYPE html>
<html lang="en">
<@page.head name, ["overview", "views", "inspector"], ["report", "browser", "bugs", "cases", "data", "diagnostic", "disputes", "finding", "gallery", "inspector", "links", "listing", "pane", "pixels", "rules", "statements", "verdicts"]/>
<body>
<header>
  <@page.masthead "JSR 239 conformance report" name/>
  <p class="headline" data-grade="${grade}"><strong>${grade}:</strong>${headline?keep_after(":")}</p>
  <p class="quiet">
    <#if device.version?has_content>${device.version} · ${device.vendor} ·</#if>
    <#if device.es?has_content>Held to ES ${device.es} ·</#if>
    <#if device.flavour?has_content>API: ${device.flavour} ·</#if>
    Backend <code>${run.backend}</code> · ${run.started} · Judged by ${run.judgedBy()}<#if run.seed??> · Seed ${run.seed}</#if> ·
    Default surface: <strong>${run.surface}</strong> ·
    Pictures: <strong>${run.images}</strong><#if run.images == "exact">, the reference’s own bits, which no specification requires of another implementation</#if>
  </p>
  <#list notices as notice><p class="notice" role="note">${notice}</p></#list>
  <p class="tally">
    <strong>${page.plural(results.cases?size, "case")}</strong>
    <#if results.cases?size gt run.selected><span class="quiet">(${page.number(run.selected)} selected, and ${page.plural(results.cases?size - run.selected, run.fuzz???then("basic or fuzz case", "basic case"))})</span></#if>
    <@counts results.counts()/>
    <#if run.fuzz??><span>Fuzzing tried ${page.plural(run.fuzz.total(), "fuzz case")}<#if run.fuzz.total() gt 0> (${run.fuzz.tally()}), of which those with a new cause are listed</#if>.</span></#if>
    <span class="quiet">${page.unofficial}</span>
  </p>
  <nav id="tabs" aria-label="Views" hidden>
    <#list ["overview", "cases", "rules", "statements", "disputes", "gallery"] as view><a href="#${view}">${view?cap_first}</a></#list>
  </nav>
  <noscript><p class="notice">Without JavaScript this page has only its overview.</p></noscript>
</header>
<main>
  <div id="overview-view">
    <#if baseline??><@gate.section baseline, results.isConclusive()/></#if>
    <#if changes??>
      <p class="tally changes">
        <span>Cases since <code>${changes.since()}</code>:</span>
        <#list changes.counts() as change, cases><@page.changeCount change cases "#cases?change=${change.id()}"/></#list>
      </p>
    </#if>
    <@grades.summary verdicts/>
    <#if run.program??><@program.section run.program/></#if>
    <@bugs.section results.bugs/>
    <@grades.section verdicts device/>
    <@grades.limits device/>
  </div>
  <div id="view"></div>
</main>
<footer class="quiet">Blocked, unsupported and inconclusive cases never count as passed. The same results are in <a href="results.jsonl">results.jsonl</a>, <a href="bugs.json">bugs.json</a> and <a href="junit.xml">junit.xml</a>, and in short in <a href="summary.md">summary.md</a><#if verdicts?has_content> and the <a href="certificate.html">certificate</a></#if>. Press <kbd>/</kbd> to search.</footer>
<script type="application/json" id="index">${index?no_esc}</script>
</body>
</html>
