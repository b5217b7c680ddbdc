<#import "page.ftlh" as page>
<#import "verdicts.ftlh" as verdicts>
<#import "causes.ftlh" as findings>
<#import "baseline.ftlh" as gate>
<#assign run = results.run device = run.implementation name = run.name()?truncate_c(300, "…")>
<#assign failing = causes?filter(cause -> cause.first.fails())?size>
<!DOCTYPE html>
<html lang="en">
<@page.head name, ["overview", "views", "inspector"], ["report", "browser", "cases", "data", "disputes", "finding", "gallery", "inspector", "listing", "pane", "pixels", "rules", "statements"]/>
<body>
<header>
  <@page.masthead "JSR 239 conformance report" name/>
  <p class="quiet">
    <#if device.version?has_content>${device.version} · ${device.vendor} ·</#if>
    <#if device.es?has_content>Held to ES ${device.es} ·</#if>
    <#if device.flavour?has_content>API: ${device.flavour} ·</#if>
    Backend <code>${run.backend}</code> · ${run.started}<#if run.seed??> · Seed ${run.seed}</#if> ·
    Default surface: <strong>${run.surface}</strong> ·
    Pictures: <strong>${run.images}</strong><#if run.images == "exact">, the reference’s own bits, which no specification requires of another implementation</#if>
  </p>
  <#list notices as notice><p class="notice" role="note">${notice}</p></#list>
  <p class="tally">
    <strong>${page.plural(results.cases?size, "case")}</strong>
    <#list results.counts() as status, count><a href="#cases?status=${status.label()}"><@page.badge status.label() "${page.number(count)} ${status.label()}"/></a></#list>
    <#if failing gt 0><span>The failures have <a href="#failures">${page.plural(failing, "cause")}</a>.</span></#if>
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
    <#if baseline??><@gate.section baseline, results.isFinished() && results.judgedAnything() && !results.counts()?keys?map(status -> status.label())?seq_contains("error")/></#if>
    <@verdicts.columns results, !run.checksAFrame()/>
    <#if results.cases?has_content><@findings.section causes/></#if>
  </div>
  <div id="view"></div>
</main>
<footer class="quiet">Unsupported and inconclusive cases never count as passed. The same results are in <a href="results.jsonl">results.jsonl</a> and <a href="junit.xml">junit.xml</a>. Press <kbd>/</kbd> to search.</footer>
<script type="application/json" id="index">${index?no_esc}</script>
</body>
</html>
