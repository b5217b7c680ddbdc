package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Allowance;
import glassay.raster.fragment.Sample;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.value.Box;

/**
 * How many pixels, along each axis, things may lie from their ideal places.
 *
 * @param vertex for a vertex, through arithmetic and subpixel precision
 * @param sample for a sample, from the centre of its pixel
 */
record PositionError(double vertex, double sample) {
    static PositionError of(ContextState state) {
        Box viewport = state.get(StateTable.VIEWPORT);
        double extent = Math.max(
                Math.abs((double) viewport.x()) + viewport.width(),
                Math.abs((double) viewport.y()) + viewport.height());
        return new PositionError(
                Math.scalb(
                                Allowance.SNAP_SUBPIXELS.value(),
                                -state.capabilities().limit(Limit.SUBPIXEL_BITS))
                        + Allowance.arithmetic(extent),
                Sample.isMultisampling(state, state.drawTarget()) ? Allowance.SAMPLE_REACH.value() : 0);
    }

    double total() {
        return vertex + sample;
    }

    /** The uncertainty, in any direction, of the edge of a round or slanting shape, which may be antialiased. */
    double around(boolean smooth) {
        return Math.sqrt(2) * (total() + (smooth ? 0.5 : 0))
                + (smooth || sample > 0 ? Allowance.SMOOTH_MARGIN.value() : 0);
    }
}
