package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.VariantVertices;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Unsigned;
import glassay.raster.table.ActiveUnit;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.image.Channel;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/** Scans primitives as a {@link Variant} does. Where it has a rule of its own, it tests one pixel at a time. */
final class VariantScanConverter extends ScanConverter {
    private final Variant variant;
    private final ContextState state;
    private final List<ActiveUnit> units;
    private final ScanTarget target;

    /** In subpixels. */
    private record Corner(long x, long y) {
        static Corner of(Vertex vertex) {
            return new Corner(Subpixels.snap(vertex.x()), Subpixels.snap(vertex.y()));
        }

        Corner minus(Corner other) {
            return new Corner(x - other.x, y - other.y);
        }

        long cross(Corner other) {
            return x * other.y - y * other.x;
        }
    }

    VariantScanConverter(Variant variant, ContextState state, List<ActiveUnit> units, ScanTarget target) {
        super(state, units, target);
        this.variant = variant;
        this.state = state;
        this.units = units;
        this.target = target;
    }

    @Override
    public void point(Vertex vertex, double size) {
        Widths widths = Widths.ofPoints(state, false);
        int whole = widths.whole(size);
        boolean fades = target.multisampling
                && state.capabilities().choices().fadesPoints()
                && Math.min(size, whole) < state.get(POINT_FADE_THRESHOLD);
        super.point(
                altered(vertex),
                variant.has(Deviation.WHOLE_SPRITES) && state.get(POINT_SPRITE) && !fades ? whole : size);
    }

    @Override
    public void line(Vertex from, Vertex to) {
        if (variant.has(Deviation.STEPPED_LINES) && !target.multisampling && !state.get(LINE_SMOOTH)) {
            step(altered(from), altered(to));
        } else {
            super.line(altered(from), altered(to));
        }
    }

    @Override
    public void triangle(Vertex a, Vertex b, Vertex c) {
        if (variant.has(Deviation.TOP_RIGHT_FILL)
                || (variant.has(Deviation.OFFSET_BY_LARGER_SLOPE) && state.get(POLYGON_OFFSET_FILL))) {
            fill(altered(a), altered(b), altered(c));
        } else {
            super.triangle(altered(a), altered(b), altered(c));
        }
    }

    private Vertex altered(Vertex vertex) {
        return VariantVertices.of(
                variant, units, state.capabilities().isCommonLite() ? VariantVertices.inFixedPoint(vertex) : vertex);
    }

    private void step(Vertex from, Vertex to) {
        Corner start = Corner.of(from);
        Corner along = Corner.of(to).minus(start);
        boolean xMajor = Math.abs(along.x) >= Math.abs(along.y);
        long run = xMajor ? along.x : along.y;
        if (run == 0) {
            return;
        }
        int width = Widths.of(state, Limit.ALIASED_LINE_WIDTH_RANGE).whole(state.get(LINE_WIDTH));
        long major = xMajor ? start.x : start.y;
        long minor = (xMajor ? start.y : start.x) - (width - 1L) * Sample.CENTER;
        int direction = Long.signum(run);
        long rise = (xMajor ? along.y : along.x) * direction;
        Gradients frame = target.fragments.frame();
        frame.setOrigin(Subpixels.toPixels(xMajor ? major : minor), Subpixels.toPixels(xMajor ? minor : major));
        frame.setLine(from, to, Subpixels.toPixels(along.x), Subpixels.toPixels(along.y));
        long end = Subpixels.ceiling(Math.max(major, major + run) - Sample.CENTER);
        for (Sample sample : target.samples) {
            target.fragments.begin(sample);
            for (int step = (int) Subpixels.ceiling(Math.min(major, major + run) - Sample.CENTER); step < end; step++) {
                long entry = (step + (direction > 0 ? 0L : 1L)) * Sample.SUBPIXELS - major;
                int lowest = (int) Subpixels.floor(
                        minor + Math.floorDiv(entry * rise - (xMajor && rise > 0 ? 0 : 1), Math.abs(run)));
                for (int across = lowest; across < lowest + width; across++) {
                    pixel(
                            xMajor ? step : across,
                            xMajor ? across : step,
                            xMajor ? step : lowest,
                            xMajor ? lowest : step);
                }
            }
            target.fragments.end();
        }
    }

    private void pixel(int x, int y, int dataX, int dataY) {
        Bounds bounds = target.bounds;
        if (x >= bounds.left() && x < bounds.right() && y >= bounds.bottom() && y < bounds.top()) {
            target.fragments.pixel(x, y, dataX, dataY, Fraction.ONE);
        }
    }

    private void fill(Vertex a, Vertex b, Vertex c) {
        Corner first = Corner.of(a);
        Corner toB = Corner.of(b).minus(first);
        Corner toC = Corner.of(c).minus(first);
        if (toB.cross(toC) == 0) {
            return;
        }
        Gradients frame = target.fragments.frame();
        frame.setOrigin(Subpixels.toPixels(first.x), Subpixels.toPixels(first.y));
        frame.setTriangle(
                a,
                b,
                c,
                Subpixels.toPixels(toB.x),
                Subpixels.toPixels(toB.y),
                Subpixels.toPixels(toC.x),
                Subpixels.toPixels(toC.y));
        if (state.get(POLYGON_OFFSET_FILL)) {
            offset(frame, Math.abs(frame.slopeX(a.z(), b.z(), c.z())), Math.abs(frame.slopeY(a.z(), b.z(), c.z())));
        }
        Corner second = Corner.of(toB.cross(toC) > 0 ? b : c);
        Corner third = Corner.of(toB.cross(toC) > 0 ? c : b);
        LongSummaryStatistics xs =
                LongStream.of(first.x, second.x, third.x).map(Subpixels::floor).summaryStatistics();
        LongSummaryStatistics ys =
                LongStream.of(first.y, second.y, third.y).map(Subpixels::floor).summaryStatistics();
        for (Sample sample : target.samples) {
            target.fragments.begin(sample);
            for (int y = target.bounds.limitY(ys.getMin() - 1); y < target.bounds.limitY(ys.getMax() + 1); y++) {
                for (int x = target.bounds.limitX(xs.getMin() - 1); x < target.bounds.limitX(xs.getMax() + 1); x++) {
                    Corner at = new Corner(
                            (long) x * Sample.SUBPIXELS + sample.x(), (long) y * Sample.SUBPIXELS + sample.y());
                    if (isInside(first, second, at) && isInside(second, third, at) && isInside(third, first, at)) {
                        pixel(x, y, x, y);
                    }
                }
            }
            target.fragments.end();
        }
    }

    private void offset(Gradients frame, double slopeX, double slopeY) {
        double slope =
                variant.has(Deviation.OFFSET_BY_LARGER_SLOPE) ? Math.max(slopeX, slopeY) : Math.hypot(slopeX, slopeY);
        double steps = Math.max(1, Unsigned.max(target.buffers, Channel.DEPTH));
        frame.offsetDepth(0, state.get(POLYGON_OFFSET_FACTOR) * slope + state.get(POLYGON_OFFSET_UNITS) / steps);
    }

    /** Whether a sample is on the inner side of an edge that runs counterclockwise. */
    private boolean isInside(Corner from, Corner to, Corner sample) {
        long dx = to.x - from.x;
        long dy = to.y - from.y;
        long side = dx * (sample.y - from.y) - dy * (sample.x - from.x);
        return side == 0 ? (dy == 0 ? dx < 0 : dy > 0) == variant.has(Deviation.TOP_RIGHT_FILL) : side > 0;
    }
}
