package glassay.state.token;

/** The error codes (ES 1.1 table 2.3). */
public enum GlError implements NamedToken {
    INVALID_ENUM,
    INVALID_VALUE,
    INVALID_OPERATION,
    STACK_OVERFLOW,
    STACK_UNDERFLOW,
    OUT_OF_MEMORY,
    INVALID_FRAMEBUFFER_OPERATION
}
