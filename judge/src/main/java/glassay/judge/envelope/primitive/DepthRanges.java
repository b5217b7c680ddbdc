package glassay.judge.envelope.primitive;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.geometry.Vertex;
import glassay.state.ContextState;
import glassay.state.value.Vec4;

/** The depths of a primitive's fragments, with polygon offset (ES 1.1 §3.5.1 and §3.5.2), before their conversion. */
public final class DepthRanges {
    private final LinearAttribute plane;
    private final Range offset = new Range();

    /** What clamping the offset at the vertices, instead of at the fragments, may give. */
    private final Range clampedEarly = new Range().empty();

    public DepthRanges(ContextState state, Footprint footprint, ComponentBits bits) {
        Vec4 range = state.get(DEPTH_RANGE);
        // An empty depth range multiplies by zero, which is exact (§2.1.1).
        double error = range.x() == range.y()
                ? 0
                : Allowance.arithmetic(1) + Allowance.DEPTH_STEPS.value() * bits.step() + fixedPointError(footprint);
        plane = LinearAttribute.of(footprint, Vertex::z, error);
        if (footprint instanceof TriangleFootprint && state.get(POLYGON_OFFSET_FILL)) {
            double x = Math.abs(plane.slopeX());
            double y = Math.abs(plane.slopeY());
            if (!plane.isConstant()) {
                offset.set(Math.max(x, y) * footprint.stretch.low, Math.hypot(x, y) * footprint.stretch.high)
                        .scale(state.get(POLYGON_OFFSET_FACTOR));
            }
            // The unit has to stay distinct throughout rasterization, which may be coarser than a deep buffer.
            double largestUnit = Math.max(
                    Allowance.OFFSET_UNIT_STEPS.value() * bits.step(),
                    Allowance.arithmetic(1) + Allowance.fixedPoint(footprint.fixedPoint));
            Range units = new Range()
                    .set(bits.known() ? 1 / (bits.max() + 1) : 0, largestUnit)
                    .scale(state.get(POLYGON_OFFSET_UNITS));
            offset.plus(units);
            for (Vertex vertex : footprint.frame.vertices()) {
                clampedEarly.include(vertex.z() + offset.low, vertex.z() + offset.high);
            }
            if (clampedEarly.low >= 0 && clampedEarly.high <= 1) {
                clampedEarly.empty();
            }
        }
    }

    private static double fixedPointError(Footprint footprint) {
        double error = 0;
        for (Vertex vertex : footprint.frame.vertices()) {
            error = Math.max(error, footprint.fixedPoint.device(2, vertex.w()) / 2);
        }
        return error + Allowance.fixedPoint(footprint.fixedPoint);
    }

    public boolean isConstant() {
        return plane.isConstant();
    }

    public void at(PixelCenters places, Ranges out) {
        plane.at(places, out).plus(offset.low, offset.high).clamp();
        if (clampedEarly.low < 1 || clampedEarly.high > 0) {
            out.include(new Range().set(clampedEarly).clamp());
        }
    }
}
