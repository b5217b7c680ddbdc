package glassay.raster.scan;

import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Fraction;
import glassay.state.ContextState;
import glassay.state.StateTable;

/** Finds the pixels of lines: by the diamond-exit rule, or as rectangles when smooth or multisampled (ES 1.1 §3.4). */
final class LineScan {
    private final ScanTarget target;

    private final boolean stroked;

    private final double width;
    private final Region.Stroke stroke = new Region.Stroke();

    LineScan(ContextState state, ScanTarget target) {
        this.target = target;

        stroked = target.multisampling || state.get(StateTable.LINE_SMOOTH);

        width = Widths.ofLine(state, !stroked);
    }

    void draw(Vertex from, Vertex to) {
        long x = Subpixels.snap(from.x());
        long y = Subpixels.snap(from.y());
        long dx = Subpixels.snap(to.x()) - x;
        long dy = Subpixels.snap(to.y()) - y;
        if (dx == 0 && dy == 0) {
            return;
        }
        boolean xMajor = Math.abs(dx) >= Math.abs(dy);
        if (!stroked) {
            long shift = ((long) width - 1) * Sample.CENTER;
            x -= xMajor ? 0 : shift;
            y -= xMajor ? shift : 0;
        }
        Gradients frame = target.fragments.frame();
        frame.setOrigin(Subpixels.toPixels(x), Subpixels.toPixels(y));
        frame.setLine(from, to, Subpixels.toPixels(dx), Subpixels.toPixels(dy));
        if (!stroked) {
            for (Sample sample : target.samples) {
                target.fragments.begin(sample);
                exitDiamonds(x, y, dx, dy, xMajor);
                target.fragments.end();
            }
        } else if (target.multisampling) {
            target.regions.sample(stroke.set(Subpixels.toPixels(dx), Subpixels.toPixels(dy), width), Fraction.ONE);
        } else {
            target.regions.smooth(stroke.set(Subpixels.toPixels(dx), Subpixels.toPixels(dy), width));
        }
    }

    /**
     * At each step along the major axis the endless line crosses exactly one diamond: the one it is in at the pixels'
     * centre line. The ends only decide where to start and stop.
     */
    private void exitDiamonds(long x, long y, long dx, long dy, boolean xMajor) {
        long major = xMajor ? x : y;
        long minor = xMajor ? y : x;
        long run = xMajor ? dx : dy;
        long rise = xMajor ? dy : dx;
        int direction = Long.signum(run);
        long first = firstNotLeft(major, direction, isInDiamond(x, y));
        long stop = firstNotLeft(major + run, direction, isInDiamond(x + dx, y + dy));
        long low = limit(direction > 0 ? first : stop + 1, xMajor);
        long high = limit(direction > 0 ? stop : first + 1, xMajor);
        // Moved by (-ε, -ε²), a line through the tips of two diamonds takes the lower, unless it is x-major and rises.
        int tie = xMajor && rise * direction > 0 ? 0 : 1;

        for (long step = low; step < high; step++) {
            long along = step * Sample.SUBPIXELS + Sample.CENTER - major;
            long lowest = Subpixels.floor(minor + Math.floorDiv(along * rise * direction - tie, Math.abs(run)));
            int end = limit(lowest + (long) width, !xMajor);
            for (int across = limit(lowest, !xMajor); across < end; across++) {
                if (xMajor) {
                    target.fragments.pixel((int) step, across, (int) step, (int) lowest, Fraction.ONE);
                } else {
                    target.fragments.pixel(across, (int) step, (int) lowest, (int) step, Fraction.ONE);
                }
            }
        }
    }

    private int limit(long coordinate, boolean isX) {
        return isX ? target.bounds.limitX(coordinate) : target.bounds.limitY(coordinate);
    }

    /** The first step whose diamond the line has not yet left when it is at a position. */
    private static long firstNotLeft(long position, int direction, boolean inDiamond) {
        boolean pastCenter = (fromCenter(position) > 0) == (direction > 0);
        return Subpixels.floor(position - 1) + (pastCenter && !inDiamond ? direction : 0);
    }

    /** Whether a point is in a diamond after it has been moved by (-ε, -ε²). */
    private static boolean isInDiamond(long x, long y) {
        long distance = Math.abs(fromCenter(x)) + Math.abs(fromCenter(y));
        return distance < Sample.CENTER || (distance == Sample.CENTER && fromCenter(x) > 0);
    }

    /** From -127 to 128: the move puts a point on a pixel boundary into the lower pixel. */
    private static long fromCenter(long position) {
        return ((position - 1) & (Sample.SUBPIXELS - 1)) + 1 - Sample.CENTER;
    }
}
