package glassay.judge.envelope.range;

/** The centres of some pixels of a {@link PixelBatch}, from the origin of a primitive's frame. */
public final class PixelCenters {
    public final double[] x = new double[PixelBatch.CAPACITY];
    public final double[] y = new double[PixelBatch.CAPACITY];

    /** The place in the batch of each. */
    public final int[] pixels = new int[PixelBatch.CAPACITY];

    /** A box that holds them, if they are the whole batch. */
    public final Range across = new Range();

    public final Range up = new Range();
    public int count;

    public PixelCenters clear() {
        count = 0;
        across.empty();
        up.empty();
        return this;
    }

    public void add(double atX, double atY, int pixel) {
        x[count] = atX;
        y[count] = atY;
        pixels[count++] = pixel;
    }
}
