package glassay.outcome;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an implementation has been seen to choose, where it is free to choose once but must then keep to it. A question
 * is any value with equality; an answer is a number.
 */
public final class Decisions {
    private final boolean remembers;
    private final Map<Object, Integer> answers = new HashMap<>();

    private Decisions(boolean remembers) {
        this.remembers = remembers;
    }

    public static Decisions remembered() {
        return new Decisions(true);
    }

    /** For the reference, which always takes the first choice and so needs no memory to be consistent. */
    public static Decisions forgotten() {
        return new Decisions(false);
    }

    public Optional<Integer> answer(Object question) {
        return Optional.ofNullable(answers.get(question));
    }

    public void decide(Object question, int answer) {
        if (remembers) {
            answers.put(question, answer);
        }
    }

    public void decide(Object question, boolean accepted) {
        decide(question, accepted ? 1 : 0);
    }

    public boolean wasAccepted(Object question) {
        return Integer.valueOf(1).equals(answers.get(question));
    }

    public boolean wasRefused(Object question) {
        return Integer.valueOf(0).equals(answers.get(question));
    }

    public Stream<Object> refused() {
        return answers.keySet().stream().filter(this::wasRefused);
    }
}
