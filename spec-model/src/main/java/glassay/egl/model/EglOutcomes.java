package glassay.egl.model;

import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.ErrorCode;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Constrained;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.ReturnValue;
import glassay.rule.Rule;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The ways in which EGL calls succeed. Unlike the GL's, most return true. */
final class EglOutcomes {
    private EglOutcomes() {}

    /** Any reply that meets a condition. The model learns from the one that is given. */
    static Outcome answer(
            Rule rule, Reply preferred, Predicate<Reply> admits, String description, Consumer<Reply> learn) {
        return Outcome.answer(rule, new Constrained(preferred, admits, description, Answer.NONE::show, learn));
    }

    static Outcome answer(Rule rule, Reply preferred, Predicate<Reply> admits, String description) {
        return answer(rule, preferred, admits, description, unused -> {});
    }

    /** True, with nothing written. */
    static Outcome done(Rule rule, Runnable effect) {
        return Outcome.answer(rule, ReturnValue.flag(true)).andThen(effect);
    }

    /** True, with numbers written. */
    static Outcome writing(
            Rule rule, int[] preferred, Predicate<int[]> admits, String description, Consumer<Reply> learn) {
        return answer(
                rule,
                new Reply(1, preferred, Reply.NONE.bytes(), null),
                reply -> reply.value() == 1 && admits.test(reply.words()),
                "true and " + description,
                learn);
    }

    static Outcome writing(Rule rule, int[] preferred, Predicate<int[]> admits, String description) {
        return writing(rule, preferred, admits, description, unused -> {});
    }

    static Outcome writing(Rule rule, int... exact) {
        return writing(rule, exact, words -> Arrays.equals(words, exact), EglNames.names(exact));
    }

    /** One number or handle. */
    static Outcome returning(Rule rule, int value, String description) {
        return Outcome.answer(rule, new ReturnValue(value, unused -> description));
    }

    /** Any reply with any error or none, after which nothing is known. */
    static Outcome[] anything(Rule rule, Legality legality) {
        return Arrays.stream(EglError.values())
                .map(error -> Optional.<ErrorCode>of(error).filter(code -> code != EglError.SUCCESS))
                .map(error -> new Outcome(rule, legality, error, Constrained.UNKNOWN, () -> {}))
                .toArray(Outcome[]::new);
    }
}
