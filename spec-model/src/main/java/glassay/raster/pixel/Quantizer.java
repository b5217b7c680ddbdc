package glassay.raster.pixel;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Turns {@link Fraction}s into the bytes that a colour image stores for them (ES 1.1 §4.1.8). */
public record Quantizer(List<Component> components) {
    /** A 4 x 4 Bayer matrix, bottom row first. */
    private static final int[] DITHER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    /**
     * Rounds down to one of {@code max + 1} levels, without a table or a branch so that a loop over it is vectorised.
     *
     * @param bias what is added first, as a fraction of a level
     * @param dithered all ones if a pixel's threshold is added too, or else 0
     * @param byteStep the distance between two levels' bytes, in units of 2<sup>-16</sup>
     */
    public record Component(int max, int bias, int dithered, int byteStep) {
        public static Component of(int max, int bias, boolean dithered) {
            return new Component(max, bias, dithered ? -1 : 0, Rgba.rescale(1 << 16, max, 255));
        }

        public int toByte(int fraction, int threshold) {
            int level = (fraction * max + bias + (threshold & dithered)) >> Fraction.BITS;
            return ((level & ~(level >> 31)) * byteStep + (1 << 15)) >> 16;
        }
    }

    public static Quantizer dithering(ColorDepth depth) {
        return of(depth, max -> Component.of(max, max == 255 ? Fraction.HALF : 0, max != 255));
    }

    public static Quantizer of(ColorDepth depth, IntFunction<Component> byHighestLevel) {
        return new Quantizer(IntStream.range(0, 4)
                .map(depth::highestLevel)
                .mapToObj(byHighestLevel)
                .toList());
    }

    /** What dithering adds at a pixel, as a fraction of a level. */
    public static int threshold(int x, int y) {
        return (2 * DITHER[4 * (y & 3) + (x & 3)] + 1) * (Fraction.ONE / 32);
    }
}
