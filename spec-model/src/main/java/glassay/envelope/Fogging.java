package glassay.envelope;

import static glassay.state.StateTable.*;

import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.token.FogMode;
import glassay.state.value.Vec4;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Fog over one primitive, by eye distance or by |eye z|, found at fragments or at vertices (ES 1.1 §3.8). */
final class Fogging {
    private final FogMode mode;
    private final double density;
    private final double start;
    private final double end;
    private final Vec4 color;
    private final Interpolant eyeZ;

    /** Interpolated distances are never less than the true ones, so they bound those too. */
    private final Interpolant distance;

    private final Interpolant[] atVertices;

    /** Factors that any fragment may have. */
    private final Range everywhere = new Range().empty();

    private final Range factor = new Range();
    private final Range other = new Range();
    private final Range reach = new Range();

    Fogging(ContextState state, Footprint footprint) {
        mode = state.get(FOG_MODE);
        density = state.get(FOG_DENSITY);
        start = state.get(FOG_START);
        end = state.get(FOG_END);
        color = state.get(FOG_COLOR).clamped();
        eyeZ = new Interpolant(footprint, vertex -> vertex.eye(2));
        distance = new Interpolant(footprint, Fogging::distance);
        List<ToDoubleFunction<Vertex>> factors =
                List.of(vertex -> factor(Math.abs(vertex.eye(2))), vertex -> factor(distance(vertex)));
        atVertices =
                factors.stream().map(each -> new Interpolant(footprint, each)).toArray(Interpolant[]::new);
        for (Vertex vertex : footprint.uncut) {
            factors.forEach(each -> everywhere.include(other.set(each.applyAsDouble(vertex))));
        }
        boolean homogeneous = footprint.frame.vertices().stream()
                .anyMatch(vertex -> Math.abs(vertex.eye(3) - 1) > Allowance.arithmetic(1) && distance(vertex) > 0);
        if (homogeneous || (mode == FogMode.LINEAR && start == end)) {
            everywhere.set(0, 1);
        }
    }

    void apply(double x, double y, Range[] fragment) {
        eyeZ.at(x, y, reach).magnitude();
        reach.high = Math.max(reach.high, distance.at(x, y, other).high);
        factor.set(everywhere)
                .include(other.set(factor(reach.low * (1 - Allowance.arithmetic(1)))))
                .include(other.set(factor(reach.high * (1 + Allowance.arithmetic(1)))));
        for (Interpolant each : atVertices) {
            factor.include(each.at(x, y, other));
        }
        factor.widen(Allowance.FOG_ERROR.value()).clamp();
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            fragment[channel]
                    .mix(other.set(color.get(channel)), fragment[channel], factor)
                    .loosen(Allowance.FOG_ERROR.value())
                    .clamp();
        }
    }

    private double factor(double eyeDistance) {
        double thickness = density == 0 ? 0 : density * eyeDistance;
        double value = switch (mode) {
            case LINEAR -> (end - eyeDistance) / (end - start);
            case EXP -> StrictMath.exp(-thickness);
            case EXP2 -> StrictMath.exp(-thickness * thickness);
        };
        return value > 0 ? Math.min(value, 1) : 0;
    }

    private static double distance(Vertex vertex) {
        return Math.sqrt(vertex.eye(0) * vertex.eye(0) + vertex.eye(1) * vertex.eye(1) + vertex.eye(2) * vertex.eye(2));
    }
}
