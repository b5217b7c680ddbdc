<#import "page.ftlh" as page>
<#assign columns = comparison.columns mostSeen = 6>
<#function heading column><#return column.letter + " · " + column.name()?truncate_c(40, "…")></#function>
<#-- With more than two runs, the value of the filter also says which run has the change. -->
<#function changeIn change position><#return change.id() + (columns?size gt 2)?then("-in-" + columns[position].letter, "")></#function>
<#macro cell it heading report view id>
  <td data-heading="${heading}">
    <#if report?has_content && (view != "case" || it.caseId?has_content)><a href="${report?url_path}#<#if it.caseId?has_content>case/${it.caseId?url}<#else>${view}/${id?url}</#if>"><@page.badge it.badge.kind it.badge.label/></a><#else><@page.badge it.badge.kind it.badge.label/></#if>
    <#if it.change?? && it.change.id() != it.badge.kind><@page.badge it.change.id() it.change.label()/></#if>
    <#list it.seen[0..*mostSeen]><ul class="plain"><#items as seen><li><code>${seen?truncate_c(160, "…")}</code></li></#items></ul></#list>
    <#if it.seen?size gt mostSeen>
      <details><summary>${it.seen?size - mostSeen} more</summary><ul class="plain"><#list it.seen[mostSeen..] as seen><li><code>${seen?truncate_c(160, "…")}</code></li></#list></ul></details>
    </#if>
  </td>
</#macro>
<!DOCTYPE html>
<!-- A comparison by glassay -->
<html lang="en">
<@page.head columns?map(column -> column.name())?join(", "), ["matrix"], ["compare"]/>
<body<#if onlyDifferences> data-only-differences</#if>>
<header>
  <@page.masthead "JSR 239 conformance" "Comparison of " + page.plural(columns?size, "run")/>
  <ul class="runs plain">
    <#list columns as column>
      <#assign results = column.results report = reports[column?index]>
      <li>
        <h2>${column.letter} · <#if report?has_content><a href="${report?url_path}">${column.name()}</a><#else>${column.name()}</#if></h2>
        <p class="quiet">${results.run.implementation.version}<br>${results.run.started} · Judged by ${results.run.judgedBy()} · <code>${column.folder.toString()}</code></p>
        <p><strong>${results.headline()}</strong><br>${results.tally()}</p>
        <#list column.notices() as notice><p class="notice" role="note">${notice}</p></#list>
      </li>
    </#list>
  </ul>
  <#list comparison.caveats() as caveat><p class="notice" role="note">${caveat}</p></#list>
  <p>The runs differ in <#list comparison.sections as section><a href="#${section.title?lower_case}" data-section>${section.differences()} of ${section.rows?size} ${section.title?lower_case}</a><#sep>, </#list>. Those rows are marked ≠.</p>
  <#list comparison.changes as changes>
    <p class="tally">
      <span>Cases in ${columns[changes?index + 1].letter} since ${columns[changes?index].letter}:</span>
      <#list changes.counts() as change, cases><@page.changeCount change cases "#cases?change=${changeIn(change, changes?index + 1)}"/></#list>
    </p>
  </#list>
  <div data-filters></div>
</header>
<main class="matrices">
  <#list comparison.sections as section>
    <section>
      <h2 id="${section.title?lower_case}">${section.title}</h2>
      <p class="empty">No rows match.</p>
      <div class="scroller">
        <table class="matrix" style="--runs: ${columns?size}">
          <thead><tr><th scope="col">${section.view?cap_first}</th><#list columns as column><th scope="col">${heading(column)}</th></#list></tr></thead>
          <tbody>
            <#list section.rows as row>
              <tr data-row="${row.differs()?then("differs", "same")}" data-changes="<#list row.cells as it><#if it.change??>${changeIn(it.change, it?index)} </#if></#list>"<#if onlyDifferences && !row.differs()> hidden</#if>>
                <th scope="row"><code>${row.id}</code> <div class="quiet">${row.text}</div></th>
                <#list row.cells as it><@cell it heading(columns[it?index]) reports[it?index] section.view row.id/></#list>
              </tr>
            </#list>
          </tbody>
        </table>
      </div>
    </section>
  </#list>
</main>
<footer class="quiet">${page.unofficial} Press <kbd>/</kbd> to search.</footer>
</body>
</html>
