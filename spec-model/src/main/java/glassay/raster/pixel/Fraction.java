package glassay.raster.pixel;

/** Numbers in [0, 1] as multiples of 2<sup>-15</sup>: every colour component and weight after rasterization. */
public final class Fraction {
    public static final int BITS = 15;
    public static final int ONE = 1 << BITS;
    public static final int HALF = ONE / 2;

    private Fraction() {}

    /** The nearest fraction. NaN becomes 0. */
    public static int of(double value) {
        return Math.max(0, Math.min(ONE, (int) (value * ONE + 0.5)));
    }

    public static int ofByte(int value) {
        return (value * 257 + 1) >> 1;
    }

    public static int toByte(int fraction) {
        return (fraction * 255 + HALF) >> BITS;
    }

    /** The same, shifted left by 16 or 24 bits, in fewer operations. */
    public static int toByte(int fraction, int shift) {
        return (fraction * (255 << (shift - BITS)) + (1 << (shift - 1))) & (0xFF << shift);
    }

    public static int times(int a, int b) {
        return (a * b + HALF) >> BITS;
    }

    /** {@code from} at weight 0, {@code to} at weight one. */
    public static int mix(int from, int to, int weight) {
        return from + times(to - from, weight);
    }

    /** Limits to [0, 1]. Written without min and max, which Java 17 does not vectorise. */
    public static int clamp(int value) {
        int excess = value - ONE;
        return (ONE + (excess & (excess >> 31))) & ~(value >> 31);
    }
}
