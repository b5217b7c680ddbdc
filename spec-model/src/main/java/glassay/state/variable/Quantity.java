package glassay.state.variable;

/** What kind of number a query reports, which decides how each getter converts it (ES 1.1 §6.1.2). */
public enum Quantity {
    BOOLEAN,
    TOKEN,
    INTEGER,
    REAL,
    OBJECT_NAME,
    /** Bits of which only those of the stencil buffer matter. */
    STENCIL_BITS,
    /** An integer that is clamped to the stencil buffer's range. */
    STENCIL_REFERENCE,
    /** A colour component or a normal's coordinate, which integer getters scale to their whole range. */
    NORMALIZED,
    /** Normalized, and held with no more precision than the colour buffer needs. */
    CLEAR_COLOR,
    /** Like an alpha component of {@link #CLEAR_COLOR}. */
    ALPHA_REFERENCE,
    /** Normalized, and held with no more precision than the depth buffer needs. */
    CLEAR_DEPTH,
    /** Floats that the integer getter gives bit for bit. */
    FLOAT_BITS;

    /** Whether the integer getter reports these numbers without conversion. */
    public boolean isWhole() {
        return switch (this) {
            case REAL, NORMALIZED, CLEAR_COLOR, ALPHA_REFERENCE, CLEAR_DEPTH -> false;
            default -> true;
        };
    }
}
