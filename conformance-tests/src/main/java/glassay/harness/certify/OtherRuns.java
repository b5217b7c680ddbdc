package glassay.harness.certify;

import glassay.report.run.Standings;
import java.util.Optional;

/**
 * The results of other runs that a run builds on.
 *
 * @param rerunOf the run of which it takes only the cases that did not pass
 * @param driver a run of the native driver beneath the implementation
 * @param resumes whether it goes on with the run in its output folder
 */
public record OtherRuns(Optional<Standings> rerunOf, Optional<Standings> driver, boolean resumes) {
    public static final OtherRuns NONE = new OtherRuns(Optional.empty(), Optional.empty(), false);
}
