package glassay.envelope;

import glassay.raster.geometry.Vertex;
import java.util.function.ToDoubleFunction;

/** A datum of the vertices, interpolated with perspective correction or without: both are legal (ES 1.1 §3.5.1). */
final class Interpolant {
    private final Plane linear;
    private final boolean perspective;
    private final Plane overW;
    private final Plane oneOverW;

    Interpolant(Footprint footprint, ToDoubleFunction<Vertex> datum) {
        linear = Plane.of(footprint, datum, 0);
        oneOverW = Plane.of(footprint, vertex -> 1 / vertex.w(), 0);
        perspective = !linear.isConstant() && !oneOverW.isConstant();
        overW = perspective ? Plane.of(footprint, vertex -> datum.applyAsDouble(vertex) / vertex.w(), 0) : linear;
    }

    boolean isConstant() {
        return linear.isConstant();
    }

    Range at(double x, double y) {
        Range value = linear.at(x, y);
        if (perspective) {
            value.include(overW.at(x, y).over(oneOverW.at(x, y)));
        }
        return value;
    }
}
