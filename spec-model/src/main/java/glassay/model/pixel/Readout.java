package glassay.model.pixel;

import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The pixels of one read beside what was allowed. Each array holds {@link Rgba} colours, bottom row first.
 *
 * @param area the pixels that lie in the framebuffer, in window coordinates
 * @param tolerance how many 8-bit steps beyond {@code low} and {@code high} are a warning rather than a failure
 */
@SuppressWarnings("ArrayRecordComponent")
public record Readout(Box area, int[] reference, int[] observed, int[] low, int[] high, int tolerance) {
    /** The position in the arrays of a pixel in window coordinates. */
    public int index(int x, int y) {
        return (y - area.y()) * area.width() + x - area.x();
    }

    /** The positions of the pixels of a box, as far as it lies in the area. */
    public IntStream within(Box box) {
        Bounds part = Bounds.within(
                new Box(box.x() - area.x(), box.y() - area.y(), box.width(), box.height()),
                area.width(),
                area.height());
        return IntStream.range(part.bottom(), part.top())
                .flatMap(y -> IntStream.range(y * area.width() + part.left(), y * area.width() + part.right()));
    }

    /** By how many 8-bit steps a colour, in its worst component, lies outside what a pixel is allowed. */
    public int excess(int index, int color) {
        int excess = 0;
        for (int channel = 0; channel < 4; channel++) {
            excess = Math.max(excess, excess(index, color, channel));
        }
        return excess;
    }

    /** The same for one component. */
    public int excess(int index, int color, int channel) {
        int value = Rgba.component(color, channel);
        return Math.max(
                0, Math.max(Rgba.component(low[index], channel) - value, value - Rgba.component(high[index], channel)));
    }

    public int excess(int index) {
        return excess(index, observed[index]);
    }

    /** The most that any observed pixel lies outside its limits. */
    public int largestExcess() {
        int largest = 0;
        for (int index = 0; index < observed.length; index++) {
            if (observed[index] != low[index]) {
                largest = Math.max(largest, excess(index));
            }
        }
        return largest;
    }

    /** Of some pixels, the first that lies furthest outside its limits, if any lies outside. */
    public OptionalInt worst(IntStream pixels) {
        return pixels.filter(index -> excess(index) > 0)
                .reduce((one, other) -> excess(other) > excess(one) ? other : one);
    }

    /** What a pixel is allowed, such as {@code pixel (3, 0) as (0, 127..128, 255, 255)}. */
    public String allowed(int index) {
        return text(index, low[index], high[index]);
    }

    /** What a pixel was seen to be, in the same words. */
    public String seen(int index) {
        return text(index, observed[index], observed[index]);
    }

    private String text(int index, int from, int to) {
        String place =
                "pixel (" + (area.x() + index % area.width()) + ", " + (area.y() + index / area.width()) + ") as (";
        return IntStream.range(0, 4)
                .mapToObj(channel -> Rgba.component(from, channel)
                        + (Rgba.component(from ^ to, channel) == 0 ? "" : ".." + Rgba.component(to, channel)))
                .collect(Collectors.joining(", ", place, ")"));
    }
}
