package glassay.raster.pixel;

import java.util.BitSet;

/**
 * The lowest and the highest legal value of each component of some pixels, as {@link Rgba} colours, bottom row first.
 *
 * @param tolerance how many 8-bit steps beyond the limits are tolerated
 */
@SuppressWarnings("ArrayRecordComponent")
public record PixelLimits(int[] low, int[] high, int tolerance) {
    private static final int EVEN_BYTES = 0x00FF00FF;
    private static final int BORROWS = 0x01000100;

    /** The positions of the colours that have a component outside its limits. */
    public BitSet outside(int[] colors) {
        BitSet outside = new BitSet();
        for (int i = 0; i < colors.length; i++) {
            if ((borrows(colors[i], low[i]) | borrows(high[i], colors[i])) != 0) {
                outside.set(i);
            }
        }
        return outside;
    }

    /** Zero unless a component of one colour is less than that of another. It subtracts two components at a time. */
    private static int borrows(int color, int other) {
        return (((color & EVEN_BYTES) - (other & EVEN_BYTES)) | ((color >> 8 & EVEN_BYTES) - (other >> 8 & EVEN_BYTES)))
                & BORROWS;
    }
}
