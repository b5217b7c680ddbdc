package glassay.envelope;

import glassay.raster.geometry.Vertex;
import java.util.function.ToDoubleFunction;

/** A datum of the vertices, interpolated with perspective correction or without: both are legal (ES 1.1 §3.5.1). */
record Interpolant(Plane linear, boolean hasPerspective, Plane overW, Plane oneOverW) {
    static Interpolant of(Footprint footprint, ToDoubleFunction<Vertex> datum) {
        Plane linear = Plane.of(footprint, datum, 0);
        Plane oneOverW = linear.isConstant() ? linear : Plane.of(footprint, vertex -> 1 / vertex.w(), 0);
        boolean perspective = !oneOverW.isConstant();
        return new Interpolant(
                linear,
                perspective,
                perspective ? Plane.of(footprint, vertex -> datum.applyAsDouble(vertex) / vertex.w(), 0) : linear,
                oneOverW);
    }

    boolean isConstant() {
        return linear.isConstant();
    }
}
