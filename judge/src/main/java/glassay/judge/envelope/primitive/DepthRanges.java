package glassay.judge.envelope.primitive;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.geometry.Vertex;
import glassay.state.ContextState;
import glassay.state.value.Vec4;
import org.jspecify.annotations.Nullable;

/** The depths of a draw's fragments, with polygon offset (ES 1.1 §3.5.1 and §3.5.2), before their conversion. */
public final class DepthRanges {
    private final ComponentBits bits;
    private final boolean emptyRange;
    private final boolean offsetFill;
    private final double offsetFactor;
    private final double offsetUnits;

    public DepthRanges(ContextState state, ComponentBits bits) {
        this.bits = bits;
        Vec4 range = state.get(DEPTH_RANGE);
        emptyRange = range.x() == range.y();
        offsetFill = state.get(POLYGON_OFFSET_FILL);
        offsetFactor = state.get(POLYGON_OFFSET_FACTOR);
        offsetUnits = state.get(POLYGON_OFFSET_UNITS);
    }

    public Prepared prepare(Footprint footprint) {
        return new Prepared(footprint);
    }

    /** The depths of one primitive. */
    public final class Prepared {
        private final LinearAttribute plane;
        private final Range offset = new Range();

        /** What clamping the offset at the vertices, instead of at the fragments, may give. */
        private @Nullable Range clampedEarly;

        private Prepared(Footprint footprint) {
            // An empty depth range multiplies by zero, which is exact (§2.1.1).
            double error = emptyRange
                    ? 0
                    : Allowance.arithmetic(1)
                            + Allowance.DEPTH_STEPS.value() * bits.step()
                            + fixedPointError(footprint);
            plane = LinearAttribute.of(
                    footprint,
                    footprint.vertex(0).z(),
                    footprint.vertex(1).z(),
                    footprint.vertex(2).z(),
                    error);
            if (offsetFill && footprint instanceof TriangleFootprint) {
                findOffset(footprint);
            }
        }

        public boolean isConstant() {
            return plane.isConstant();
        }

        /** Puts the depth at a pixel's centre, from the frame's origin, in a place. */
        public void at(double x, double y, Ranges out, int place) {
            Range depth = plane.at(x, y).plus(offset).clamp();
            out.put(place, clampedEarly == null ? depth : depth.include(clampedEarly));
        }

        private void findOffset(Footprint footprint) {
            double x = Math.abs(plane.slopeX());
            double y = Math.abs(plane.slopeY());
            if (!plane.isConstant()) {
                offset.set(Math.max(x, y) * footprint.stretch.low, Math.hypot(x, y) * footprint.stretch.high)
                        .scale(offsetFactor);
            }
            // The unit has to stay distinct throughout rasterization, which may be coarser than a deep buffer.
            double largestUnit = Math.max(
                    Allowance.OFFSET_UNIT_STEPS.value() * bits.step(),
                    Allowance.arithmetic(1) + Allowance.fixedPoint(footprint.fixedPoint));
            offset.plus(new Range()
                    .set(bits.known() ? 1 / (bits.max() + 1) : 0, largestUnit)
                    .scale(offsetUnits));
            Range moved = new Range().empty();
            for (Vertex vertex : footprint.frame.vertices()) {
                moved.include(vertex.z() + offset.low, vertex.z() + offset.high);
            }
            if ((moved.low < 0 || moved.high > 1) && (moved.low < 1 || moved.high > 0)) {
                clampedEarly = moved.clamp();
            }
        }
    }

    private static double fixedPointError(Footprint footprint) {
        double error = 0;
        for (int i = 0; i < 3 && footprint.fixedPoint.operation() != 0; i++) {
            error = Math.max(
                    error, footprint.fixedPoint.device(2, footprint.vertex(i).w()) / 2);
        }
        return error + Allowance.fixedPoint(footprint.fixedPoint);
    }
}
