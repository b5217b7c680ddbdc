<#-- One sheet of A4 or Letter. Every text has a bound on its length. The command is never cut. -->
<#import "page.ftlh" as page>
<#import "verdicts.ftlh" as grades>
<#assign run = results.run device = run.implementation headline = results.headline() command = run.repeat() longestCommand = 2000>
<#function short text longest=70><#return text?truncate_c(longest, "…")></#function>
<#function count verdict wanted>
  <#local sum = 0>
  <#list verdict.cases as status, cases><#if wanted?seq_contains(status.label())><#local sum += cases></#if></#list>
  <#return (sum == 0)?then("–", page.number(sum))>
</#function>
<#function named bugs><#return (bugs?size gt 8)?then(bugs?size + " bugs", (bugs?size == 1)?then("bug ", "bugs ") + bugs?join(", "))></#function>
<#-- The verdict's reason, in one line. -->
<#function why verdict>
  <#if verdict.grade.name() == "FAIL" && verdict.bugs?has_content><#return named(verdict.bugs)?cap_first></#if>
  <#if verdict.grade.name() == "PASS" && verdict.reason?has_content><#return "The failures, once reduced, do not use it"></#if>
  <#return verdict.heldBackBy?has_content?then("Held back by " + named(verdict.heldBackBy), verdict.reason?remove_ending("."))>
</#function>
<!DOCTYPE html>
<!-- A certificate by glassay -->
<html lang="en" data-theme="light">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>glassay certificate: ${short(run.name())}</title>
  <link rel="icon" href="data:,">
  <style><#include "css/base.css" parse=false><#include "css/certificate.css" parse=false></style>
</head>
<body>
<header>
  <p class="brand quiet">JSR 239 conformance certificate</p>
  <h1>${short(run.name())}</h1>
  <p class="result" data-grade="${headline?keep_before(":")}"><strong>${headline?keep_before(":")}:</strong>${headline?keep_after(":")}</p>
</header>
<main>
  <div class="sides">
    <dl>
      <dt>Vendor</dt><dd>${short(device.vendor)}</dd>
      <dt>Version</dt><dd>${short(device.version)}</dd>
      <dt>Backend</dt><dd>${short(run.backend)}<#if device.es?has_content>, held to ES ${device.es}</#if></dd>
      <#if device.flavour?has_content><dt>API</dt><dd>${short(device.flavour)}</dd></#if>
      <#if run.build??><dt>Build</dt><dd>CRC-32 <code>${run.build}</code></dd></#if>
    </dl>
    <dl>
      <dt>Suite</dt><dd>${run.judgedBy()}</dd>
      <dt>Catalogue</dt><dd><#if (run.suite.catalogue)?has_content><code>${run.suite.catalogue}</code>, </#if>${page.plural(run.catalogue, "case")}</dd>
      <dt>Started</dt><dd>${run.started}</dd>
      <dt>Settings</dt><dd>surface ${run.surface}, pictures ${run.images}<#if run.seed??>, seed ${run.seed}</#if></dd>
      <dt>Cases</dt><dd>${results.tally()}</dd>
    </dl>
  </div>
  <#list notices as notice><p class="caveat" role="note">${short(notice, 140)}</p></#list>
  <h2>Verdicts</h2>
  <table>
    <thead><tr><th scope="col">Subject</th><th scope="col">Advertised</th><th scope="col">Verdict</th><#list ["Passed", "Failed", "Unjudged"] as heading><th scope="col" class="count">${heading}</th></#list><th scope="col">Why</th></tr></thead>
    <tbody>
      <#list verdicts as verdict>
        <tr>
          <th scope="row"<#if grades.isExtension(verdict)> class="extension"</#if>>${verdict.subject}</th>
          <td>${grades.claimWords[verdict.claim.name()]}</td>
          <td data-grade="${verdict.grade.name()}">${verdict.grade.label()}</td>
          <#list [["pass", "warn"], ["fail", "crash", "timeout"], ["blocked", "unsupported", "inconclusive", "error"]] as statuses><td class="count">${count(verdict, statuses)}</td></#list>
          <td class="why">${why(verdict)}</td>
        </tr>
      </#list>
    </tbody>
  </table>
  <h2>Not judged</h2>
  <ul>
    <#list omissions as omission><li>${omission}</li></#list>
    <li>In any run: pixmaps, speed, and extensions that the table does not name.</li>
  </ul>
  <h2>To repeat the run</h2>
  <pre style="--length: ${command?length}"<#if command?length gt longestCommand> class="screen-only"</#if>>${command}</pre>
  <#if command?length gt longestCommand><p>The command has ${page.number(command?length)} characters, too many for paper. This page shows it on a screen.</p></#if>
</main>
<footer class="quiet">${page.unofficial} Bugs are numbered as in the run’s <a href="index.html">report</a>. A baseline changes no verdict.</footer>
</body>
</html>
