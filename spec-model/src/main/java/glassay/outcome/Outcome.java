package glassay.outcome;

import glassay.api.ErrorCode;
import glassay.engine.Reply;
import glassay.rule.Rule;
import java.util.Optional;

/**
 * One thing that a call may do.
 *
 * @param effect changes the model's state, once the call is known to have gone this way
 */
public record Outcome(Rule rule, Legality legality, Optional<ErrorCode> error, Answer answer, Runnable effect) {
    public static Outcome success(Rule rule, Runnable effect) {
        return new Outcome(rule, Legality.LEGAL, Optional.empty(), Answer.NONE, effect);
    }

    public static Outcome answer(Rule rule, Answer answer) {
        return new Outcome(rule, Legality.LEGAL, Optional.empty(), answer, () -> {});
    }

    public static Outcome refusal(Rule rule, ErrorCode error) {
        return new Outcome(rule, Legality.LEGAL, Optional.of(error), Answer.NONE, () -> {});
    }

    public Outcome legality(Legality other) {
        return new Outcome(rule, other, error, answer, effect);
    }

    public Outcome tolerated() {
        return legality(Legality.TOLERATED);
    }

    public Outcome under(Rule other) {
        return new Outcome(other, legality, error, answer, effect);
    }

    /** Makes the model go this way, with a reply that the answer admits. */
    public void take(Reply reply) {
        effect.run();
        answer.follow(reply);
    }

    public Outcome andThen(Runnable more) {
        return new Outcome(rule, legality, error, answer, () -> {
            effect.run();
            more.run();
        });
    }
}
