package glassay.raster.pixel;

import glassay.raster.variant.Liberty;
import glassay.raster.variant.Variant;
import java.util.Optional;

/** Turns a {@link Fraction} into the byte that a colour image stores for it at a pixel (ES 1.1 §4.1.8). */
public interface Quantizer {
    int toByte(int channel, int fraction, int x, int y);

    /** Nothing where it is enough to keep the leading bits of the nearest byte. */
    static Optional<Quantizer> of(ColorDepth depth, boolean dither, Variant variant) {
        // A fraction is up to one unit off the level that it stands for.
        if (dither && variant.takes(Liberty.LOW_DITHER)) {
            return Optional.of((channel, fraction, x, y) -> depth.floor(channel, Math.max(0, fraction - 1)));
        } else if (dither) {
            return depth.isNarrow() ? Optional.of(depth::dithered) : Optional.empty();
        }
        return variant.takes(Liberty.TRUNCATED_COLORS)
                ? Optional.of((channel, fraction, x, y) -> depth.floor(channel, fraction + 1))
                : Optional.empty();
    }
}
