package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;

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

    /** A datum that has these values at the vertices, with some error. */
    public static LinearAttribute of(Footprint footprint, double a, double b, double c, double error) {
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

    public double low(double x, double y) {
        return finite ? ideal(x, y) - spread : Double.NEGATIVE_INFINITY;
    }

    public double high(double x, double y) {
        return finite ? ideal(x, y) + spread : Double.POSITIVE_INFINITY;
    }

    public Range at(double x, double y) {
        return new Range().set(low(x, y), high(x, y));
    }

    /** The range over some pixels more to each side. */
    public Range near(double x, double y, double reach) {
        return at(x, y).widen(finite ? reach * (Math.abs(slopeX) + Math.abs(slopeY)) : 0);
    }

    public double ideal(double x, double y) {
        return atOrigin + slopeX * x + slopeY * y;
    }
}
