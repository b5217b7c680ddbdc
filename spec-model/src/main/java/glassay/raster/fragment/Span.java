package glassay.raster.fragment;

import java.util.stream.IntStream;

/** Fragments on their way through the stages, in drawing order. They may come from many rows and many primitives. */
final class Span {
    /** The address of a fragment that has failed a test. */
    static final int DISCARDED = -1;

    /** From this length on, moving a row as a block is quicker than moving its pixels. */
    static final int LONG_ROW = 16;

    /** Each place's own number. The compiler vectorises a loop that reads it, but not one that counts. */
    private static final int[] PLACES = IntStream.range(0, Scratch.LENGTH).toArray();

    private static final float[] FLOAT_PLACES = new float[Scratch.LENGTH];

    static {
        for (int place : PLACES) {
            FLOAT_PLACES[place] = place;
        }
    }

    /** The index of the fragment's sample in every buffer of the target. */
    final int[] address;

    /** How far the sample is from the origin of its primitive's {@link Gradients}, in pixels. */
    final float[] x;

    final float[] y;
    final int[] depth;
    final int[] coverage;

    /** Where each row of adjacent addresses ends, as long as they are few enough to be long. */
    private final int[] rowEnds = new int[Scratch.LENGTH / LONG_ROW];

    private int rows;

    Span(Scratch scratch) {
        address = scratch.ints();
        x = scratch.floats();
        y = scratch.floats();
        depth = scratch.ints();
        coverage = scratch.ints();
    }

    /** Puts adjacent pixels of a row at some places, from an address and from an offset rightwards. */
    void put(int from, int to, int firstAddress, float firstX, float rowY) {
        int addressAtZero = firstAddress - from;
        // Offsets are multiples of 1/256 below 65536, so they are exact, and so are these sums.
        float xAtZero = firstX - from;
        // Lines and tiny triangles have rows of one pixel, which should not pay for starting a loop.
        if (to == from + 1) {
            address[from] = firstAddress;
            x[from] = firstX;
            y[from] = rowY;
        } else {
            for (int i = from; i < to; i++) {
                address[i] = addressAtZero + PLACES[i];
                x[i] = xAtZero + FLOAT_PLACES[i];
                y[i] = rowY;
            }
        }
        if (rows < rowEnds.length) {
            rowEnds[rows] = to;
        }
        rows++;
    }

    /** Starts again, after the stages have run. */
    void clear() {
        rows = 0;
    }

    /** Notes that fragments may be missing from the rows. */
    void breakRows() {
        rows = rowEnds.length + 1;
    }

    /** Reads each fragment's value of a buffer. That of a discarded one is arbitrary. */
    void gather(int[] buffer, int[] out, int count) {
        if (hasLongRows(count)) {
            for (int row = 0, from = 0; row < rows; from = rowEnds[row++]) {
                System.arraycopy(buffer, address[from], out, from, rowEnds[row] - from);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            if (address[i] >= 0) {
                out[i] = buffer[address[i]];
            }
        }
    }

    /** The reverse of {@link #gather}, which leaves out discarded fragments. */
    void scatter(int[] values, int[] buffer, int count) {
        if (hasLongRows(count)) {
            for (int row = 0, from = 0; row < rows; from = rowEnds[row++]) {
                System.arraycopy(values, from, buffer, address[from], rowEnds[row] - from);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            if (address[i] >= 0) {
                buffer[address[i]] = values[i];
            }
        }
    }

    private boolean hasLongRows(int count) {
        return rows * LONG_ROW <= count;
    }
}
