package glassay.judge.finding;

import glassay.api.Signature;
import glassay.rule.Rule;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The verdict on one case.
 *
 * @param note why the case is unsupported, inconclusive or in error
 * @param exercised the rules that were put to the test, by the overload that did it
 * @param lostAt the call after which nothing more could be judged, if there was one
 */
public record Judgement(
        Status status, List<Finding> findings, String note, Map<Signature, Set<Rule>> exercised, OptionalInt lostAt) {
    public Judgement(Status status, List<Finding> findings, String note, Map<Signature, Set<Rule>> exercised) {
        this(status, findings, note, exercised, OptionalInt.empty());
    }

    /** A verdict that no call led to. */
    public static Judgement of(Status status, String note) {
        return new Judgement(status, List.of(), note, Map.of());
    }

    /** The verdict that findings lead to, given how the case ends if none is a failure. */
    public static Judgement of(
            List<Finding> findings, Status otherwise, String note, Map<Signature, Set<Rule>> exercised) {
        Predicate<Finding.Kind> found = kind -> findings.stream().anyMatch(finding -> finding.kind() == kind);
        Status status = found.test(Finding.Kind.FAILURE)
                ? Status.FAIL
                : otherwise == Status.PASS && found.test(Finding.Kind.WARNING) ? Status.WARN : otherwise;
        return new Judgement(status, List.copyOf(findings), note, exercised);
    }

    /** The same case, ended by a crash or a hang. */
    public Judgement endedBy(Status ending, Finding finding) {
        return new Judgement(
                ending,
                Stream.concat(findings.stream(), Stream.of(finding)).toList(),
                "",
                exercised,
                OptionalInt.of(lostAt.orElse(finding.step())));
    }

    public Judgement noting(String other) {
        return new Judgement(status, findings, other, exercised, lostAt);
    }

    /** The same with each finding reworded, which must leave its kind alone. */
    public Judgement rewording(UnaryOperator<Finding> change) {
        return new Judgement(status, findings.stream().map(change).toList(), note, exercised, lostAt);
    }

    public Judgement lostAt(OptionalInt step) {
        return new Judgement(status, findings, note, exercised, step);
    }
}
