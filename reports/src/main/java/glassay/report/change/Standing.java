package glassay.report.change;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.finding.Status;
import glassay.report.baseline.Expectation;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import java.util.List;

/**
 * How a case ended, as far as another run is compared with that.
 *
 * @param failures each cause with its size, as a baseline would list it
 * @param warnings the {@linkplain FindingRecord#cause causes} of its warnings
 */
public record Standing(
        Status status,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Expectation> failures,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> warnings) {

    public static Standing of(CaseResult result) {
        return new Standing(
                result.status(),
                Expectation.of(result),
                result.findings().stream()
                        .filter(finding -> !finding.fails())
                        .map(FindingRecord::cause)
                        .distinct()
                        .toList());
    }

    /** Whether the case had the cause of a failure or a warning of another run. */
    public boolean has(Cause.Occurrence other) {
        return other.finding().fails()
                ? shows(Expectation.of(other.result(), other.finding()))
                : warnings.contains(other.finding().cause());
    }

    /** Each a rule and a method. */
    public List<String> causes() {
        return failures.stream().map(Expectation::cause).distinct().sorted().toList();
    }

    /** Whether the case had the cause of a failure, and ended in the same way by it. */
    public boolean shows(Expectation failure) {
        return failures.stream().anyMatch(own -> own.names(failure));
    }

    /** Whether it had at least as much of it. */
    public boolean bounds(Expectation failure) {
        return failures.stream().anyMatch(own -> own.names(failure) && own.bounds(failure));
    }

    @Override
    public String toString() {
        return status.label() + (failures.isEmpty() ? "" : " (" + String.join(", ", causes()) + ")");
    }
}
