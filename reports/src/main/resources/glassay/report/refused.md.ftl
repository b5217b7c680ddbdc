<!-- A summary by glassay -->
## JSR 239 conformance: NO VERDICT

The run could not start: ${markdownCode(reason?truncate_c(2000, "…"))}

Written by glassay ${suiteVersion}.
