package glassay.api;

import java.util.Optional;

/** A symbolic constant with a meaning in the model. Each enum of these is the set that some parameter accepts. */
public interface Token {
    /** Given as a constant, which the compiler inlines: at run time the API types may be those of a port. */
    int code();

    /** The extension that brings this token, if ES 1.1 lacks it. */
    default Optional<Extension> extension() {
        return Optional.empty();
    }

    static <T extends Token> Optional<T> decode(Class<T> type, int code) {
        for (T token : type.getEnumConstants()) {
            if (token.code() == code) {
                return Optional.of(token);
            }
        }
        return Optional.empty();
    }
}
