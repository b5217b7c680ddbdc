package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** Ranges that many others are divided by. Their reciprocals are found once, and rounded outwards. */
public final class Divisors {
    /** More than rounding can take from a reciprocal, from its product and from the quotient that this stands for. */
    private static final double ROUNDING = 0x1p-50;

    private final Ranges values;
    private final Ranges reciprocals;
    private boolean allPositive;

    public Divisors(ScratchBuffers scratch) {
        values = scratch.ranges();
        reciprocals = scratch.ranges();
    }

    /** Takes the values of a plane, over some pixels more to each side of each place. */
    public void set(LinearAttribute plane, PixelCenters places, double reach) {
        plane.near(places, reach, values);
        double[] low = values.low;
        double[] high = values.high;
        reciprocals.resize(values.count);
        for (int i = 0; i < values.count; i++) {
            reciprocals.low[i] = (1 - ROUNDING) / high[i];
            reciprocals.high[i] = (1 + ROUNDING) / low[i];
        }
        allPositive = true;
        for (int i = 0; i < values.count && allPositive; i++) {
            allPositive = isPositive(low[i]);
        }
    }

    /** Whether a number is positive, and large enough to have a reciprocal. */
    public static boolean isPositive(double value) {
        return value >= Double.MIN_NORMAL;
    }

    /** A divisor that is not wholly positive gives anything. */
    public Ranges divide(Ranges dividends) {
        dividends.times(reciprocals);
        for (int i = 0; i < values.count && !allPositive; i++) {
            if (!isPositive(values.low[i])) {
                dividends.put(i, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            }
        }
        return dividends;
    }
}
