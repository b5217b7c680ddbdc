package glassay.assurance;

/** Ways in which a port gets worse. {@link DegradedBackend} has any set of them. */
public enum Degradation {
    NO_CLEARS_OR_DRAWS,
    NO_DRAWS,
    NO_STENCIL_WRAP,
    ES10,
    ONE_SURFACE,
    UPLOADS_RUN_OUT_OF_MEMORY,

    /** Every component that is read moves 14 steps towards grey. */
    NOISE,

    /** The same, by 20 steps. */
    MORE_NOISE,

    /** Reads go through an image of 5, 6 and 5 bits. */
    READS_THROUGH_565,

    /** The fog's colour is 10 steps too dark. */
    DARK_FOG,

    /** The same, by 60 steps. */
    DARKER_FOG,
    NO_HINTS
}
