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
            factors.forEach(each -> everywhere.include(new Range().set(each.applyAsDouble(vertex))));
        }
        boolean homogeneous = footprint.frame.vertices().stream()
                .anyMatch(vertex -> Math.abs(vertex.eye(3) - 1) > Allowance.arithmetic(1) && distance(vertex) > 0);
        if (homogeneous || (mode == FogMode.LINEAR && start == end)) {
            everywhere.set(0, 1);
        }
    }

    /** Fogs the colours of a batch. {@code factors} is room to work in. */
    void apply(Batch batch, Ranges factors, Ranges[] fragment) {
        for (int i = 0; i < batch.count; i++) {
            Range reach = eyeZ.at(batch.x[i], batch.y[i]).magnitude();
            factors.put(i, reach.set(reach.low, Math.max(reach.high, distance.at(batch.x[i], batch.y[i]).high)));
        }
        for (int i = 0; i < batch.count; i++) {
            Range reach = factors.get(i);
            double near = factor(reach.low * (1 - Allowance.arithmetic(1)));
            double far = factor(reach.high * (1 + Allowance.arithmetic(1)));
            factors.put(i, reach.set(near).include(far, far).include(everywhere));
        }
        for (Interpolant each : atVertices) {
            for (int i = 0; i < batch.count; i++) {
                factors.include(i, each.at(batch.x[i], batch.y[i]));
            }
        }
        for (int i = 0; i < batch.count; i++) {
            factors.put(i, factors.get(i).widen(Allowance.FOG_ERROR.value()).clamp());
        }
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            mix(color.get(channel), fragment[channel], factors, batch.count);
        }
    }

    private static void mix(double fog, Ranges colors, Ranges factors, int count) {
        double error = Allowance.FOG_ERROR.value();
        for (int i = 0; i < count; i++) {
            Range color = new Range().set(fog);
            colors.put(
                    i,
                    color.mix(color, colors.get(i), factors.get(i))
                            .loosen(error)
                            .clamp());
        }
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
