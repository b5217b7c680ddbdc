package glassay.judge.envelope.range;

import java.util.Arrays;

/** Consecutive places of a {@link PixelBatch} that belong to one primitive. */
public final class Places {
    public int from;
    public int to;
    public Extent extent = Extent.WHOLE;

    /** For each place: the centre of its pixel, from the primitive's origin, and room for what its data are divided by. */
    public final double[] x = new double[PixelBatch.CAPACITY];

    public final double[] y = new double[PixelBatch.CAPACITY];
    public final Divisor[] divisors = new Divisor[PixelBatch.CAPACITY];

    Places() {
        Arrays.setAll(divisors, unused -> new Divisor());
    }

    public void select(PixelBatch batch, int first, int end, double originX, double originY) {
        from = first;
        to = end;
        extent = batch.extent;
        for (int i = first; i < end; i++) {
            x[i] = batch.x[i] - originX;
            y[i] = batch.y[i] - originY;
        }
    }
}
