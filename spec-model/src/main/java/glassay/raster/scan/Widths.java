package glassay.raster.scan;

import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.StateTable;

/** The implementation's range of point sizes or line widths (ES 1.1 table 6.21). */
public record Widths(double least, double most) {
    /** Keeps arithmetic on widths far from overflow, whatever an implementation claims. */
    private static final double CEILING = 1 << 15;

    public static Widths of(ContextState state, Limit range) {
        return new Widths(
                state.capabilities().limit(range, 0),
                Math.min(CEILING, state.capabilities().limit(range, 1)));
    }

    /** The range for round points, or else for square ones. Sprites have at least the sizes of round ones (§3.3.1). */
    public static Widths ofPoints(ContextState state, boolean round) {
        Widths smooth = of(state, Limit.SMOOTH_POINT_SIZE_RANGE);
        Widths aliased = of(state, Limit.ALIASED_POINT_SIZE_RANGE);
        if (round || !state.get(StateTable.POINT_SPRITE)) {
            return round ? smooth : aliased;
        }
        return new Widths(
                Math.min(smooth.least, aliased.least),
                state.capabilities().choices().clampsSprites() ? smooth.most : Math.max(smooth.most, aliased.most));
    }

    /** The width that lines are drawn with. */
    public static double ofLine(ContextState state, boolean aliased) {
        double asked = state.get(StateTable.LINE_WIDTH);
        return aliased
                ? of(state, Limit.ALIASED_LINE_WIDTH_RANGE).whole(asked)
                : of(state, Limit.SMOOTH_LINE_WIDTH_RANGE).limit(asked);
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
