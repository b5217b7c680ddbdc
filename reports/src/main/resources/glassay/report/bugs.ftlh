<#-- The bugs, with one sample of each. The rest is in the view that its title links to. -->
<#import "page.ftlh" as page>
<#assign mostMethods = 6>
<#function short text><#return text?truncate_c(180, "…")></#function>
<#macro reach bug>
  <#local link = "#bug/${bug.number}?effect=">
  <a href="${link}shown">${bug.fails?then("Fails", "Shows in")} ${page.plural(bug.shownBy?size, "case")}</a>
  <#if bug.blocks?has_content>· <a href="${link}blocked">blocks ${page.number(bug.blocks?size)}</a></#if>
  <#if bug.avoidedBy?has_content>· <a href="${link}avoided">${page.number(bug.avoidedBy?size)} went round it</a></#if>
</#macro>
<#macro sample finding>
  <#local shown = finding.minimal!finding>
  <div class="sample">
    <dl class="facts">
      <#if shown.call?has_content && !shown.picture??><dt>Call</dt><dd><code>${short(shown.call)}</code></dd></#if>
      <dt>Allowed</dt><dd><code>${short(shown.expected)}</code></dd>
      <dt>Observed</dt><dd><code>${short(shown.observed)}</code></dd>
      <#if (finding.diagnostic.frames[0])??><dt>In</dt><dd><code>${short(finding.diagnostic.frames[0])}</code></dd></#if>
    </dl>
    <#list ["reference", "observed", "difference"] as view>
      <#if (shown.picture.files[view])??><figure><img src="./${shown.picture.files[view]?url_path}" loading="lazy" alt=""><figcaption class="quiet">${view}</figcaption></figure></#if>
    </#list>
  </div>
</#macro>
<#macro item bug row>
  <#local finding = bug.example.finding>
  <li class="bug" data-row="${bug.number}">
    <span class="rank quiet">${bug.number}</span>
    <div>
      <h3><@page.badge bug.kind() /> <a href="#bug/${bug.number}">${bug.title}</a></h3>
      <p>${bug.statement} <a href="#rule/${bug.rules[0]?url}" class="id quiet">${bug.rules[0]}</a></p>
      <#list bug.methods[0..*mostMethods]>
        <p><span class="quiet">To blame:</span> <#items as method><code>${method}</code><#sep>, </#items><#if bug.methods?size gt mostMethods> and ${bug.methods?size - mostMethods} more</#if></p>
      </#list>
      <#if results.run.program??><p>${bug.example.result.note}</p></#if>
      <p class="reach quiet">
        <#if row.change?has_content><@page.badge row.change row.change?replace("-", " ")/></#if>
        <#if row.baseline == "expected"><@page.badge "expected"/></#if>
        <#if row.owner == "driver"><@page.badge "driver" "the driver’s"/></#if>
        <@reach bug/> · ${page.plural(bug.causes?size, "cause")}
      </p>
      <noscript><p><code>${bug.example.result.id}</code> <#if bug.reproducer()?has_content><a href="./${bug.reproducer()?url_path}">script</a></#if> <#if finding.minimal??><a href="./${finding.minimal.java?url_path}">Java</a></#if></p></noscript>
    </div>
    <@sample finding/>
  </li>
</#macro>
<#macro section bugs>
  <#list bugs>
    <h2 id="bugs" tabindex="-1">${results.run.program???then("The implementation’s faults", "Bugs")}, worst first</h2>
    <p class="quiet">Crashes and hangs come first, then what goes wrong in a legal program, then the wrong handling of an illegal call, and last the warnings.</p>
    <#if results.run.driver??>
      <#local driver = results.run.driver shared = bugRows?filter(row -> row.owner == "driver")?size>
      <p class="driver">The driver ${driver.name} has <a href="#bugs?owner=driver">${page.number(shared)} of these</a> too, by its run in <code>${driver.folder}</code>. That leaves <a href="#bugs?owner=port">${page.number(bugs?size - shared)} for the port</a>.</p>
    </#if>
    <div data-filters></div>
    <ol class="bugs"><#items as bug><@item bug bugRows[bug?index]/></#items></ol>
    <p class="empty">No bugs match.</p>
  </#list>
</#macro>
