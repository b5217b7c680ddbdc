package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.geometry.Vertex;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A datum that is linear in window coordinates.
 *
 * @param spread how far the value at a pixel may be off, through the primitive's reach and through arithmetic
 * @param finite whether its values are numbers at all
 */
public record LinearAttribute(double atOrigin, double slopeX, double slopeY, double spread, boolean finite) {
    /** Numbers below this stay finite when they are multiplied by a distance in the window. */
    private static final double HUGE = 1e200;

    public LinearAttribute(double atOrigin, double slopeX, double slopeY, double spread) {
        this(
                atOrigin,
                slopeX,
                slopeY,
                spread,
                Math.abs(atOrigin) + Math.abs(slopeX) + Math.abs(slopeY) + spread < HUGE);
    }

    /** A datum with some error at the vertices. */
    public static LinearAttribute of(Footprint footprint, ToDoubleFunction<Vertex> datum, double error) {
        List<Vertex> vertices = footprint.frame.vertices();
        double a = datum.applyAsDouble(vertices.get(0));
        double b = datum.applyAsDouble(vertices.get(1));
        double c = datum.applyAsDouble(vertices.get(2));
        if (a == b && a == c) {
            return new LinearAttribute(a, 0, 0, error);
        }
        double slopeX = footprint.frame.slopeX(a, b, c);
        double slopeY = footprint.frame.slopeY(a, b, c);
        double largest = Math.max(Math.abs(a), Math.max(Math.abs(b), Math.abs(c)));
        return new LinearAttribute(
                a,
                slopeX,
                slopeY,
                Math.abs(slopeX) * (footprint.reachX + footprint.dataReach)
                        + Math.abs(slopeY) * (footprint.reachY + footprint.dataReach)
                        + Math.max(error, Allowance.arithmetic(largest)));
    }

    public boolean isConstant() {
        return slopeX == 0 && slopeY == 0;
    }

    public LinearAttribute times(int sign) {
        return new LinearAttribute(sign * atOrigin, sign * slopeX, sign * slopeY, spread);
    }

    public Range at(double x, double y) {
        double value = ideal(x, y);
        Range range = new Range().set(value - spread, value + spread);
        return finite ? range : range.set(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public Ranges at(PixelCenters places, Ranges out) {
        if (!finite || isConstant()) {
            return out.fill(places.count, at(0, 0));
        }
        for (int i = 0; i < places.count; i++) {
            double value = ideal(places.x[i], places.y[i]);
            out.low[i] = value - spread;
            out.high[i] = value + spread;
        }
        return out.resize(places.count);
    }

    /** The ranges over some pixels more to each side. */
    public Ranges near(PixelCenters places, double reach, Ranges out) {
        at(places, out);
        return reach > 0 && finite ? out.widen(reach * (Math.abs(slopeX) + Math.abs(slopeY))) : out;
    }

    private double ideal(double x, double y) {
        return atOrigin + slopeX * x + slopeY * y;
    }

    /** The range over the box of some places. */
    public Range across(PixelCenters places) {
        Range x = places.across;
        Range y = places.up;
        return at(x.low, y.low)
                .include(at(x.low, y.high))
                .include(at(x.high, y.low))
                .include(at(x.high, y.high));
    }
}
