package glassay.envelope;

/**
 * What is known of the bits of one component of an image.
 *
 * @param bits the number of bits if it is known, or else the fewest that there can be
 * @param max the highest level
 */
record Precision(int bits, boolean known, double max) {
    /** A level k / max is not exact in binary. A value this near to it, in steps, is that level. */
    private static final double WHOLE = 1e-3;

    Precision(int bits, boolean known) {
        this(bits, known, (double) ((1L << bits) - 1));
    }

    double step() {
        return 1 / max;
    }

    /** The highest level that is not above a value. */
    double floor(double value) {
        return Math.floor(value * max + WHOLE);
    }

    /** The lowest level that is not below a value. */
    double ceiling(double value) {
        return Math.ceil(value * max - WHOLE) + 0.0;
    }

    /** Converts to fixed point with these bits or more, by rounding or by keeping leading bits (ES 1.1 §2.12.8). */
    Range convert(Range color) {
        if (!known) {
            return color.loosen(step()).clamp();
        }
        double low = floor(color.low) / max;
        double high = ceiling(color.high) / max;
        return color.loosen(0.5 / (2 * max + 1)).include(low, high).clamp();
    }

    /**
     * Converts to a level of the image (ES 1.1 §4.1.8). Dithering may go one level below the nearest, and it may count
     * a value in steps of 2<sup>-n</sup>.
     */
    Range store(Range color, boolean dither) {
        if (!known) {
            return dither
                    ? color.set(color.low - 1.5 / max, color.high == 0 ? 0 : color.high + 2 / max)
                            .clamp()
                    : convert(color);
        }
        double low = dither ? Math.ceil(color.low * max - 0.5 - WHOLE) - 1 : floor(color.low);
        double high = dither ? Math.ceil(color.high * (max + 1) - WHOLE) : ceiling(color.high);
        return color.set(low / max, high / max).clamp();
    }
}
