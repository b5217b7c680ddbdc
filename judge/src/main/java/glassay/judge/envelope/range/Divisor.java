package glassay.judge.envelope.range;

/** A range that many others are divided by. Its reciprocal is found once, and rounded outwards. */
public final class Divisor {
    /** More than rounding can take from a reciprocal, from its product and from the quotient that this stands for. */
    private static final double ROUNDING = 0x1p-50;

    private double least;
    private double most;
    private boolean positive;

    public void set(double low, double high) {
        least = (1 - ROUNDING) / high;
        most = (1 + ROUNDING) / low;
        positive = low >= Double.MIN_NORMAL;
    }

    /** Whether it is wholly positive, and large enough to have a reciprocal. If not, a quotient may be anything. */
    public boolean isPositive() {
        return positive;
    }

    /** The low end of a quotient, given that of its dividend. */
    public double low(double dividend) {
        return positive ? Math.min(dividend * least, dividend * most) : Double.NEGATIVE_INFINITY;
    }

    public double high(double dividend) {
        return positive ? Math.max(dividend * least, dividend * most) : Double.POSITIVE_INFINITY;
    }
}
