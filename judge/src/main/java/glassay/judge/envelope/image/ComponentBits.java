package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;

/**
 * What is known of the bits of one component of an image.
 *
 * @param bits the number of bits if it is known, or else the fewest that there can be
 * @param max the highest level
 * @param slack how near to a level, in steps, a value is that level
 */
public record ComponentBits(int bits, boolean known, double max, double slack) {
    /** A level k / max is not exact in binary. A value within a float's rounding of it is that level. */
    private static final double ROUNDING = 0x1p-22;

    /** The most that this is in steps, for buffers that are finer than a float. */
    private static final double MOST_SLACK = 1e-3;

    public ComponentBits(int bits, boolean known) {
        this(bits, known, (double) ((1L << bits) - 1));
    }

    private ComponentBits(int bits, boolean known, double max) {
        this(bits, known, max, Math.min(ROUNDING * max, MOST_SLACK));
    }

    public double step() {
        return 1 / max;
    }

    /** The highest level that is not above a value. */
    public double floor(double value) {
        return Math.floor(value * max + slack);
    }

    /** The lowest level that is not below a value. */
    public double ceiling(double value) {
        return Math.ceil(value * max - slack) + 0.0;
    }

    /** Converts to fixed point with these bits or more, by rounding or by keeping leading bits (ES 1.1 §2.12.8). */
    public Ranges convert(Ranges color) {
        for (int i = 0; i < color.count; i++) {
            color.put(i, convertedLow(color.low[i]), convertedHigh(color.high[i]));
        }
        return color;
    }

    /** The least that {@link #convert} makes of a value. */
    public double convertedLow(double low) {
        return known ? Math.min(Range.looseLow(low, finerRounding()), floor(low) / max) : Range.looseLow(low, step());
    }

    public double convertedHigh(double high) {
        return known
                ? Math.max(Range.looseHigh(high, finerRounding()), ceiling(high) / max)
                : Range.looseHigh(high, step());
    }

    /** The error of rounding to one bit more. */
    private double finerRounding() {
        return 0.5 / (2 * max + 1);
    }

    /**
     * Converts colours from 0 to 1 to levels of the image (ES 1.1 §4.1.8). Dithering may go one level below the nearest, and it may count
     * a value in steps of 2<sup>-n</sup>.
     */
    public Ranges store(Ranges color, boolean dither) {
        if (dither) {
            return dither(color);
        } else if (!known) {
            return convert(color);
        }
        for (int i = 0; i < color.count; i++) {
            color.low[i] = floor(color.low[i]) / max;
            color.high[i] = ceiling(color.high[i]) / max;
        }
        return color;
    }

    private Ranges dither(Ranges color) {
        double[] low = color.low;
        double[] high = color.high;
        if (!known) {
            double below = 1.5 / max;
            double above = 2 / max;
            for (int i = 0; i < color.count; i++) {
                color.put(i, Range.clampLow(low[i] - below), Range.looseHigh(high[i], above));
            }
            return color;
        }
        for (int i = 0; i < color.count; i++) {
            low[i] = Math.max(0, Math.ceil(low[i] * max - 0.5 - slack) - 1) / max;
        }
        for (int i = 0; i < color.count; i++) {
            high[i] = Math.min(max, Math.ceil(high[i] * (max + 1) - slack) + 0.0) / max;
        }
        return color;
    }
}
