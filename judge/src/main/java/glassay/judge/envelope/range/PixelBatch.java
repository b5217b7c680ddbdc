package glassay.judge.envelope.range;

/**
 * Fragments that go through the stages together, as runs within rows. They may come from many primitives. A run has a place
 * in the stages for each of its pixels, or one for all if they get the same result. A run of no length is an alternative to
 * the fragment that follows it; apart from that, no pixel occurs twice.
 */
public final class PixelBatch {
    /** Long enough to hide the cost of starting a loop, short enough to stay in the first-level cache. */
    public static final int CAPACITY = 128;

    public final int[] columns = new int[CAPACITY];
    public final int[] rows = new int[CAPACITY];
    public final int[] lengths = new int[CAPACITY];
    public final int[] places = new int[CAPACITY];
    public int runs;

    /** For each place: the centre of its pixel, its primitive's position in the draw, and whether that covers it. */
    public final double[] x = new double[CAPACITY];

    public final double[] y = new double[CAPACITY];
    public final int[] primitives = new int[CAPACITY];
    public final Possibilities covered = new Possibilities();

    /** The places of all runs. */
    public int count;

    public Extent extent = Extent.WHOLE;

    private PixelSet taken = new PixelSet(0, 0);

    /** Starts on an image. */
    public void begin(int width, int height) {
        if (!taken.spans(width, height)) {
            taken = new PixelSet(width, height);
        }
    }

    /** Whether any of some adjacent pixels is in the batch. */
    public boolean holds(int left, int right, int row) {
        return taken.next(left, right, row) < right;
    }

    /** Adds adjacent pixels as far as there is room, and returns how many those are. */
    public int add(int column, int row, int length, int primitive, Possibility coverage) {
        int added = Math.min(length, CAPACITY - count);
        if (!continues(column, row)) {
            start(column, row);
        }
        extend(added, added, primitive, coverage);
        return added;
    }

    /** Adds adjacent pixels that all get the same certain result, or with none an alternative. */
    public void addAlike(int column, int row, int length, int primitive) {
        start(column, row);
        extend(length, 1, primitive, Possibility.MUST);
    }

    public void clear() {
        for (int run = 0; run < runs; run++) {
            taken.flip(columns[run], columns[run] + lengths[run], rows[run]);
        }
        runs = 0;
        count = 0;
    }

    private boolean continues(int column, int row) {
        int last = runs - 1;
        return runs > 0
                && rows[last] == row
                && columns[last] + lengths[last] == column
                && places[last] == lengths[last];
    }

    private void start(int column, int row) {
        columns[runs] = column;
        rows[runs] = row;
        lengths[runs] = 0;
        places[runs++] = 0;
    }

    private void extend(int pixels, int newPlaces, int primitive, Possibility coverage) {
        int last = runs - 1;
        int column = columns[last] + lengths[last];
        taken.flip(column, column + pixels, rows[last]);
        lengths[last] += pixels;
        places[last] += newPlaces;
        for (int i = 0; i < newPlaces; i++) {
            x[count] = column + i + 0.5;
            y[count] = rows[last] + 0.5;
            primitives[count] = primitive;
            covered.set(count++, coverage);
        }
    }
}
