package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;

/** The base 2 logarithm of a scale factor, from a table so that it is quick and the same everywhere. */
final class LevelOfDetail {
    private static final int INDEX_BITS = 12;
    private static final int DROPPED_BITS = 23 - INDEX_BITS;

    /** Half the logarithm of each mantissa. */
    private static final int[] HALF_LOG = new int[1 << INDEX_BITS];

    static {
        for (int i = 0; i < HALF_LOG.length; i++) {
            HALF_LOG[i] = Fraction.of(StrictMath.log(1 + (double) i / HALF_LOG.length) / StrictMath.log(4));
        }
    }

    private LevelOfDetail() {}

    /** λ in units of 2<sup>-15</sup>, or 0 where it is negative or not a number. */
    static int of(float scaleSquared) {
        if (!(scaleSquared > 1)) {
            return 0;
        }
        int rounded = (Float.floatToRawIntBits(scaleSquared) + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS;
        return ((rounded >> INDEX_BITS) - Float.MAX_EXPONENT) * Fraction.HALF
                + HALF_LOG[rounded & (HALF_LOG.length - 1)];
    }
}
