package glassay.harness.stranger;

/** What a stranger's implementation does otherwise than the reference. */
enum Quirk {
    /** Its GL is a GL10 and no more. */
    GL10_ALONE,
    /** It reports ES 1.0, has one texture unit, and refuses every token that the tables of ES 1.0 lack. */
    ES10,
    DESKTOP_VERSION,
    /** The query for the largest texture writes nothing. */
    SILENT_LIMIT,
    /** The query for the number of lights ends the process. */
    DEADLY_LIMIT,
    /** It takes and gives the cube faces by Sun's numbers alone. */
    SUN_FACES,
    /** It takes and gives GL_EXP2 as 0x7777, and GL_INVALID_VALUE as 0x7778. */
    ODD_NUMBERS,
    /** It has framebuffer objects, and leaves them out of GL_EXTENSIONS. */
    HIDDEN_FRAMEBUFFERS,
    /** It has no optional extension, and their methods do nothing. */
    IDLE_EXTENSIONS,
    /** A draw ends the process. */
    DEADLY_DRAW,
    /** Every context is the first one. */
    ONE_CONTEXT,
    NO_STENCIL,
    /** Fog stays off. */
    NO_FOG,
    /** GL_COMBINE is taken for GL_MODULATE. */
    NO_COMBINE
}
