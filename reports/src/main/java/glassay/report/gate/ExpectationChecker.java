package glassay.report.gate;

import glassay.api.EntryPoint;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.model.pixel.Reads;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.RecordedStatuses;
import glassay.report.baseline.StatusRecord;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a run says of each entry of a baseline. */
final class ExpectationChecker {
    private static final String EVERY_PICTURE = Reads.PIXELS.id() + " glReadPixels";

    private final RecordedStatuses recorded;
    private final Results results;
    private final Map<String, Status> statuses = new HashMap<>();
    private final Map<String, List<Expectation>> byCase = new HashMap<>();
    private final Map<String, List<Expectation>> byCause = new HashMap<>();

    /** Whether every case that could show a cause came to a verdict. */
    private final boolean sawAll;

    enum Outcome {
        HOLDS,
        PASSES,
        OBSOLETE,
        UNTESTED
    }

    ExpectationChecker(Baseline baseline, Results results) {
        this.recorded = baseline.statuses();
        this.results = results;
        for (CaseResult result : results.cases()) {
            statuses.put(result.id(), result.status());
            byCase.put(result.id(), Expectation.of(result));
        }
        byCase.values().stream()
                .flatMap(List::stream)
                .forEach(failure -> failure.spellings()
                        .forEach(cause -> byCause.computeIfAbsent(cause, unused -> new ArrayList<>())
                                .add(failure)));
        sawAll = results.isWhole()
                && !statuses.containsValue(Status.ERROR)
                && results.cases().stream().noneMatch(this::mayHideACause);
    }

    private boolean mayHideACause(CaseResult result) {
        StatusRecord.Level had = recorded.levelOf(result.id());
        return switch (StatusRecord.Level.of(result.status())) {
            case PASS, WARN, FAIL -> false;
            case BLOCKED -> had != StatusRecord.Level.BLOCKED;
            case UNJUDGED -> had == StatusRecord.Level.FAIL;
        };
    }

    Outcome of(Expectation entry) {
        // An entry for one case also excuses generated cases, but they do not keep it alive.
        List<Expectation> witnesses = entry.scope() == Expectation.Scope.CASE
                ? byCase.getOrDefault(entry.where(), List.of())
                : byCause.getOrDefault(entry.cause(), List.of());
        if (witnesses.stream().anyMatch(entry::covers)) {
            return Outcome.HOLDS;
        }
        Status status = statuses.get(entry.where());
        boolean tested = switch (entry.scope()) {
            case CAUSE -> sawAll && !isAboutSomethingAbsent(entry);
            case SEED ->
                sawAll
                        && !isAboutSomethingAbsent(entry)
                        && entry.where().equals(String.valueOf(results.run().seed()))
                        && (recorded.sameGenerated() || recorded.generated().isEmpty());
            case FUZZ -> false;
            case CASE -> status != null && recorded.isComparable(entry.where()) && settles(status, entry.kind());
        };
        boolean noSuchCase = entry.scope() == Expectation.Scope.CASE
                && status == null
                && results.isWhole()
                && !entry.where().startsWith(CaseIds.FUZZ);
        if (noSuchCase || (tested && entry.cause().equals(EVERY_PICTURE))) {
            return Outcome.OBSOLETE;
        }
        return tested && entry.kind() != Expectation.Kind.FLAKY ? Outcome.PASSES : Outcome.UNTESTED;
    }

    /** Whether the rule or the method belongs to an extension that the implementation does not have. */
    private boolean isAboutSomethingAbsent(Expectation entry) {
        Run.Implementation claims = results.run().implementation();
        return Stream.concat(
                        RuleBook.all().stream()
                                .filter(rule -> rule.id().equals(entry.rule()))
                                .map(Rule::extension),
                        EntryPoint.all().stream()
                                .filter(method -> method.name().equals(entry.method()))
                                .map(method -> method.command().extension()))
                .flatMap(Optional::stream)
                .anyMatch(extension -> !DeviceCapabilities.advertises(claims.extensions(), extension)
                        && !claims.unadvertised().contains(extension.glName()));
    }

    /** A case that ended early may not have come as far as the listed failure. */
    private static boolean settles(Status status, Expectation.Kind listed) {
        return switch (status) {
            case PASS, WARN, FAIL -> true;
            case CRASH, TIMEOUT -> listed != Expectation.Kind.FAIL;
            case UNSUPPORTED, BLOCKED, INCONCLUSIVE, ERROR -> false;
        };
    }
}
