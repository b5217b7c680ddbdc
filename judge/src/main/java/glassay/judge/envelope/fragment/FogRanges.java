package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.Interpolant;
import glassay.judge.envelope.primitive.Interpolation;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.token.FogMode;
import glassay.state.value.Vec4;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Fog over one primitive, by eye distance or by |eye z|, found at fragments or at vertices (ES 1.1 §3.8). */
final class FogRanges {
    private final FogMode mode;
    private final double density;
    private final double start;
    private final double end;
    private final Vec4 color;

    /** What the Common-Lite profile adds to the error of the factor. */
    private final double fixedPointError;

    private final Interpolant eyeZ;

    /** Interpolated distances are never less than the true ones, so they bound those too. */
    private final Interpolant distance;

    private final Interpolant[] atVertices;

    /** Factors that any fragment may have. */
    private final Range everywhere = new Range().empty();

    FogRanges(ContextState state, Footprint footprint) {
        mode = state.get(FOG_MODE);
        density = state.get(FOG_DENSITY);
        start = state.get(FOG_START);
        end = state.get(FOG_END);
        color = state.get(FOG_COLOR).clamped();
        eyeZ = Interpolant.of(footprint, vertex -> vertex.eye(2));
        distance = Interpolant.of(footprint, FogRanges::distance);
        List<ToDoubleFunction<Vertex>> factors =
                List.of(vertex -> factor(Math.abs(vertex.eye(2))), vertex -> factor(distance(vertex)));
        atVertices =
                factors.stream().map(each -> Interpolant.of(footprint, each)).toArray(Interpolant[]::new);
        for (Vertex vertex : footprint.uncut) {
            factors.forEach(each -> everywhere.include(new Range().set(each.applyAsDouble(vertex))));
        }
        fixedPointError = fixedPointError(footprint);
        boolean homogeneous = footprint.frame.vertices().stream()
                .anyMatch(vertex -> Math.abs(vertex.eye(3) - 1) > Allowance.arithmetic(1) && distance(vertex) > 0);
        if (homogeneous || (mode == FogMode.LINEAR && start == end)) {
            everywhere.set(0, 1);
        }
    }

    /** Fogs the colours of a batch. {@code factors} and {@code other} are room to work in. */
    void apply(Interpolation interpolation, Ranges factors, Ranges other, Ranges[] fragment) {
        interpolation.find(eyeZ, factors).magnitude();
        interpolation.find(distance, other);
        for (int i = 0; i < factors.count; i++) {
            double near = factor(factors.low[i] * (1 - Allowance.arithmetic(1)));
            double far = factor(Math.max(factors.high[i], other.high[i]) * (1 + Allowance.arithmetic(1)));
            factors.put(i, Math.min(near, far), Math.max(near, far));
        }
        for (Interpolant each : atVertices) {
            factors.include(interpolation.find(each, other));
        }
        double error = Allowance.FOG_ERROR.value();
        factors.include(everywhere).widen(error + fixedPointError).clamp();
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            Ranges fog = other.fill(factors.count, color.get(channel), color.get(channel));
            fragment[channel].mix(fog, fragment[channel], factors).loosen(error);
        }
    }

    /** The factor is no steeper than its slope, and a linear one may be a product with the reciprocal of its extent. */
    private double fixedPointError(Footprint footprint) {
        FixedPointError draw = footprint.fixedPoint;
        if (draw.operation() == 0) {
            return 0;
        }
        double extent = mode == FogMode.LINEAR ? Math.abs(end - start) : 0;
        double slope = mode == FogMode.LINEAR ? 1 / extent : density;
        return Math.min(1, slope * (2 * draw.eye() + Allowance.fixedPoint(draw)) + extent * draw.operation());
    }

    private double factor(double eyeDistance) {
        double thickness = density == 0 ? 0 : density * eyeDistance;
        double value = switch (mode) {
            case LINEAR -> (end - eyeDistance) / (end - start);
            case EXP -> Math.exp(-thickness);
            case EXP2 -> Math.exp(-thickness * thickness);
        };
        return value > 0 ? Math.min(value, 1) : 0;
    }

    private static double distance(Vertex vertex) {
        return Math.sqrt(vertex.eye(0) * vertex.eye(0) + vertex.eye(1) * vertex.eye(1) + vertex.eye(2) * vertex.eye(2));
    }
}
