<#-- Short enough for a comment on a pull request. Text from the results goes through markdownText or code. -->
<#import "page.ftlh" as page>
<#assign run = results.run headline = results.headline() mostInFull = 5 mostBugs = 20 mostEntries = 10>
<#assign bugs = results.bugs?filter(bug -> !baseline?? || bugRows[bug.number - 1].baseline == "new")>
<#macro code text>${markdownCode(text?truncate_c(200, "…"))}</#macro>
<#macro entries title texts>
  <#list texts[0..*mostEntries]>

### ${title}

    <#items as text>
- <@code text/>
    </#items>
    <#if texts?size gt mostEntries>
- and ${texts?size - mostEntries} more
    </#if>
  </#list>
</#macro>
<!-- A summary by glassay -->
## JSR 239 conformance: <#if baseline??>baseline ${(!baseline.isMet())?then("NOT met", results.isConclusive()?then("met", "not settled"))}<#else>${headline?keep_before(":")}</#if>

**${headline?keep_before(":")}:** ${markdownText(headline?keep_after(": "))}

Cases: ${results.tally()}.
<#if run.fuzz??>
Fuzz cases: ${run.fuzz.tally()}.
</#if>
<#if baseline??>
Against <@code baseline.file/>: ${page.plural(baseline.newCauses?size, "new cause")}, ${page.plural(baseline.regressions?size, "regression")}, ${baseline.unexpectedPasses?size} unexpected pass<#if baseline.unexpectedPasses?size != 1>es</#if>, and ${page.plural(baseline.expectedCases(), "case")} that failed as expected.
</#if>
<#if run.rerunOf??>
Since <@code changes.since()/>: ${changes.tally()}.
</#if>
<#list notices as notice>

> **Note:** ${markdownText(notice)}
</#list>
<#list (run.program.faults)![]>

### The program's faults

  <#items as fault>
    <#if fault?index == mostBugs>
- and ${run.program.faults?size - mostBugs} more, which are in the report
      <#break>
    </#if>
- **${fault.kind}**: <@code fault.call/> ${markdownText(fault.problem)} (<@code fault.rule/>; ${markdownText(fault.occurrences())})
  </#items>
</#list>
<#list bugs[0..*mostBugs]>

### <#if baseline??>Bugs with new failures<#else>Bugs</#if>, worst first

  <#items as bug>
- **Bug ${bug.number}** (${bug.kind()}<#if bugRows[bug.number - 1].owner == "driver">, the driver's</#if>): ${markdownText(bug.title)}. It ${bug.reach()}.
    <#if bug?index lt mostInFull>
      <#assign finding = bug.example.finding shown = finding.minimal!finding>
  - Rule: <@code bug.rules[0]/> (${markdownText(bug.source)})
      <#if shown.call?has_content && !shown.picture??>
  - Call: <@code shown.call/>
      </#if>
  - Allowed: <@code shown.expected/>
  - Observed: <@code shown.observed/>
      <#if bug.reproducer()?has_content>
  - Script: <@code bug.reproducer()/>
      </#if>
    </#if>
  </#items>
  <#if bugs?size gt mostBugs>
- and ${bugs?size - mostBugs} more, which are in the report
  </#if>
</#list>
<#if baseline??>
  <@entries "Cases that did better when the baseline was written", baseline.regressions?map(regression -> regression.result.id + " " + regression.change())/>
  <@entries "Expected failures that are gone", baseline.unexpectedPasses?map(entry -> entry.toString())/>
</#if>
<#list verdicts?filter(verdict -> results.isWhole() || verdict.cases?has_content || verdict.grade.name() == "FAIL")>

### Verdicts

| Subject | Verdict | Cases |
|---|---|---|
  <#items as verdict>
| ${verdict.subject} | ${verdict.grade.label()} | ${verdict.tally()} |
  </#items>
</#list>

Judged by ${run.judgedBy()}, on the backend <@code run.backend/>. The report is `index.html`, in the run's output folder.
