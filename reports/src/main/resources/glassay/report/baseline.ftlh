<#-- How a run stands to its baseline. That decides its exit status, and no verdict. -->
<#import "page.ftlh" as page>
<#macro count number noun link><#if number gt 0><a href="${link}">${page.plural(number, noun)}</a><#else>${page.plural(number, noun)}</#if></#macro>
<#macro entries title list>
  <#list list>
    <details>
      <summary>${title}: ${page.number(list?size)}</summary>
      <ul class="plain"><#items as entry><li><code>${entry.toString()}</code></li></#items></ul>
    </details>
  </#list>
</#macro>
<#macro section outcome isConclusive>
  <section class="baseline">
    <p>
      <#if !outcome.isMet()><@page.badge "fail" "baseline not met"/><#elseif isConclusive><@page.badge "pass" "baseline met"/><#else><@page.badge "partial" "baseline not settled"/></#if>
      Against <code>${outcome.file}</code>:
      <@count outcome.newCauses?size "new cause" "#bugs?baseline=new"/>,
      <@count outcome.regressions?size "regression" "#cases?baseline=new"/>,
      ${page.number(outcome.unexpectedPasses?size)} unexpected pass<#if outcome.unexpectedPasses?size != 1>es</#if>, and
      <@count outcome.expectedCases() "case" "#cases?baseline=expected"/> that failed as expected.
      <span class="quiet">A baseline changes no verdict.</span>
    </p>
    <#list outcome.regressions>
      <details open>
        <summary>Cases that did better when the baseline was written: ${page.number(outcome.regressions?size)}</summary>
        <ul class="plain"><#items as regression><#if regression?index == 20><li>and others</li><#break></#if><li><code>${regression.result.id}</code> ${regression.change()}</li></#items></ul>
      </details>
    </#list>
    <#if results.run.rerunOf??><p>Cases since the baseline: ${outcome.changes.tally()}.</p></#if>
    <@entries "Expected failures that are gone" outcome.unexpectedPasses/>
    <@entries "Entries that no longer apply" outcome.obsolete/>
    <@entries "Entries that this run cannot settle" outcome.untested/>
  </section>
</#macro>
