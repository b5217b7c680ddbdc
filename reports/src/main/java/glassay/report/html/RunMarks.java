package glassay.report.html;

import glassay.judge.finding.Status;
import glassay.report.baseline.Expectation;
import glassay.report.bug.Bug;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import glassay.report.change.Standing;
import glassay.report.gate.BaselineOutcome;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.run.Results;
import glassay.report.run.Standings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a baseline, an earlier run or a driver's run says of each case and bug. A mark is empty where none has a say. */
final class RunMarks {
    private final Results results;
    private final Optional<BaselineOutcome> outcome;
    private final Optional<Changes> changes;
    private final Set<String> regressed = new HashSet<>();

    /** The ids of a cause and of a case. One cause may belong to several bugs, and be new in only one. */
    private final Set<List<String>> unexpected = new HashSet<>();

    RunMarks(Results results, Optional<BaselineOutcome> outcome) {
        this.results = results;
        this.outcome = outcome;
        this.changes = results.changes().or(() -> outcome.map(BaselineOutcome::changes));
        outcome.ifPresent(known -> {
            known.regressions()
                    .forEach(regression -> regressed.add(regression.result().id()));
            occurrences(known.newCauses()).map(RunMarks::key).forEach(unexpected::add);
        });
    }

    /** Those since the earlier run of a rerun, or else since the baseline. */
    Optional<Changes> changes() {
        return changes;
    }

    /** {@code new} or {@code expected}. */
    String baseline(CaseResult result) {
        boolean hasRegressed = regressed.contains(result.id());
        return outcome.filter(unused -> result.status().isFailure() || hasRegressed)
                .map(known -> newOrExpected(hasRegressed || !known.expects(result.id())))
                .orElse("");
    }

    String baseline(Bug bug) {
        return outcome.isPresent() && bug.fails()
                ? newOrExpected(occurrences(bug.causes()).map(RunMarks::key).anyMatch(unexpected::contains))
                : "";
    }

    Optional<CaseChange> change(CaseResult result) {
        return changes.flatMap(all -> all.ofCase(result.id()))
                .filter(each -> each.change().isNotable());
    }

    /** The most alarming change that the bug has brought to a case. It may share a case with another that is to blame for that. */
    String change(Bug bug) {
        return occurrences(bug.causes())
                .filter(occurrence -> bug.fails() || occurrence.result().status() == Status.WARN)
                .filter(this::isNew)
                .flatMap(occurrence -> change(occurrence.result()).stream())
                .map(CaseChange::change)
                .filter(Change::isAdverse)
                .min(Comparator.naturalOrder())
                .or(() -> changes.filter(unused -> bug.fails()).map(unused -> Change.STILL_FAILING))
                .map(Change::id)
                .orElse("");
    }

    /** {@code driver} or {@code port}. */
    String owner(Bug bug) {
        return results.run().driver() == null ? "" : results.isDrivers(bug) ? "driver" : "port";
    }

    private boolean isNew(Cause.Occurrence occurrence) {
        Standings earlier = results.run().rerunOf();
        if (earlier == null) {
            return unexpected.contains(key(occurrence));
        }
        Standing before = earlier.cases().get(occurrence.result().id());
        if (before == null || !before.has(occurrence)) {
            return true;
        }
        Expectation own = Expectation.of(occurrence.result(), occurrence.finding());
        return !Expectation.of(occurrence.result()).stream().filter(own::names).allMatch(before::bounds);
    }

    private static String newOrExpected(boolean isNew) {
        return isNew ? "new" : "expected";
    }

    private static Stream<Cause.Occurrence> occurrences(List<Cause> causes) {
        return causes.stream().flatMap(cause -> cause.occurrences().stream());
    }

    private static List<String> key(Cause.Occurrence occurrence) {
        return List.of(occurrence.finding().cause(), occurrence.result().id());
    }
}
