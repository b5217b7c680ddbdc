package glassay.envelope;

import java.util.Arrays;

/** A range for each pixel of a {@link Batch}. */
final class Ranges {
    private final double[] ends = new double[2 * Batch.CAPACITY];

    static Ranges[] several(int count) {
        Ranges[] ranges = new Ranges[count];
        Arrays.setAll(ranges, unused -> new Ranges());
        return ranges;
    }

    /** A copy, which the compiler keeps in registers as long as it does not outlive the loop's body. */
    Range get(int pixel) {
        return new Range().set(ends[2 * pixel], ends[2 * pixel + 1]);
    }

    void put(int pixel, Range range) {
        ends[2 * pixel] = range.low;
        ends[2 * pixel + 1] = range.high;
    }

    void include(int pixel, Range range) {
        put(pixel, get(pixel).include(range));
    }

    void fill(int count, Range range) {
        for (int i = 0; i < count; i++) {
            put(i, range);
        }
    }
}
