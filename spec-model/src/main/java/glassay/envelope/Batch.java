package glassay.envelope;

import glassay.raster.fragment.Frame;

/**
 * Distinct pixels that go through the stages together. Each stage is a loop over them, which keeps what it knows of the
 * primitive and the state in registers.
 */
final class Batch {
    static final int CAPACITY = 64;

    final int[] columns = new int[CAPACITY];
    final int[] rows = new int[CAPACITY];

    /** How many pixels, from this one rightwards, get the same result. */
    final int[] lengths = new int[CAPACITY];

    /** The pixel's centre, from the origin of the frame that was last given to {@link #measureFrom}. */
    final double[] x = new double[CAPACITY];

    final double[] y = new double[CAPACITY];

    int count;

    /** Adds a run of pixels, and says whether there is room for another. */
    boolean add(int column, int row, int length) {
        columns[count] = column;
        rows[count] = row;
        lengths[count] = length;
        return ++count < CAPACITY;
    }

    /** The first pixel after one that is in another row. */
    int endOfRow(int first) {
        int end = first + 1;
        while (end < count && rows[end] == rows[first]) {
            end++;
        }
        return end;
    }

    void measureFrom(Frame frame) {
        for (int i = 0; i < count; i++) {
            x[i] = columns[i] + 0.5 - frame.originX();
            y[i] = rows[i] + 0.5 - frame.originY();
        }
    }
}
