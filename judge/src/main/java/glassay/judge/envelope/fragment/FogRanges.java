package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.Interpolant;
import glassay.judge.envelope.primitive.Interpolation;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Places;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.token.FogMode;
import glassay.state.value.Vec4;
import java.util.List;

/** The fog of a draw, by eye distance or by |eye z|, found at fragments or at vertices (ES 1.1 §3.8). */
final class FogRanges {
    private final FogMode mode;
    private final double density;
    private final double start;
    private final double end;
    private final Vec4 color;

    private final Ranges factors;
    private final Ranges component;
    private final Ranges depths;
    private final Ranges distances;

    FogRanges(ContextState state, ScratchBuffers scratch) {
        mode = state.get(FOG_MODE);
        density = state.get(FOG_DENSITY);
        start = state.get(FOG_START);
        end = state.get(FOG_END);
        color = state.get(FOG_COLOR).clamped();
        factors = scratch.ranges();
        component = scratch.ranges();
        depths = scratch.ranges();
        distances = scratch.ranges();
    }

    Prepared prepare(Footprint footprint, Interpolation interpolation) {
        return new Prepared(footprint, interpolation);
    }

    /** Fogs the colours of a batch, whose factors have been found. */
    void apply(int count, Ranges[] fragment) {
        factors.resize(count);
        for (int channel = 0; channel < Rgba.ALPHA; channel++) {
            component.fill(count, color.get(channel), color.get(channel));
            fragment[channel].mix(component, fragment[channel], factors).loosen(Allowance.FOG_ERROR.value());
        }
    }

    /** The fog over one primitive. */
    final class Prepared {
        private final Interpolation interpolation;
        private final double error;
        private final Interpolant eyeZ;

        /** Interpolated distances are never less than the true ones, so they bound those too. */
        private final Interpolant distance;

        private final Interpolant factorByZ;
        private final Interpolant factorByDistance;

        /** Factors that any fragment may have. */
        private final Range everywhere = new Range().empty();

        private Prepared(Footprint footprint, Interpolation interpolation) {
            this.interpolation = interpolation;
            error = Allowance.FOG_ERROR.value() + fixedPointError(footprint);
            eyeZ = interpolation.of(vertex -> vertex.eye(2));
            distance = interpolation.of(FogRanges::distance);
            factorByZ = interpolation.of(this::byZ);
            factorByDistance = interpolation.of(this::byDistance);
            for (Vertex vertex : footprint.uncut) {
                everywhere.include(new Range().set(byZ(vertex))).include(new Range().set(byDistance(vertex)));
            }
            boolean homogeneous = false;
            for (Vertex vertex : footprint.frame.vertices()) {
                homogeneous |= Math.abs(vertex.eye(3) - 1) > Allowance.arithmetic(1) && distance(vertex) > 0;
            }
            if (homogeneous || (mode == FogMode.LINEAR && start == end)) {
                everywhere.set(0, 1);
            }
        }

        /** The inner factors are those of the least |eye z| alone. */
        void findFactors(Places places) {
            interpolation.find(eyeZ, places, depths);
            for (int i = places.from; i < places.to; i++) {
                double near = factor(depths.get(i).leastMagnitude() * (1 - Allowance.arithmetic(1)));
                factors.put(i, Math.min(near, everywhere.low), Math.max(near, everywhere.high));
            }
            if (places.extent == Extent.WHOLE) {
                includeTheRest(places);
            }
            for (int i = places.from; i < places.to; i++) {
                factors.put(i, Range.clampLow(factors.low[i] - error), Range.clampHigh(factors.high[i] + error));
            }
        }

        private void includeTheRest(Places places) {
            interpolation.find(distance, places, distances);
            for (int i = places.from; i < places.to; i++) {
                double far = factor(
                        Math.max(depths.get(i).mostMagnitude(), distances.high[i]) * (1 + Allowance.arithmetic(1)));
                factors.include(i, far, far);
            }
            for (Interpolant atVertices : List.of(factorByZ, factorByDistance)) {
                interpolation.find(atVertices, places, component);
                for (int i = places.from; i < places.to; i++) {
                    factors.include(i, component.low[i], component.high[i]);
                }
            }
        }

        private double byZ(Vertex vertex) {
            return factor(Math.abs(vertex.eye(2)));
        }

        private double byDistance(Vertex vertex) {
            return factor(distance(vertex));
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
