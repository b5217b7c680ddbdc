package glassay.judge.envelope.texture;

import glassay.judge.envelope.primitive.Divisors;
import glassay.judge.envelope.primitive.LinearAttribute;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** The levels of detail that are legal at some places (ES 1.1 §3.7.7). */
final class LevelOfDetailRange {
    private static final double LN_2 = StrictMath.log(2);
    private static final double REACH = Allowance.DERIVATIVE_REACH.value();

    /** A scale factor below this magnifies whatever its error, so its logarithm is not needed. */
    private static final double SMALL = Math.pow(2, -2 * Allowance.LEVEL_ERROR.value());

    private final double width;
    private final double height;
    private final Divisors divisors;
    private final PixelCenters origin;
    private final Ranges lambda;
    private final Ranges byV;
    private final Ranges alongY;

    /** How many texels a step of 1 in each coordinate passes. */
    LevelOfDetailRange(double width, double height, ScratchBuffers scratch) {
        divisors = new Divisors(scratch);
        origin = scratch.places();
        lambda = scratch.ranges();
        byV = scratch.ranges();
        alongY = scratch.ranges();
        this.width = width;
        this.height = height;
        origin.add(0, 0, 0);
    }

    /** Without a divisor that varies, the level is the same everywhere. */
    Ranges find(CoordinateInterpolation projection, Range stretch, PixelCenters places) {
        if (!projection.s().finite() || !projection.t().finite()) {
            return lambda.fill(places.count, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        } else if (projection.q().isConstant()) {
            return lambda.fill(places.count, atEach(projection, stretch, origin).get(0));
        }
        return atEach(projection, stretch, places);
    }

    /** The scale factor lies from the larger of mu and mv up to their sum. */
    private Ranges atEach(CoordinateInterpolation projection, Range stretch, PixelCenters places) {
        divisors.set(projection.q(), places, REACH);
        Ranges byU = derivative(projection.s(), projection.q(), places, lambda);
        derivative(projection.t(), projection.q(), places, byV);
        for (int i = 0; i < places.count; i++) {
            double least = Math.max(byU.low[i] * width, byV.low[i] * height) * stretch.low;
            double sum = byU.high[i] * width + byV.high[i] * height;
            lambda.put(i, log2(least), log2(sum == 0 ? 0 : sum * stretch.high));
        }
        return lambda.widen(Allowance.LEVEL_ERROR.value());
    }

    private static double log2(double scale) {
        return scale > SMALL ? Math.log(scale) / LN_2 : Double.NEGATIVE_INFINITY;
    }

    /** The larger magnitude of the two derivatives of a coordinate, which are (f' - q' f / q) / q. */
    private Ranges derivative(LinearAttribute f, LinearAttribute q, PixelCenters places, Ranges out) {
        Ranges near = divisors.divide(f.near(places, REACH, out));
        alongY.linear(near, -q.slopeY(), f.slopeY()).magnitude();
        Ranges alongX = near.linear(near, -q.slopeX(), f.slopeX()).magnitude();
        return divisors.divide(alongX.atLeast(alongY));
    }
}
