package glassay.egl.model;

import glassay.api.EglCommand;
import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Legality;
import glassay.rule.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One thing that an EGL call may do.
 *
 * @param preferred what the reference replies
 * @param description the replies that are admitted, in words
 * @param isFollowed whether the model knows its state afterwards
 * @param effect changes the model's state, given the reply that was made
 */
public record EglOutcome(
        Rule rule,
        Legality standing,
        EglError error,
        Reply preferred,
        Predicate<Reply> admits,
        String description,
        boolean isFollowed,
        Consumer<Reply> effect) {
    /** A success with any reply that meets a condition. */
    static EglOutcome answer(Rule rule, Reply preferred, Predicate<Reply> admits, String description) {
        return new EglOutcome(
                rule, Legality.LEGAL, EglError.SUCCESS, preferred, admits, description, true, unused -> {});
    }

    /** A success that returns true and writes nothing. */
    static EglOutcome done(Rule rule, Runnable effect) {
        return answer(rule, Reply.ofValue(1), reply -> reply.value() == 1, "true")
                .then(unused -> effect.run());
    }

    /** A success that returns true and writes numbers. */
    static EglOutcome writing(Rule rule, int[] preferred, Predicate<int[]> admits, String description) {
        return answer(
                rule,
                new Reply(1, preferred, Reply.NONE.bytes(), null),
                reply -> reply.value() == 1 && admits.test(reply.words()),
                "true and " + description);
    }

    static EglOutcome writing(Rule rule, int... exact) {
        return writing(rule, exact, words -> Arrays.equals(words, exact), EglNames.names(exact));
    }

    /** A success that returns one number or handle. */
    static EglOutcome returning(Rule rule, int value, String description) {
        return answer(rule, Reply.ofValue(value), reply -> reply.value() == value, description);
    }

    /** False, null or the handle of nothing. The javadoc of {@code eglCreateContext} names null beside that handle. */
    static EglOutcome refusal(Rule rule, Legality standing, EglError error, EglCommand command) {
        return new EglOutcome(
                rule,
                standing,
                error,
                Reply.NONE,
                reply -> Answer.NONE.admits(reply)
                        || (command == EglCommand.CREATE_CONTEXT && reply.value() == EglRequest.NULL),
                "failure with " + EglNames.name(error.code()),
                true,
                unused -> {});
    }

    /** Any reply with any error, after which nothing is known. */
    static List<EglOutcome> anything(Rule rule, Legality standing) {
        return Arrays.stream(EglError.values())
                .map(error -> new EglOutcome(
                        rule, standing, error, Reply.NONE, unused -> true, "anything else", false, unused -> {}))
                .toList();
    }

    EglOutcome then(Consumer<Reply> other) {
        return new EglOutcome(rule, standing, error, preferred, admits, description, isFollowed, other);
    }

    EglOutcome under(Rule other, Legality its) {
        return new EglOutcome(
                other, its, error, preferred, admits, description, isFollowed && its != Legality.UNDEFINED, effect);
    }
}
