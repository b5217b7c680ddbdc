package glassay.report.gate;

import glassay.report.Printable;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.baseline.StatusRecord;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.change.Changes;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a run stands to its baseline.
 *
 * @param expected the ids of the cases that failed only in ways that are listed
 * @param newCauses the failures that are not listed, or are worse than listed
 * @param regressions the other cases that have fallen below their recorded status
 * @param unexpectedPasses entries that the run put to the test, and that no longer fail
 * @param obsolete entries for cases that the catalogue does not have, or that would excuse every picture
 * @param untested entries of which the run can say nothing
 * @param changes what has become of each case. One that fails only as the baseline excuses is still failing.
 */
public record BaselineOutcome(
        String file,
        Set<String> expected,
        List<Cause> newCauses,
        List<Regression> regressions,
        List<Expectation> unexpectedPasses,
        List<Expectation> obsolete,
        List<Expectation> untested,
        Changes changes) {
    /** A case that does worse than the baseline records. */
    public record Regression(CaseResult result, StatusRecord.Level had) {
        /** Such as {@code was pass, is unsupported: GL_OES_draw_texture is not advertised}. */
        public String change() {
            String reason = result.headline().lines().findFirst().orElse("");
            return "was " + Printable.label(had) + ", is " + result.status().label()
                    + (reason.isEmpty() ? "" : ": " + reason);
        }
    }

    /** Empty if the run has no baseline. */
    public static Optional<BaselineOutcome> of(Results results) {
        return Optional.ofNullable(results.run().baseline()).map(baseline -> of(baseline, results));
    }

    static BaselineOutcome of(Baseline baseline, Results results) {
        ExpectationChecker checker = new ExpectationChecker(baseline, results);
        Map<ExpectationChecker.Outcome, List<Expectation>> entries =
                baseline.entries().stream().distinct().collect(Collectors.groupingBy(checker::of));
        List<Regression> regressions = regressions(baseline, results);
        return new BaselineOutcome(
                baseline.file(),
                results.cases().stream()
                        .filter(baseline::expects)
                        .map(CaseResult::id)
                        .collect(Collectors.toSet()),
                Cause.group(results.cases(), baseline::unexpectedFailures, FindingRecord::entryPoint),
                regressions,
                entries.getOrDefault(ExpectationChecker.Outcome.PASSES, List.of()),
                entries.getOrDefault(ExpectationChecker.Outcome.OBSOLETE, List.of()),
                entries.getOrDefault(ExpectationChecker.Outcome.UNTESTED, List.of()),
                changes(baseline, results, regressions));
    }

    private static Changes changes(Baseline baseline, Results results, List<Regression> regressions) {
        Map<String, StatusRecord.Level> fallen = new HashMap<>();
        regressions.forEach(regression -> fallen.put(regression.result().id(), regression.had()));
        List<CaseChange> changes = new ArrayList<>();
        for (CaseResult result : results.cases()) {
            StatusRecord.Level before = fallen.getOrDefault(result.id(), levelBefore(baseline, result));
            changes.add(new CaseChange(
                    result,
                    Change.of(before, result, baseline::lists, baseline::excuses),
                    before == null ? "" : Printable.label(before)));
        }
        return new Changes(baseline.file(), changes);
    }

    /** The records do not speak for a case that has entries, and do not tell one that was unjudged from one that did not run. */
    private static StatusRecord.@Nullable Level levelBefore(Baseline baseline, CaseResult result) {
        StatusRecord.Level recorded = baseline.statuses().levelOf(result.id());
        if (baseline.lists(result.id())) {
            return StatusRecord.Level.FAIL;
        }
        return recorded == StatusRecord.Level.UNJUDGED || (recorded.isHeld() && baseline.accountsFor(result))
                ? null
                : recorded;
    }

    /** Where a group has gained cases, so many of its cases may be below its level. */
    private static List<Regression> regressions(Baseline baseline, Results results) {
        RecordedStatuses recorded = baseline.statuses();
        Map<StatusRecord, List<Regression>> byGroup = new LinkedHashMap<>();
        for (CaseResult result : results.cases()) {
            recorded.groupOf(result.id())
                    .filter(group -> baseline.fellBelow(group.level(), result))
                    .ifPresent(group -> byGroup.computeIfAbsent(group, unused -> new ArrayList<>())
                            .add(new Regression(result, group.level())));
        }
        Stream<Regression> blocked = results.cases().stream()
                .filter(baseline::isBlockedAfterFailing)
                .map(result -> new Regression(result, StatusRecord.Level.FAIL));
        Stream<Regression> fallen = byGroup.entrySet().stream()
                .filter(group -> group.getValue().size()
                        > recorded.gained().getOrDefault(group.getKey().group(), 0))
                .flatMap(group -> group.getValue().stream())
                .filter(regression ->
                        baseline.unexpectedFailures(regression.result()).isEmpty());
        return Stream.concat(fallen, blocked).toList();
    }

    public boolean expects(String caseId) {
        return expected.contains(caseId);
    }

    public int expectedCases() {
        return expected.size();
    }

    /** Whether the run has no new failure, no regression and no unexpected pass. */
    public boolean isMet() {
        return newCauses.isEmpty() && regressions.isEmpty() && unexpectedPasses.isEmpty();
    }
}
