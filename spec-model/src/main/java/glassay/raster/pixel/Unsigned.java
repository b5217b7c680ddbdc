package glassay.raster.pixel;

import glassay.state.image.Channel;
import glassay.state.image.RenderTarget;

/** Depth and stencil values, which images hold as unsigned ints. More than 32 bits count as 32. */
public final class Unsigned {
    private Unsigned() {}

    public static int bits(RenderTarget target, Channel channel) {
        return Math.max(0, Math.min(target.bits(channel), Integer.SIZE));
    }

    /** The largest value of a buffer, or 0 if there is no such buffer. */
    public static long max(RenderTarget target, Channel channel) {
        return (1L << bits(target, channel)) - 1;
    }
}
