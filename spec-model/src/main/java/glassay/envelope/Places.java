package glassay.envelope;

/** The centres of some pixels of a {@link Batch}, from the origin of a primitive's frame. */
final class Places {
    final double[] x = new double[Batch.CAPACITY];
    final double[] y = new double[Batch.CAPACITY];

    /** The place in the batch of each. */
    final int[] pixels = new int[Batch.CAPACITY];

    /** A box that holds them, if they are the whole batch. */
    final Range across = new Range();

    final Range up = new Range();
    int count;

    Places clear() {
        count = 0;
        across.empty();
        up.empty();
        return this;
    }

    void add(double atX, double atY, int pixel) {
        x[count] = atX;
        y[count] = atY;
        pixels[count++] = pixel;
    }
}
