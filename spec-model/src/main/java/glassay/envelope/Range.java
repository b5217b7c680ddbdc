package glassay.envelope;

import java.util.Arrays;

/** A closed interval. It is mutable so that the compiler can keep one in registers; each operation returns the range that it changed. */
final class Range {
    double low;
    double high;

    static Range[] several(int count) {
        Range[] ranges = new Range[count];
        Arrays.setAll(ranges, unused -> new Range());
        return ranges;
    }

    Range set(double newLow, double newHigh) {
        low = newLow;
        high = newHigh;
        return this;
    }

    Range set(double value) {
        return set(value, value);
    }

    Range set(Range other) {
        return set(other.low, other.high);
    }

    /** Leaves no value, ready for {@link #include}. */
    Range empty() {
        return set(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    /** Grows to hold another interval, whose ends are not NaN. */
    Range include(double otherLow, double otherHigh) {
        return set(otherLow < low ? otherLow : low, otherHigh > high ? otherHigh : high);
    }

    Range include(Range other) {
        return include(other.low, other.high);
    }

    boolean isPoint() {
        return low == high;
    }

    boolean is(double value) {
        return low == value && high == value;
    }

    /** Limits to [0, 1]. An end that is NaN could be anything. */
    Range clamp() {
        return set(low > 0 ? (low < 1 ? low : 1) : 0, high < 1 ? (high > 0 ? high : 0) : 1);
    }

    Range widen(double error) {
        return set(low - error, high + error);
    }

    /** Adds an error to a colour, except that 0 and 1 stay exact (ES 1.1 §2.1.1). */
    Range loosen(double error) {
        return set(low >= 1 ? low : low - error, high <= 0 ? high : high + error);
    }

    Range plus(Range other) {
        return set(low + other.low, high + other.high);
    }

    Range complement() {
        return set(1 - high, 1 - low);
    }

    /** Multiplies by a number of either sign. */
    Range scale(double factor) {
        return factor < 0 ? set(high * factor, low * factor) : set(low * factor, high * factor);
    }

    /** Multiplies by an interval of any signs. */
    Range times(double otherLow, double otherHigh) {
        double a = low * otherLow;
        double b = low * otherHigh;
        double c = high * otherLow;
        double d = high * otherHigh;
        return set(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    /** Divides by an interval. One that is not wholly positive gives anything. */
    Range over(Range divisor) {
        if (!(divisor.low > 0 && low <= high)) {
            return set(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        return set(low / (low < 0 ? divisor.low : divisor.high), high / (high < 0 ? divisor.high : divisor.low));
    }

    Range magnitude() {
        return low >= 0 ? this : high <= 0 ? set(-high, -low) : set(0, Math.max(-low, high));
    }

    /** Becomes {@code from} at weight 0 and {@code to} at weight 1. The extremes lie at the ends of the weight. */
    Range mix(Range from, Range to, Range weight) {
        double lowRise = to.low - from.low;
        double highRise = to.high - from.high;
        return set(
                from.low + lowRise * (lowRise > 0 ? weight.low : weight.high),
                from.high + highRise * (highRise > 0 ? weight.high : weight.low));
    }
}
