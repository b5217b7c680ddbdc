<#import "page.ftlh" as page>
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>glassay: no new results</title>
  <link rel="icon" href="data:,">
  <style><#include "css/base.css" parse=false><#include "css/widgets.css" parse=false></style>
</head>
<body>
<header>
  <@page.masthead "JSR 239 conformance report" "No new results"/>
  <p class="notice" role="note">The run could not start. ${reason}</p>
  <p>The results in this folder are those of the run before<#if earlier?has_content>, which still has <a href="${earlier}">its report</a></#if>.</p>
</header>
</body>
</html>
