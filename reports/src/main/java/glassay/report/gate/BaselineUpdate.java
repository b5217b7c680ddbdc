package glassay.report.gate;

import glassay.judge.finding.Status;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.ExpectationIndex;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.baseline.StatusRecord;
import glassay.report.baseline.StatusRecord.Level;
import glassay.report.baseline.StatusTree;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run changes in a baseline, so that the run meets it and no later one may do worse. */
final class BaselineUpdate {
    /** The entries to take out. */
    final Set<Expectation> gone = new HashSet<>();

    /** The entries whose size has changed, or that had none, with what they become. */
    final Map<Expectation, Expectation> resized = new HashMap<>();

    final List<Expectation> added = new ArrayList<>();
    final List<StatusRecord> records = new ArrayList<>();

    /** The key of the generated cases that the records are about, or empty. */
    final String generated;

    private final Baseline before;
    private final Results results;

    BaselineUpdate(Baseline before, Results results, BaselineFile.Granularity granularity, List<String> catalogue) {
        this.before = before;
        this.results = results;
        boolean ranGenerated =
                results.cases().stream().anyMatch(result -> result.id().startsWith(CaseIds.GENERATED));
        generated =
                ranGenerated ? results.run().generatedKey() : before.statuses().generated();

        // The records are about to say what this run saw, so they must not keep alive an entry that it does not show.
        Map<String, StatusRecord> blocked = results.cases().stream()
                .filter(result -> result.status() == Status.BLOCKED)
                .collect(Collectors.toMap(CaseResult::id, result -> new StatusRecord(Level.BLOCKED, result.id(), 1)));
        BaselineOutcome outcome = BaselineOutcome.of(
                new Baseline("", before.entries(), new RecordedStatuses(blocked, "", ranGenerated, Map.of())), results);
        gone.addAll(outcome.unexpectedPasses());
        gone.addAll(outcome.obsolete());
        if (!generated.equals(before.statuses().generated())) {
            before.entries().stream().filter(BaselineUpdate::isAboutOneScene).forEach(gone::add);
        }
        List<Expectation> kept =
                before.entries().stream().filter(entry -> !gone.contains(entry)).toList();
        listFailures(kept, granularity);
        recordStatuses(
                new Baseline("", Stream.concat(kept.stream(), added.stream()).toList()), catalogue);
    }

    private static boolean isAboutOneScene(Expectation entry) {
        return entry.isAboutAGeneratedCase() && entry.size().isPresent();
    }

    private void listFailures(List<Expectation> kept, BaselineFile.Granularity granularity) {
        ExpectationIndex listed = new ExpectationIndex(kept);
        ExpectationIndex anySeed = new ExpectationIndex(
                kept.stream().filter(entry -> !isAboutOneScene(entry)).toList());
        // Generated cases come last, and get an entry for a cause only if no fixed case shows it.
        List<Expectation> failures = results.cases().stream()
                .flatMap(result -> Expectation.of(result).stream())
                .filter(failure -> !listed.isFlaky(failure))
                .sorted(Comparator.comparing(Expectation::isAboutAGeneratedCase))
                .toList();
        for (Expectation failure : failures) {
            Set<Expectation> wanted = new HashSet<>();
            if (!anySeed.covers(failure)) {
                Expectation entry = widened(failure, granularity);
                anySeed.add(entry);
                wanted.add(entry);
            }
            if (!failure.where().startsWith(CaseIds.FUZZ)) {
                List<Expectation> own = listed.own(failure);
                own.stream()
                        .filter(entry ->
                                failure.size().isPresent() && !(entry.bounds(failure) && failure.bounds(entry)))
                        .forEach(entry -> resized.put(entry, failure));
                // A rule about pictures is broken by one wrong pixel and by a blank frame alike.
                if (own.isEmpty() && failure.isAboutAPicture()) {
                    wanted.add(failure);
                }
            }
            added.addAll(wanted);
        }
        added.sort(Comparator.comparing(Expectation::scope)
                .thenComparing(Expectation::cause)
                .thenComparing(Expectation::toString));
    }

    private Expectation widened(Expectation failure, BaselineFile.Granularity granularity) {
        Long seed = results.run().seed();
        if (failure.isAboutAGeneratedCase()) {
            return failure.where().startsWith(CaseIds.FUZZ) || seed == null
                    ? failure.in(Expectation.Scope.FUZZ, "")
                    : failure.in(Expectation.Scope.SEED, String.valueOf(seed));
        }
        return granularity == BaselineFile.Granularity.CAUSE ? failure.in(Expectation.Scope.CAUSE, "") : failure;
    }

    /** An area in which no case ran keeps its records. Elsewhere a case that did not run keeps its level. */
    private void recordStatuses(Baseline after, List<String> catalogue) {
        Map<String, Set<Level>> levels = new HashMap<>();
        catalogue.forEach(id -> levels.put(id, EnumSet.of(before.statuses().levelOf(id))));
        Set<String> areas = new HashSet<>();
        for (CaseResult result : results.cases()) {
            if (result.status() != Status.ERROR && !result.id().startsWith(CaseIds.FUZZ)) {
                areas.add(CaseIds.area(result.id()));
                // A case that the entries speak for may lie in any group but a blocked one, which keeps the records
                // few.
                levels.put(
                        result.id(),
                        result.status().isFailure() && after.accountsFor(result)
                                ? EnumSet.complementOf(EnumSet.of(Level.BLOCKED))
                                : EnumSet.of(Level.of(result.status())));
            }
        }
        levels.keySet().removeIf(id -> !areas.contains(CaseIds.area(id)));
        records.addAll(StatusTree.records(levels));
        before.statuses().groups().values().stream()
                .filter(record -> !areas.contains(CaseIds.area(record.group())) && !results.isWhole())
                .forEach(records::add);
        records.sort(Comparator.comparing(StatusRecord::group));
    }
}
