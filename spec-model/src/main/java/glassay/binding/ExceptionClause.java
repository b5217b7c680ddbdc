package glassay.binding;

import glassay.rule.Rule;
import glassay.rule.Strength;
import java.util.function.Function;

/**
 * A clause of the exception contract that a call meets. Our binding throws for each. Whether another binding must
 * depends on the strength of the rule.
 */
public record ExceptionClause(Rule rule, Kind kind, String message) {
    /** The exceptions of the contract. */
    public enum Kind {
        ARGUMENT(IllegalArgumentException.class, IllegalArgumentException::new),
        STATE(IllegalStateException.class, IllegalStateException::new),
        INDEX(ArrayIndexOutOfBoundsException.class, ArrayIndexOutOfBoundsException::new),
        UNSUPPORTED(UnsupportedOperationException.class, UnsupportedOperationException::new);

        private final Class<? extends RuntimeException> type;
        private final Function<String, RuntimeException> create;

        Kind(Class<? extends RuntimeException> type, Function<String, RuntimeException> create) {
            this.type = type;
            this.create = create;
        }

        public Class<? extends RuntimeException> type() {
            return type;
        }
    }

    public boolean is(Strength strength) {
        return rule.strength() == strength;
    }

    public RuntimeException exception(String method) {
        return kind.create.apply(method + ": " + message);
    }
}
