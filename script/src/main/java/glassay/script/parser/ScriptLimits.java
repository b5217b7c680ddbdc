package glassay.script.parser;

/** The most that a script may ask of the parser. */
public final class ScriptLimits {
    /** Characters of text. */
    public static final int SIZE = 16 << 20;

    static final int CALLS = 100_000;
    /** Characters of a name or a number. */
    static final int WORD = 256;
    /** Brackets, casts and signs within one another. */
    static final int NESTING = 64;
    /** Bytes in all arrays and buffers together. One in a variable counts again for each call that takes it. */
    public static final int ALLOCATION = 64 << 20;
    /** What a generated name counts for, beside its element. */
    static final int NAME_BYTES = 256;
    /** Elements of an array of configs or of buffers. */
    static final int REFERENCES = 4096;
    /** Pixels across or up a surface. */
    static final int SURFACE_SIDE = 2048;

    static final int THREADS = 16;

    private long allocated;

    ScriptLimits() {}

    /** Call it before the memory is taken. */
    void allocate(Lexeme at, long bytes) {
        allocated += bytes;
        if (allocated > ALLOCATION) {
            throw at.fault("The script's arrays and buffers would pass the limit of " + (ALLOCATION >> 20)
                    + " MiB. Use smaller ones, or split the script.");
        }
    }
}
