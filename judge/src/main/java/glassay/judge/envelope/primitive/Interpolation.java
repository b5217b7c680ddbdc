package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Places;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.geometry.Vertex;
import java.util.function.ToDoubleFunction;

/** Finds the data of a primitive, at some pixels. At each they all have the same divisor, which is found once. */
public final class Interpolation {
    private final Footprint footprint;
    private final LinearAttribute oneOverW;
    private final boolean perspective;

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

    /** Comes before any datum is found at these places. */
    public void moveTo(Places places) {
        for (int i = places.from; i < places.to && perspective; i++) {
            places.divisors[i].set(oneOverW.low(places.x[i], places.y[i]), oneOverW.high(places.x[i], places.y[i]));
        }
    }

    /** An inner range is one value, which is corrected for perspective. */
    public void find(Interpolant datum, Places places, Ranges out) {
        LinearAttribute linear = datum.linear();
        LinearAttribute overW = datum.overW();
        if (overW != null && places.extent == Extent.INNER) {
            for (int i = places.from; i < places.to; i++) {
                double value = places.divisors[i].low(overW.low(places.x[i], places.y[i]));
                out.put(i, value, value);
            }
            return;
        }
        for (int i = places.from; i < places.to; i++) {
            double x = places.x[i];
            double y = places.y[i];
            double low = linear.low(x, y);
            double high = linear.high(x, y);
            if (overW != null) {
                low = Math.min(low, places.divisors[i].low(overW.low(x, y)));
                high = Math.max(high, places.divisors[i].high(overW.high(x, y)));
            }
            out.put(i, low, high);
        }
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
