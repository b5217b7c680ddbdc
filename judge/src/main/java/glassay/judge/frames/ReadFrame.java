package glassay.judge.frames;

import glassay.raster.pixel.Rgba;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Pixels that were read from the origin of the window.
 *
 * @param colors {@link Rgba} colours, bottom row first
 * @param tolerance how many 8-bit steps the read may have moved each component by
 */
@SuppressWarnings("ArrayRecordComponent")
public record ReadFrame(int width, int[] colors, int tolerance) {
    /**
     * The green that each fragment adds to black in a frame that counts them. Neither the binding's 16 steps nor a shallow
     * buffer can turn one count into another.
     */
    public static final int HIT = 96;

    /** A pixel, by its lower left corner. */
    public record Pixel(int x, int y) {
        @Override
        public String toString() {
            return "pixel (" + x + ", " + y + ")";
        }
    }

    Stream<Pixel> pixels() {
        return IntStream.range(0, colors.length).mapToObj(index -> new Pixel(index % width, index / width));
    }

    int color(Pixel pixel) {
        return colors[pixel.y * width + pixel.x];
    }

    int green(Pixel pixel) {
        return Rgba.component(color(pixel), 1);
    }

    /** How many fragments a pixel got: 0, 1, 2, or 3 for more. */
    int hits(Pixel pixel) {
        return (green(pixel) + HIT / 2) / HIT;
    }

    /** The pixel of each fragment. */
    List<Pixel> fragments() {
        return pixels().flatMap(pixel -> Collections.nCopies(hits(pixel), pixel).stream())
                .toList();
    }
}
