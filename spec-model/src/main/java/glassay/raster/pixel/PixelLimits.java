package glassay.raster.pixel;

/**
 * The lowest and the highest legal value of each component of some pixels, as {@link Rgba} colours, bottom row first.
 *
 * @param tolerance how many 8-bit steps beyond the limits are tolerated
 */
@SuppressWarnings("ArrayRecordComponent")
public record PixelLimits(int[] low, int[] high, int tolerance) {}
