package glassay.raster.scan;

import glassay.raster.fragment.Sample;

/** Window coordinates as whole multiples of 1/256 pixel. */
final class Subpixels {
    private Subpixels() {}

    /** The nearest subpixel; of two, the higher. */
    static long snap(double coordinate) {
        return (long) Math.floor(coordinate * Sample.SUBPIXELS + 0.5);
    }

    static double toPixels(long subpixels) {
        return (double) subpixels / Sample.SUBPIXELS;
    }

    static long floor(long subpixels) {
        return subpixels >> Sample.SUBPIXEL_BITS;
    }

    static long ceiling(long subpixels) {
        return floor(subpixels + Sample.SUBPIXELS - 1);
    }
}
