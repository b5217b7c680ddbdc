package glassay.harness.certify;

import glassay.report.folder.Exhibits;
import glassay.report.result.CaseResult;

/** The last word on a case, ready for the output folder. */
record Conclusion(CaseResult result, Exhibits exhibits) {}
