package glassay.report.run;

import glassay.report.SuiteVersion;
import glassay.report.result.CaseIds;
import java.util.List;

/**
 * The glassay that judged a run.
 *
 * @param catalogue a digest of the ids of its cases, or empty if the run took none from the catalogue
 */
public record Suite(String version, String catalogue) {
    static final Suite WITHOUT_CATALOGUE = new Suite(SuiteVersion.CURRENT, "");

    /** A fuzz case that is named in full joins the catalogue of its run, but is no part of the suite's. */
    public static Suite with(List<String> catalogue) {
        return new Suite(
                SuiteVersion.CURRENT,
                CaseIds.digest(catalogue.stream()
                        .filter(id -> !id.startsWith(CaseIds.FUZZ))
                        .toList()));
    }
}
