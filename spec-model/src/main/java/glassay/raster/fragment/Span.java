package glassay.raster.fragment;

/** Fragments on their way through the stages, in drawing order. They may come from many rows and many primitives. */
final class Span {
    /** The address of a fragment that has failed a test. */
    static final int DISCARDED = -1;

    /** The index of the fragment's sample in every buffer of the target. */
    final int[] address;

    /** How far the sample is from the origin of its primitive's {@link Frame}, in pixels. */
    final float[] x;

    final float[] y;
    final int[] depth;
    final int[] coverage;

    Span(Scratch scratch) {
        address = scratch.ints();
        x = scratch.floats();
        y = scratch.floats();
        depth = scratch.ints();
        coverage = scratch.ints();
    }

    /** Drops the discarded fragments of a range, whose depths are no longer needed, and returns the range's new end. */
    int compact(int from, int to) {
        int end = from;
        for (int i = from; i < to; i++) {
            if (address[i] != DISCARDED) {
                address[end] = address[i];
                x[end] = x[i];
                y[end] = y[i];
                coverage[end] = coverage[i];
                end++;
            }
        }
        return end;
    }
}
