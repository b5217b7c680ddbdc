package glassay.raster.table;

import glassay.state.token.texture.Wrap;

/** The wrap modes (ES 1.1 §3.7.6, OES_texture_mirrored_repeat), applied to texel indices instead of coordinates. */
public final class TexelAddress {
    private TexelAddress() {}

    /** Does the work of repeating where that needs no division. Otherwise it is all ones. */
    public static int repeatMask(Wrap mode, int size) {
        return mode == Wrap.REPEAT && (size & (size - 1)) == 0 ? size - 1 : -1;
    }

    /** The texel that stands at an index of an endless row or column. */
    public static int wrap(Wrap mode, long index, int size) {
        if (index >= 0 && index < size) {
            return (int) index;
        }
        if (mode == Wrap.CLAMP_TO_EDGE) {
            return index < 0 ? 0 : size - 1;
        }
        int period = mode == Wrap.REPEAT ? size : 2 * size;
        int within = (period & (period - 1)) == 0 ? (int) index & (period - 1) : Math.floorMod(index, period);
        return within < size ? within : period - 1 - within;
    }
}
