package glassay.outcome;

import glassay.engine.Reply;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Any reply that meets a condition.
 *
 * @param description the condition in words
 * @param onFollow what to learn from the reply that was given
 */
public record Constrained(
        Reply preferred,
        Predicate<Reply> condition,
        String description,
        Function<Reply, String> showing,
        Consumer<Reply> onFollow)
        implements Answer {
    public Constrained(
            Reply preferred, Predicate<Reply> condition, String description, Function<Reply, String> showing) {
        this(preferred, condition, description, showing, unused -> {});
    }

    /** For a call that is not known to have any meaning. The model cannot follow it. */
    public static final Constrained UNKNOWN = new Constrained(Reply.NONE, unused -> true, "anything else", NONE::show);

    /** Anything at all, where the reference gives the same as another answer. */
    public static Constrained anything(Answer like) {
        return new Constrained(like.preferred(), unused -> true, "any value", like::show);
    }

    @Override
    public boolean admits(Reply observed) {
        return condition.test(observed);
    }

    @Override
    public void follow(Reply observed) {
        onFollow.accept(observed);
    }

    @Override
    public String describe(Reply observed) {
        return description;
    }

    @Override
    public String show(Reply observed) {
        return showing.apply(observed);
    }
}
