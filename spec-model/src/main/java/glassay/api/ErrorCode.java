package glassay.api;

/** An error of the GL or of EGL. */
public interface ErrorCode extends Token {
    /** A refusal with this error, in words. */
    default String describe() {
        return TokenNames.name(code());
    }
}
