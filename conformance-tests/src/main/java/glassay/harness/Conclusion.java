package glassay.harness;

import glassay.report.CaseResult;
import glassay.report.Exhibits;

/** The last word on a case, ready for the output folder. */
record Conclusion(CaseResult result, Exhibits exhibits) {}
