<#-- META-INF/THIRD-PARTY.txt of a jar that bundles libraries. The licence plugin fills it, and has the texts of the licences. -->
<#-- The BSD and MIT licences ask for a copyright line, which these libraries have in neither their jars nor their POMs. -->
<#assign holders = [
  {"group": "com.twelvemonkeys", "part": "TwelveMonkeys", "licence": "bsd_3", "years": "2017", "holder": "Harald Kuhr"},
  {"group": "org.lwjgl", "part": "LWJGL", "licence": "bsd_3", "years": "2012-present", "holder": "Lightweight Java Game Library"},
  {"group": "org.lwjgl", "part": "libffi, in LWJGL's natives", "licence": "mit", "years": "1996-2020", "holder": "Anthony Green, Red Hat, Inc and others"},
  {"group": "org.lwjgl", "part": "liburing, in LWJGL's natives", "licence": "mit", "years": "2020", "holder": "Jens Axboe"}
]>
glassay bundles these libraries. Their licences cover them, and not glassay. The notices that came in their jars are in
META-INF/third-party, and their sources are at the addresses given.

<#list dependencyMap as entry>
${entry.key.groupId}:${entry.key.artifactId}:${entry.key.version}
    ${entry.key.url!}
<#list entry.key.licenses as licence>
    ${licence.name}: ${licence.url!}
</#list>
</#list>
<#list holders as owner>
<#if dependencyMap?filter(entry -> entry.key.groupId?starts_with(owner.group))?has_content>

==== ${owner.part}

<#assign copyright = owner organizationName = "copyright holder">
<#include "target/licences/META-INF/licenses/${owner.licence}/license.txt.ftl">
</#if>
</#list>
