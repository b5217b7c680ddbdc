package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The arrays that stages work on, each with a place for every fragment of a span. They are reused from draw to draw. */
public final class Scratch {
    /** Long enough to hide the cost of starting a loop, short enough for a span to stay in the first-level cache. */
    static final int LENGTH = 512;

    /** Fractions that are 0 and 1 for every fragment. They are known by their identity, so that stages can be left out. */
    static final int[] ZEROS = new int[LENGTH];

    static final int[] ONES =
            IntStream.generate(() -> Fraction.ONE).limit(LENGTH).toArray();

    private final Pool<int[]> ints = new Pool<>(() -> new int[LENGTH]);
    private final Pool<float[]> floats = new Pool<>(() -> new float[LENGTH]);
    private final Pool<int[]> cells = new Pool<>(() -> new int[TexelFetch.PLANES * LENGTH]);

    /** Takes every array back. */
    void reset() {
        ints.reset();
        floats.reset();
        cells.reset();
    }

    /** An array whose contents are left over from earlier. */
    int[] ints() {
        return ints.take();
    }

    float[] floats() {
        return floats.take();
    }

    /** The room of a {@link TexelFetch}. */
    int[] cells() {
        return cells.take();
    }

    /** An array for each of red, green, blue and alpha. */
    int[][] color() {
        return new int[][] {ints(), ints(), ints(), ints()};
    }

    /** An array that is not to be written. */
    int[] constant(int value) {
        if (value == 0 || value == Fraction.ONE) {
            return value == 0 ? ZEROS : ONES;
        }
        int[] array = ints();
        Arrays.fill(array, value);
        return array;
    }
}
