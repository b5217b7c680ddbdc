package glassay.outcome;

import glassay.rule.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything that a call may do. The reference does the first.
 *
 * @param alsoTested rules that the call puts to the test, beside those of its outcomes
 * @param unconstrained whether anything at all may happen, and the outcomes only say what the reference does
 */
public record Outcomes(List<Outcome> allowed, List<Rule> alsoTested, boolean unconstrained) {
    public static Outcomes of(Outcome... allowed) {
        return of(List.of(allowed));
    }

    public static Outcomes of(List<Outcome> allowed) {
        return new Outcomes(allowed, List.of(), false);
    }

    public static Outcomes answer(Rule rule, Answer answer) {
        return of(Outcome.answer(rule, answer));
    }

    public Outcome first() {
        return allowed.get(0);
    }

    /** The same for the reference, and anything for another implementation. */
    public Outcomes undefined(Rule rule) {
        return new Outcomes(List.of(first().under(rule)), List.of(), true);
    }

    public Outcomes testing(Rule rule) {
        return new Outcomes(
                allowed, Stream.concat(alsoTested.stream(), Stream.of(rule)).toList(), unconstrained);
    }

    public Outcomes or(Outcome... others) {
        return new Outcomes(Stream.concat(allowed.stream(), Stream.of(others)).toList(), alsoTested, unconstrained);
    }

    /** The first outcome in which the call is accepted. */
    public Optional<Outcome> success() {
        for (Outcome outcome : allowed) {
            if (outcome.error().isEmpty()) {
                return Optional.of(outcome);
            }
        }
        return Optional.empty();
    }

    /** The same outcomes, as the matter of another rule. Tolerated ones keep their own. */
    public Outcomes under(Rule rule) {
        return new Outcomes(
                        allowed.stream()
                                .map(each -> each.legality() == Legality.TOLERATED ? each : each.under(rule))
                                .toList(),
                        alsoTested,
                        unconstrained)
                .testing(first().rule());
    }
}
