package glassay.report;

import glassay.judge.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How a run stands to its baseline.
 *
 * @param expectedCases how many cases failed only in ways that are listed
 * @param newCauses the failures that are not listed
 * @param unexpectedPasses entries that the run put to the test, and that no longer fail
 * @param obsolete entries for cases that the catalogue does not have
 * @param untested entries of which the run can say nothing
 */
public record BaselineOutcome(
        String file,
        int expectedCases,
        List<Cause> newCauses,
        List<Expectation> unexpectedPasses,
        List<Expectation> obsolete,
        List<Expectation> untested) {
    private enum Standing {
        HOLDS,
        PASSES,
        OBSOLETE,
        UNTESTED
    }

    static BaselineOutcome of(Baseline baseline, Results results) {
        Map<String, Status> statuses = new HashMap<>();
        results.cases().forEach(result -> statuses.put(result.id(), result.status()));
        List<Expectation> failures = results.cases().stream()
                .flatMap(result -> Expectation.of(result).stream())
                .toList();
        Map<String, List<Expectation>> byCase = failures.stream().collect(Collectors.groupingBy(Expectation::where));
        Map<String, List<Expectation>> byCause = failures.stream().collect(Collectors.groupingBy(Expectation::cause));
        // An entry for one case also excuses generated cases, but they do not keep it alive.
        Function<Expectation, List<Expectation>> witnesses = entry -> entry.scope() == Expectation.Scope.CASE
                ? byCase.getOrDefault(entry.where(), List.of())
                : byCause.getOrDefault(entry.cause(), List.of());
        Map<Standing, List<Expectation>> entries = baseline.entries().stream()
                .distinct()
                .collect(Collectors.groupingBy(
                        entry -> witnesses.apply(entry).stream().anyMatch(entry::covers)
                                ? Standing.HOLDS
                                : unseen(entry, results, statuses)));
        return new BaselineOutcome(
                baseline.file(),
                (int) results.cases().stream().filter(baseline::expects).count(),
                Cause.group(results.cases(), baseline::surprises, CaseResult.Entry::entryPoint),
                entries.getOrDefault(Standing.PASSES, List.of()),
                entries.getOrDefault(Standing.OBSOLETE, List.of()),
                entries.getOrDefault(Standing.UNTESTED, List.of()));
    }

    private static Standing unseen(Expectation entry, Results results, Map<String, Status> statuses) {
        Status status = statuses.get(entry.where());
        if (entry.scope() == Expectation.Scope.CASE
                && status == null
                && results.isWhole()
                && !entry.where().startsWith(Fuzzing.FURTHER)) {
            return Standing.OBSOLETE;
        }
        boolean sawAll = results.isWhole() && !statuses.containsValue(Status.ERROR);
        boolean tested = switch (entry.scope()) {
            case CAUSE -> sawAll;
            case SEED ->
                sawAll && entry.where().equals(String.valueOf(results.run().seed()));
            case FUZZ -> false;
            case CASE -> status != null && !entry.isAboutAGeneratedCase() && settles(status, entry.kind());
        };
        return tested && entry.kind() != Expectation.Kind.FLAKY ? Standing.PASSES : Standing.UNTESTED;
    }

    /** A case that ended early may not have come as far as the listed failure. */
    private static boolean settles(Status status, Expectation.Kind listed) {
        return switch (status) {
            case PASS, WARN, FAIL, UNSUPPORTED -> true;
            case CRASH, TIMEOUT -> listed != Expectation.Kind.FAIL;
            case INCONCLUSIVE, ERROR -> false;
        };
    }

    /** Whether the run has neither a new failure nor an unexpected pass. */
    public boolean isMet() {
        return newCauses.isEmpty() && unexpectedPasses.isEmpty();
    }
}
