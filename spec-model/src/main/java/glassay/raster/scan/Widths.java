package glassay.raster.scan;

import glassay.state.ContextState;
import glassay.state.Limit;

/** The implementation's range of point sizes or line widths (ES 1.1 table 6.21). */
public record Widths(double least, double most) {
    /** Keeps arithmetic on widths far from overflow, whatever an implementation claims. */
    private static final double CEILING = 1 << 15;

    public static Widths of(ContextState state, Limit range) {
        return new Widths(
                state.profile().limit(range, 0),
                Math.min(CEILING, state.profile().limit(range, 1)));
    }

    /** The nearest supported width. NaN becomes the least. */
    public double limit(double width) {
        return width > least ? Math.min(width, most) : least;
    }

    /** The width in whole pixels, as aliased points and lines have it. */
    public int whole(double width) {
        return Math.max(1, (int) limit(Math.floor(width + 0.5)));
    }
}
