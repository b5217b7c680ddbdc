package glassay.raster.scan;

import glassay.state.ContextState;
import glassay.state.StateTable;

/** What the state makes of every point of a draw (ES 1.1 §3.3). */
public record PointShape(boolean sprite, boolean round, Widths widths, double fadeThreshold) {
    public static PointShape of(ContextState state, boolean multisampling) {
        boolean sprite = state.get(StateTable.POINT_SPRITE);
        boolean round = !sprite && (multisampling || state.get(StateTable.POINT_SMOOTH));
        boolean fades = multisampling && state.capabilities().choices().fadesPoints();
        return new PointShape(
                sprite, round, Widths.ofPoints(state, round), fades ? state.get(StateTable.POINT_FADE_THRESHOLD) : 0);
    }

    public double width(double size) {
        return widths.limit(Math.max(widths.limit(size), fadeThreshold));
    }

    /** What multiplies the alpha of a point below the threshold, and 1 for any other. */
    public double fade(double size) {
        double derived = widths.limit(size);
        return derived < fadeThreshold ? derived * derived / (fadeThreshold * fadeThreshold) : 1;
    }
}
