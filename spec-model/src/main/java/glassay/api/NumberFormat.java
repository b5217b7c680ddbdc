package glassay.api;

/** How a method's name says its numbers are written (ES 1.1 §2.3). Each number travels as one 32-bit word. */
public enum NumberFormat {
    FLOAT,
    FIXED,
    INT,
    SHORT,
    UNSIGNED_BYTE,
    BOOLEAN;

    public static final int FIXED_ONE = 0x10000;

    /** The word as a quantity: fixed point is scaled. */
    public double quantity(int word) {
        return this == FIXED ? word / (double) FIXED_ONE : unscaled(word);
    }

    /** The word as a token or a raw number: fixed point is not scaled. */
    public double unscaled(int word) {
        return switch (this) {
            case FLOAT -> (double) Float.intBitsToFloat(word);
            case UNSIGNED_BYTE -> word & 0xFF;
            default -> (double) word;
        };
    }

    /** The word as a colour component (ES 1.1 table 2.7). */
    public double component(int word) {
        return switch (this) {
            case UNSIGNED_BYTE -> (word & 0xFF) / 255.0;
            case INT -> (2.0 * word + 1) / 0xFFFF_FFFFL;
            default -> quantity(word);
        };
    }

    /** The word nearest to an unscaled number. */
    public int word(double unscaled) {
        return this == FLOAT ? Float.floatToIntBits((float) unscaled) : (int) Math.floor(unscaled + 0.5);
    }
}
