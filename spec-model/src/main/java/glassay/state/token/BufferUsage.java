package glassay.state.token;

/** The usage hints of a buffer object (ES 1.1 table 2.5). */
public enum BufferUsage implements NamedToken {
    STATIC_DRAW,
    DYNAMIC_DRAW
}
