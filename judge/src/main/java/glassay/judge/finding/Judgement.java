package glassay.judge.finding;

import glassay.api.Signature;
import glassay.rule.Rule;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What the judge made of one case. Nothing sets its status: {@link #status} alone decides that, from these facts.
 *
 * @param ending how the case ended, apart from its findings. {@code PASS} says that it was judged to its end.
 * @param note why the case is unsupported, inconclusive or in error
 * @param exercised the rules that were put to the test, by the overload that did it
 * @param lostAt the call after which nothing more could be judged, if there was one
 */
public record Judgement(
        Status ending, List<Finding> findings, String note, Map<Signature, Set<Rule>> exercised, OptionalInt lostAt) {
    /** For a case that made no call. */
    public static Judgement of(Status ending, String note) {
        return new Judgement(ending, List.of(), note, Map.of(), OptionalInt.empty());
    }

    public static Judgement of(
            List<Finding> findings, Status ending, String note, Map<Signature, Set<Rule>> exercised) {
        return new Judgement(ending, List.copyOf(findings), note, exercised, OptionalInt.empty());
    }

    /** A crash or a hang outweighs a failure, which outweighs any other ending. A warning counts only against a pass. */
    public Status status() {
        if (!ending.isFailure() && has(Finding.Kind.FAILURE)) {
            return Status.FAIL;
        }
        return ending == Status.PASS && has(Finding.Kind.WARNING) ? Status.WARN : ending;
    }

    private boolean has(Finding.Kind kind) {
        return findings.stream().anyMatch(finding -> finding.kind() == kind);
    }

    /** The failures and the warnings, without the legal choices. */
    public List<Finding> faults() {
        return findings.stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .toList();
    }

    /** The same case, ended by a crash or a hang. */
    public Judgement endedBy(Status death, Finding finding) {
        return adding(finding).endingIn(death, "").lostAt(OptionalInt.of(lostAt.orElse(finding.step())));
    }

    public Judgement endingIn(Status other, String reason) {
        return new Judgement(other, findings, reason, exercised, lostAt);
    }

    public Judgement noting(String other) {
        return endingIn(ending, other);
    }

    public Judgement adding(Finding finding) {
        return withFindings(Stream.concat(findings.stream(), Stream.of(finding)).toList());
    }

    public Judgement rewording(UnaryOperator<Finding> change) {
        return withFindings(findings.stream().map(change).toList());
    }

    public Judgement withFindings(List<Finding> others) {
        return new Judgement(ending, others, note, exercised, lostAt);
    }

    /** The same with more rules put to the test by a method. */
    public Judgement exercising(Signature method, Collection<Rule> rules) {
        Map<Signature, Set<Rule>> more = new HashMap<>(exercised);
        Set<Rule> own = new HashSet<>(rules);
        own.addAll(exercised.getOrDefault(method, Set.of()));
        more.put(method, own);
        return new Judgement(ending, findings, note, more, lostAt);
    }

    public Judgement lostAt(OptionalInt step) {
        return new Judgement(ending, findings, note, exercised, step);
    }
}
