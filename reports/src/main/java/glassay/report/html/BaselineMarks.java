package glassay.report.html;

import glassay.report.bug.Bug;
import glassay.report.gate.BaselineOutcome;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says whether a baseline expects a case or a bug: {@code new}, {@code expected}, or nothing where it has no say. */
final class BaselineMarks {
    private final Optional<BaselineOutcome> outcome;
    private final Set<String> regressed = new HashSet<>();

    /** The ids of a cause and of a case. One cause may belong to several bugs, and be new in only one. */
    private final Set<List<String>> unexpected = new HashSet<>();

    BaselineMarks(Optional<BaselineOutcome> outcome) {
        this.outcome = outcome;
        outcome.ifPresent(known -> {
            known.regressions()
                    .forEach(regression -> regressed.add(regression.result().id()));
            occurrences(known.newCauses()).forEach(unexpected::add);
        });
    }

    String of(CaseResult result) {
        boolean hasRegressed = regressed.contains(result.id());
        return outcome.filter(unused -> result.status().isFailure() || hasRegressed)
                .map(known -> mark(hasRegressed || !known.expects(result.id())))
                .orElse("");
    }

    String of(Bug bug) {
        return outcome.isPresent() && bug.fails()
                ? mark(occurrences(bug.causes()).anyMatch(unexpected::contains))
                : "";
    }

    private static String mark(boolean isNew) {
        return isNew ? "new" : "expected";
    }

    private static Stream<List<String>> occurrences(List<Cause> causes) {
        return causes.stream()
                .flatMap(cause -> cause.occurrences().stream()
                        .map(occurrence ->
                                List.of(cause.id(), occurrence.result().id())));
    }
}
