package glassay.judge.envelope.primitive;

import glassay.raster.geometry.Vertex;
import java.util.function.ToDoubleFunction;

/** A datum of the vertices, interpolated with perspective correction or without: both are legal (ES 1.1 §3.5.1). */
public record Interpolant(
        LinearAttribute linear, boolean hasPerspective, LinearAttribute overW, LinearAttribute oneOverW) {
    public static Interpolant of(Footprint footprint, ToDoubleFunction<Vertex> datum) {
        LinearAttribute linear = LinearAttribute.of(footprint, datum, 0);
        LinearAttribute oneOverW =
                linear.isConstant() ? linear : LinearAttribute.of(footprint, vertex -> 1 / vertex.w(), 0);
        boolean perspective = !oneOverW.isConstant();
        return new Interpolant(
                linear,
                perspective,
                perspective
                        ? LinearAttribute.of(footprint, vertex -> datum.applyAsDouble(vertex) / vertex.w(), 0)
                        : linear,
                oneOverW);
    }

    public boolean isConstant() {
        return linear.isConstant();
    }
}
