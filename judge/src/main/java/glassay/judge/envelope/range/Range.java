package glassay.judge.envelope.range;

/** A closed interval. It is mutable so that the compiler can keep one in registers; each operation returns the range that it changed. */
public final class Range {
    public double low;
    public double high;

    public Range set(double newLow, double newHigh) {
        low = newLow;
        high = newHigh;
        return this;
    }

    public Range set(double value) {
        return set(value, value);
    }

    public Range set(Range other) {
        return set(other.low, other.high);
    }

    /** Leaves no value, ready for {@link #include}. */
    public Range empty() {
        return set(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    /** Grows to hold another interval, whose ends are not NaN. */
    public Range include(double otherLow, double otherHigh) {
        return set(otherLow < low ? otherLow : low, otherHigh > high ? otherHigh : high);
    }

    public Range include(Range other) {
        return include(other.low, other.high);
    }

    public boolean holds(double value) {
        return value >= low && value <= high;
    }

    public boolean isPoint() {
        return low == high;
    }

    /** Limits to [0, 1]. An end that is NaN could be anything. */
    public Range clamp() {
        return set(clampLow(low), clampHigh(high));
    }

    public static double clampLow(double low) {
        return low > 0 ? (low < 1 ? low : 1) : 0;
    }

    public static double clampHigh(double high) {
        return high < 1 ? (high > 0 ? high : 0) : 1;
    }

    public Range widen(double error) {
        return set(low - error, high + error);
    }

    /** Adds an error to a colour and limits it to [0, 1], except that 0 and 1 stay exact (ES 1.1 §2.1.1). */
    public Range loosen(double error) {
        return set(looseLow(low, error), looseHigh(high, error));
    }

    public static double looseLow(double low, double error) {
        return low >= 1 ? 1 : low > error ? low - error : 0;
    }

    public static double looseHigh(double high, double error) {
        double sum = high + error;
        return high <= 0 ? 0 : sum < 1 ? sum : 1;
    }

    public Range plus(Range other) {
        return set(low + other.low, high + other.high);
    }

    public Range plus(double addend) {
        return set(low + addend, high + addend);
    }

    public Range complement() {
        return set(1 - high, 1 - low);
    }

    /** Multiplies by a number of either sign. */
    public Range scale(double factor) {
        return set((factor < 0 ? high : low) * factor, (factor < 0 ? low : high) * factor);
    }

    /** Multiplies by an interval of any signs. */
    public Range times(double otherLow, double otherHigh) {
        double a = low * otherLow;
        double b = low * otherHigh;
        double c = high * otherLow;
        double d = high * otherHigh;
        return set(Math.min(Math.min(a, b), Math.min(c, d)), Math.max(Math.max(a, b), Math.max(c, d)));
    }

    public double leastMagnitude() {
        return Math.max(0, Math.max(low, -high));
    }

    public double mostMagnitude() {
        return Math.max(-low, high);
    }

    /** The least of what is {@code from} at weight 0 and {@code to} at weight 1. It lies at an end of the weight. */
    public static double mixLow(double from, double to, double lowWeight, double highWeight) {
        return from + Math.min((to - from) * lowWeight, (to - from) * highWeight);
    }

    public static double mixHigh(double from, double to, double lowWeight, double highWeight) {
        return from + Math.max((to - from) * lowWeight, (to - from) * highWeight);
    }
}
