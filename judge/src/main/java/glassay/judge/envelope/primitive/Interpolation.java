package glassay.judge.envelope.primitive;

import glassay.raster.geometry.Vertex;
import java.util.function.ToDoubleFunction;

/** Finds the data of a primitive, one pixel after another. They all have the same divisor, which is found once. */
public final class Interpolation {
    private final Footprint footprint;
    private final LinearAttribute oneOverW;
    private final boolean perspective;
    private final Divisor divisor = new Divisor();
    private double x;
    private double y;

    public Interpolation(Footprint footprint) {
        this.footprint = footprint;
        oneOverW = overW(1, 1, 1);
        perspective = !oneOverW.isConstant();
    }

    /** A datum that has these values at the vertices. */
    public Interpolant of(double a, double b, double c) {
        LinearAttribute linear = LinearAttribute.of(footprint, a, b, c, 0);
        return new Interpolant(linear, linear.isConstant() || !perspective ? null : overW(a, b, c));
    }

    public Interpolant of(ToDoubleFunction<Vertex> datum) {
        return of(
                datum.applyAsDouble(footprint.vertex(0)),
                datum.applyAsDouble(footprint.vertex(1)),
                datum.applyAsDouble(footprint.vertex(2)));
    }

    /** Goes to the pixel with this centre, from the frame's origin. */
    public void moveTo(double atX, double atY) {
        x = atX;
        y = atY;
        if (perspective) {
            divisor.set(oneOverW.low(atX, atY), oneOverW.high(atX, atY));
        }
    }

    public double low(Interpolant datum) {
        double linear = datum.linear().low(x, y);
        LinearAttribute overW = datum.overW();
        return overW == null ? linear : Math.min(linear, divisor.low(overW.low(x, y)));
    }

    public double high(Interpolant datum) {
        double linear = datum.linear().high(x, y);
        LinearAttribute overW = datum.overW();
        return overW == null ? linear : Math.max(linear, divisor.high(overW.high(x, y)));
    }

    private LinearAttribute overW(double a, double b, double c) {
        return LinearAttribute.of(
                footprint,
                a / footprint.vertex(0).w(),
                b / footprint.vertex(1).w(),
                c / footprint.vertex(2).w(),
                0);
    }
}
