package glassay.state.token;

/** The kinds of primitive (ES 1.1 §2.6.1). */
public enum PrimitiveMode implements NamedToken {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN
}
