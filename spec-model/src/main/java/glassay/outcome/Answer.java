package glassay.outcome;

import glassay.api.TokenNames;
import glassay.engine.Reply;
import glassay.rule.Rule;
import java.util.Optional;

/** The replies that go with an outcome. */
public interface Answer {
    /** No result: a zero return value, and the caller's memory left alone. */
    Answer NONE = new Answer() {
        @Override
        public Reply preferred() {
            return Reply.NONE;
        }

        @Override
        public boolean admits(Reply observed) {
            return observed.value() == 0 && observed.reference() == null;
        }

        @Override
        public String describe(Reply observed) {
            return "";
        }

        @Override
        public String show(Reply observed) {
            return observed.reference() != null
                    ? "a result"
                    : observed.value() != 0 ? TokenNames.name(observed.value()) : "";
        }
    };

    /** What the reference replies. */
    Reply preferred();

    /** Gives the preferred reply as an engine may: what it has written to the caller's memory itself is left out. */
    default Reply give() {
        return preferred();
    }

    boolean admits(Reply observed);

    /** Adopts whatever the implementation chose in giving an admitted reply. */
    default void follow(Reply observed) {}

    /** A rule that says better than the outcome's own what is wrong with a reply that is not admitted. */
    default Optional<Rule> explanation(Reply observed) {
        return Optional.empty();
    }

    /** What is allowed. A large answer describes only the part where the observed reply departs from it. */
    String describe(Reply observed);

    /** The observed reply, in the same terms. */
    String show(Reply observed);
}
