package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Divisor;
import glassay.judge.envelope.range.Range;

/** The levels of detail that are legal at a pixel (ES 1.1 §3.7.7). */
final class LevelOfDetailRange {
    private static final double LN_2 = StrictMath.log(2);
    private static final double REACH = Allowance.DERIVATIVE_REACH.value();

    /** A scale factor below this magnifies whatever its error, so its logarithm is not needed. */
    private static final double SMALL = Math.pow(2, -2 * Allowance.LEVEL_ERROR.value());

    private final double width;
    private final double height;
    private final Divisor divisor = new Divisor();

    /** How many texels a step of 1 in each coordinate passes. */
    LevelOfDetailRange(double width, double height) {
        this.width = width;
        this.height = height;
    }

    /** The scale factor lies from the larger of mu and mv up to their sum. */
    Range find(LinearAttribute s, LinearAttribute t, LinearAttribute q, Range stretch, double x, double y, Range out) {
        if (!s.finite() || !t.finite()) {
            return out.set(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        Range near = q.near(x, y, REACH);
        divisor.set(near.low, near.high);
        derivative(s, q, x, y, out);
        double leastU = out.low * width;
        double mostU = out.high * width;
        derivative(t, q, x, y, out);
        double least = Math.max(leastU, out.low * height) * stretch.low;
        double sum = mostU + out.high * height;
        return out.set(log2(least), log2(sum == 0 ? 0 : sum * stretch.high)).widen(Allowance.LEVEL_ERROR.value());
    }

    /** One of those levels: that of a scale factor midway between the two, at the pixel's centre. */
    double findOne(LinearAttribute s, LinearAttribute t, LinearAttribute q, Range stretch, double x, double y) {
        double inverse = 1 / q.ideal(x, y);
        double u = derivative(s, q, s.ideal(x, y) * inverse) * width;
        double v = derivative(t, q, t.ideal(x, y) * inverse) * height;
        double scale = (Math.max(u, v) + u + v) / 2 * inverse * Math.min(1, stretch.high);
        // A double's bits are its logarithm, to within less than the error of a level.
        return scale > SMALL
                ? Double.doubleToRawLongBits(scale) * 0x1p-52 - (Double.MAX_EXPONENT - 0.043)
                : Double.NEGATIVE_INFINITY;
    }

    private static double derivative(LinearAttribute f, LinearAttribute q, double quotient) {
        return Math.max(Math.abs(f.slopeX() - q.slopeX() * quotient), Math.abs(f.slopeY() - q.slopeY() * quotient));
    }

    private static double log2(double scale) {
        return scale > SMALL ? Math.log(scale) / LN_2 : Double.NEGATIVE_INFINITY;
    }

    /** The larger magnitude of the two derivatives of a coordinate, which are (f' - q' f / q) / q. */
    private void derivative(LinearAttribute f, LinearAttribute q, double x, double y, Range out) {
        Range near = f.near(x, y, REACH);
        near.set(divisor.low(near.low), divisor.high(near.high));
        Range alongX = new Range().set(near).scale(-q.slopeX()).plus(f.slopeX());
        Range alongY = near.scale(-q.slopeY()).plus(f.slopeY());
        out.set(
                divisor.low(Math.max(alongX.leastMagnitude(), alongY.leastMagnitude())),
                divisor.high(Math.max(alongX.mostMagnitude(), alongY.mostMagnitude())));
    }
}
