package glassay.raster.pixel;

import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.RenderTarget;
import glassay.state.value.Box;

/** The pixels from ({@code left}, {@code bottom}) up to but excluding ({@code right}, {@code top}). */
public record Bounds(int left, int bottom, int right, int top) {
    /** The part of a box that lies in an image of some size. */
    public static Bounds within(Box box, int width, int height) {
        int left = limit(box.x(), 0, width);
        int bottom = limit(box.y(), 0, height);
        return new Bounds(
                left,
                bottom,
                limit((long) box.x() + box.width(), left, width),
                limit((long) box.y() + box.height(), bottom, height));
    }

    /** The pixels of the draw target that pass the scissor test (ES 1.1 §4.1.2). */
    public static Bounds drawable(ContextState state, RenderTarget target) {
        return state.get(StateTable.SCISSOR_TEST)
                ? within(state.get(StateTable.SCISSOR_BOX), target.width(), target.height())
                : new Bounds(0, 0, target.width(), target.height());
    }

    public int width() {
        return right - left;
    }

    public boolean isEmpty() {
        return left == right || bottom == top;
    }

    /** The nearest column from {@code left} to {@code right}. */
    public int limitX(long x) {
        return limit(x, left, right);
    }

    /** The nearest row from {@code bottom} to {@code top}. */
    public int limitY(long y) {
        return limit(y, bottom, top);
    }

    private static int limit(long value, int low, int high) {
        return (int) Math.max(low, Math.min(high, value));
    }
}
