package glassay.report.run;

import glassay.judge.finding.Status;
import glassay.report.bug.Bug;
import glassay.report.change.Standing;
import glassay.report.result.CaseIds;
import glassay.report.result.Cause;
import java.util.List;
import java.util.Optional;

/** Tells the bugs of a port that the native driver beneath it has too. */
record DriverBugs(Standings driver, boolean sameScripts) {
    DriverBugs(Standings driver, Run port) {
        this(driver, driver.hasScriptsOf(port));
    }

    /** One rule and method can be broken in many ways, so the cases must agree wherever both runs have them. */
    boolean includes(Bug bug) {
        boolean shared = false;
        for (Cause cause : bug.causes()) {
            for (Cause.Occurrence occurrence : cause.occurrences()) {
                Optional<Standing> there =
                        driver.ofSameScript(occurrence.result().id(), sameScripts);
                if (there.filter(standing -> standing.has(occurrence)).isPresent()) {
                    shared = true;
                } else if (there.filter(standing -> doesBetter(standing.status(), bug))
                        .isPresent()) {
                    return false;
                }
            }
        }
        return shared
                || (!sameScripts && bug.shownBy().stream().allMatch(CaseIds::isSeeded) && hasAnywhere(bug.causes()));
    }

    private static boolean doesBetter(Status status, Bug bug) {
        return status == Status.PASS || (status == Status.WARN && bug.fails());
    }

    private boolean hasAnywhere(List<Cause> causes) {
        return causes.stream()
                .allMatch(cause -> driver.cases().values().stream()
                        .anyMatch(standing -> standing.has(cause.occurrences().get(0))));
    }
}
