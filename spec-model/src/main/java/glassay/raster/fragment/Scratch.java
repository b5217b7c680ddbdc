package glassay.raster.fragment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The arrays that stages work on, each with a place for every fragment of a span. They are reused from draw to draw. */
public final class Scratch {
    /** Long enough to hide the cost of starting a loop, short enough for a span to stay in the first-level cache. */
    static final int LENGTH = 512;

    private final List<int[]> ints = new ArrayList<>();
    private final List<float[]> floats = new ArrayList<>();
    private int usedInts;
    private int usedFloats;

    /** Takes every array back. */
    void reset() {
        usedInts = 0;
        usedFloats = 0;
    }

    /** An array whose contents are left over from earlier. */
    int[] ints() {
        if (usedInts == ints.size()) {
            ints.add(new int[LENGTH]);
        }
        return ints.get(usedInts++);
    }

    float[] floats() {
        if (usedFloats == floats.size()) {
            floats.add(new float[LENGTH]);
        }
        return floats.get(usedFloats++);
    }

    /** An array for each of red, green, blue and alpha. */
    int[][] color() {
        return new int[][] {ints(), ints(), ints(), ints()};
    }

    int[] constant(int value) {
        int[] array = ints();
        Arrays.fill(array, value);
        return array;
    }
}
