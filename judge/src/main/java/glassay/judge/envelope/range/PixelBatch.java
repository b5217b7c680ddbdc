package glassay.judge.envelope.range;

import glassay.raster.fragment.Gradients;

/**
 * Distinct pixels that go through the stages together, as runs within rows. A run has a place in the stages for each of
 * its pixels, or one for all if they get the same result.
 */
public final class PixelBatch {
    /** Long enough to hide the cost of starting a loop, short enough to stay in the first-level cache. */
    public static final int CAPACITY = 128;

    public final int[] columns = new int[CAPACITY];
    public final int[] rows = new int[CAPACITY];
    public final int[] lengths = new int[CAPACITY];
    public final int[] places = new int[CAPACITY];
    public int runs;

    /** The places of all runs. */
    public int count;

    /** Adds adjacent pixels as far as there is room, and returns how many those are. */
    public int add(int column, int row, int length, boolean alike) {
        if (alike || !continues(column, row)) {
            columns[runs] = column;
            rows[runs] = row;
            lengths[runs] = 0;
            places[runs++] = 0;
        }
        int taken = alike ? 1 : Math.min(length, CAPACITY - count);
        int added = alike ? length : taken;
        lengths[runs - 1] += added;
        places[runs - 1] += taken;
        count += taken;
        return added;
    }

    private boolean continues(int column, int row) {
        int last = runs - 1;
        return runs > 0
                && rows[last] == row
                && columns[last] + lengths[last] == column
                && places[last] == lengths[last];
    }

    public PixelBatch clear() {
        runs = 0;
        count = 0;
        return this;
    }

    public void measure(Gradients frame, PixelCenters out) {
        out.clear();
        for (int run = 0; run < runs; run++) {
            double y = rows[run] + 0.5 - frame.originY();
            int first = out.count;
            for (int i = 0; i < places[run]; i++) {
                out.add(columns[run] + i + 0.5 - frame.originX(), y, first + i);
            }
            out.across.include(out.x[first], out.x[out.count - 1]);
            out.up.include(y, y);
        }
    }
}
