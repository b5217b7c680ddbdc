package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Fragments;
import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Unsigned;
import glassay.state.ContextState;
import glassay.state.image.Channel;

/** Finds a triangle's pixels in exact integer arithmetic. A sample on a left or a bottom edge is inside (ES 1.1 §3.5.1). */
final class TriangleScan {

    private final Fragments fragments;
    private final Bounds bounds;
    private final Sample[] samples;
    private final boolean offset;
    private final double offsetFactor;
    private final double offsetConstant;

    private final Edge longEdge = new Edge();
    private final Edge shortEdge = new Edge();

    /** Steps up an edge, giving for each row the first column whose sample is on it or to its right. */
    private static final class Edge {
        long column;
        private long remainder;
        private long divisor;
        private long columnStep;
        private long remainderStep;

        /** The ends are relative to the sample of pixel (0, 0). */
        void start(long x0, long y0, long x1, long y1, int row) {
            long dx = x1 - x0;
            long dy = y1 - y0;
            long whole = Subpixels.floor(x0);
            divisor = dy * Sample.SUBPIXELS;
            long dividend =
                    (x0 - whole * Sample.SUBPIXELS) * dy + ((long) row * Sample.SUBPIXELS - y0) * dx + divisor - 1;
            long quotient = Math.floorDiv(dividend, divisor);
            column = whole + quotient;
            remainder = dividend - quotient * divisor;
            columnStep = Math.floorDiv(dx, dy);
            remainderStep = (dx - columnStep * dy) * Sample.SUBPIXELS;
        }

        void step() {
            remainder += remainderStep - divisor;
            long noCarry = remainder >> 63;
            remainder += divisor & noCarry;
            column += columnStep + 1 + noCarry;
        }
    }

    TriangleScan(ContextState state, ScanTarget target) {

        fragments = target.fragments;
        bounds = target.bounds;
        samples = target.samples;
        offset = state.get(POLYGON_OFFSET_FILL);
        offsetFactor = state.get(POLYGON_OFFSET_FACTOR);
        offsetConstant =
                (double) state.get(POLYGON_OFFSET_UNITS) / Math.max(1, Unsigned.max(target.buffers, Channel.DEPTH));
    }

    void draw(Vertex a, Vertex b, Vertex c) {
        long ax = Subpixels.snap(a.x());
        long ay = Subpixels.snap(a.y());
        long bx = Subpixels.snap(b.x());
        long by = Subpixels.snap(b.y());
        long cx = Subpixels.snap(c.x());
        long cy = Subpixels.snap(c.y());
        if ((bx - ax) * (cy - ay) == (cx - ax) * (by - ay)) {
            return;
        }
        boolean described = false;
        for (Sample sample : samples) {
            int x = sample.x();
            int y = sample.y();
            // Small triangles often lie between the samples, or in the other core's rows.
            if (!spans(ay - y, by - y, cy - y) || !spans(ax - x, bx - x, cx - x)) {
                continue;
            }
            int bottom = bounds.limitY(Subpixels.ceiling(Math.min(ay, Math.min(by, cy)) - y));
            int top = bounds.limitY(Subpixels.ceiling(Math.max(ay, Math.max(by, cy)) - y));
            if (!fragments.takesRows(bottom, top)) {
                continue;
            }
            if (!described) {
                Gradients frame = fragments.frame();
                frame.setOrigin(Subpixels.toPixels(ax), Subpixels.toPixels(ay));
                frame.setTriangle(
                        a,
                        b,
                        c,
                        Subpixels.toPixels(bx - ax),
                        Subpixels.toPixels(by - ay),
                        Subpixels.toPixels(cx - ax),
                        Subpixels.toPixels(cy - ay));
                if (offset) {
                    frame.offsetDepth(offsetFactor, offsetConstant);
                }
                described = true;
            }
            scan(sample, ax - x, ay - y, bx - x, by - y, cx - x, cy - y, bottom, top);
        }
    }

    /** Whether a line of samples passes between the least and the greatest of three coordinates. */
    private boolean spans(long a, long b, long c) {
        long first = Subpixels.ceiling(a);
        return ((first ^ Subpixels.ceiling(b)) | (first ^ Subpixels.ceiling(c))) != 0;
    }

    private void scan(Sample sample, long ax, long ay, long bx, long by, long cx, long cy, int bottom, int top) {
        long lowY = Math.min(ay, Math.min(by, cy));
        long highY = Math.max(ay, Math.max(by, cy));
        long lowX = ay == lowY ? ax : by == lowY ? bx : cx;
        long highX = ay == highY ? ax : by == highY ? bx : cx;
        long middleX = ax + bx + cx - lowX - highX;
        long middleY = ay + by + cy - lowY - highY;
        int middle = bounds.limitY(Subpixels.ceiling(middleY));
        fragments.begin(sample);
        longEdge.start(lowX, lowY, highX, highY, bottom);
        if (bottom < middle) {
            shortEdge.start(lowX, lowY, middleX, middleY, bottom);
            rows(bottom, middle);
        }
        if (middle < top) {
            shortEdge.start(middleX, middleY, highX, highY, middle);
            rows(middle, top);
        }
        fragments.end();
    }

    private void rows(int from, int to) {
        for (int y = from; y < to; y++) {
            int one = bounds.limitX(longEdge.column);
            int other = bounds.limitX(shortEdge.column);
            fragments.row(Math.min(one, other), Math.max(one, other), y, Fraction.ONE);
            longEdge.step();
            shortEdge.step();
        }
    }
}
