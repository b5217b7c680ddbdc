package glassay.judge.picture;

import glassay.raster.geometry.PrimitiveSink;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Bounds;
import glassay.state.ContextState;
import glassay.state.StateTable;
import java.util.BitSet;

/** The pixels that a draw can reach in any legal implementation: those of a generous box around each primitive. */
final class DrawCoverage implements PrimitiveSink {
    /** More than snapping, samples and antialiasing together can add to an edge. */
    private static final int MARGIN = 3;

    private final ContextState state;
    private final Bounds drawable;
    private final BitSet pixels = new BitSet();

    DrawCoverage(ContextState state) {
        this.state = state;
        drawable = Bounds.drawable(state, state.drawTarget());
    }

    /** Every pixel of the draw target that passes the scissor test. */
    static BitSet everywhere(ContextState state) {
        DrawCoverage coverage = new DrawCoverage(state);
        coverage.box(0, 0, state.drawTarget().width(), state.drawTarget().height());
        return coverage.pixels;
    }

    /** By their positions in the draw target, bottom row first. */
    BitSet pixels() {
        return pixels;
    }

    @Override
    public void point(Vertex vertex, double size) {
        around(Math.max(size, state.get(StateTable.POINT_FADE_THRESHOLD)), vertex, vertex, vertex);
    }

    @Override
    public void line(Vertex from, Vertex to) {
        around(state.get(StateTable.LINE_WIDTH), from, to, to);
    }

    @Override
    public void triangle(Vertex a, Vertex b, Vertex c) {
        around(0, a, b, c);
    }

    void box(double left, double bottom, double right, double top) {
        int width = state.drawTarget().width();
        int from = drawable.limitX((long) (left - MARGIN));
        int to = drawable.limitX((long) Math.ceil(right + MARGIN));
        int end = drawable.limitY((long) Math.ceil(top + MARGIN));
        for (int y = drawable.limitY((long) (bottom - MARGIN)); y < end; y++) {
            pixels.set(y * width + from, y * width + to);
        }
    }

    private void around(double width, Vertex a, Vertex b, Vertex c) {
        box(
                Math.min(a.x(), Math.min(b.x(), c.x())) - width / 2,
                Math.min(a.y(), Math.min(b.y(), c.y())) - width / 2,
                Math.max(a.x(), Math.max(b.x(), c.x())) + width / 2,
                Math.max(a.y(), Math.max(b.y(), c.y())) + width / 2);
    }
}
