package glassay.raster.table;

import glassay.state.token.Wrap;

/** The wrap modes (ES 1.1 §3.7.6, OES_texture_mirrored_repeat), applied to texel indices instead of coordinates. */
public final class TexelAddress {
    private TexelAddress() {}

    /** The texel that stands at an index of an endless row or column. */
    public static int wrap(Wrap mode, long index, int size) {
        return switch (mode) {
            case REPEAT -> Math.floorMod(index, size);
            case CLAMP_TO_EDGE -> (int) Math.max(0, Math.min(size - 1, index));
            case MIRRORED_REPEAT -> {
                int inPair = Math.floorMod(index, 2 * size);
                yield Math.min(inPair, 2 * size - 1 - inPair);
            }
        };
    }
}
