package glassay.state.token;

/** The functions of the alpha, stencil and depth tests (ES 1.1 §4.1.4). */
public enum Comparison implements NamedToken {
    NEVER,
    LESS,
    EQUAL,
    LEQUAL,
    GREATER,
    NOTEQUAL,
    GEQUAL,
    ALWAYS
}
