package glassay.raster.pixel;

import glassay.state.image.Channel;
import glassay.state.image.Image;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The resolution of a colour image. A level k of n bits is held as the byte nearest to 255k / (2<sup>n</sup> - 1), whose
 * leading n bits are k again. More than 8 bits count as 8.
 */
public final class ColorDepth {
    private static final List<Levels> BY_BITS =
            IntStream.rangeClosed(1, 8).mapToObj(Levels::new).toList();

    private final Levels[] channels = new Levels[4];
    private final int missing;
    private final boolean narrow;

    /** The tables for a component of some size. All but {@code bytes} are indexed by a byte. */
    private static final class Levels {
        final int max;
        final int[] bytes;
        final int[] nearest = new int[256];
        final int[] truncated = new int[256];
        final int[] fractions = new int[256];

        Levels(int bits) {
            max = (1 << bits) - 1;
            bytes = new int[max + 1];
            for (int level = 0; level <= max; level++) {
                bytes[level] = Rgba.rescale(level, max, 255);
            }
            for (int value = 0; value < 256; value++) {
                int leading = value >> (8 - bits);
                nearest[value] = bytes[Rgba.rescale(value, 255, max)];
                truncated[value] = bytes[leading];
                fractions[value] = bits == 8 ? Fraction.ofByte(value) : Rgba.rescale(leading, max, Fraction.ONE);
            }
        }
    }

    public ColorDepth(Image image) {
        boolean anyNarrow = false;
        for (int channel = 0; channel < 4; channel++) {
            int bits = image.bits().get(Rgba.CHANNELS.get(channel));
            boolean few = bits > 0 && bits < 8;
            channels[channel] = BY_BITS.get(few ? bits - 1 : 7);
            anyNarrow |= few;
        }
        narrow = anyNarrow;
        missing = image.format().base().has(Channel.ALPHA) && image.bits().alpha() > 0 ? 0 : Rgba.OPAQUE;
    }

    /** Whether any component has fewer than 8 bits. */
    public boolean isNarrow() {
        return narrow;
    }

    /** The bits to set in a stored value when reading it: an image without alpha is opaque. */
    public int missing() {
        return missing;
    }

    /** The exact value of a stored byte. */
    public int fraction(int channel, int stored) {
        return channels[channel].fractions[stored];
    }

    /** The nearest colour that the image can hold (ES 1.1 §3.7.1). */
    public int nearest(int color) {
        return narrow
                ? lookUp(color, channels[0].nearest, channels[1].nearest, channels[2].nearest, channels[3].nearest)
                : color;
    }

    /** The colour with the same leading bits (ES 1.1 §2.12.8 and §4.1.8). */
    public int truncated(int color) {
        return narrow
                ? lookUp(
                        color,
                        channels[0].truncated,
                        channels[1].truncated,
                        channels[2].truncated,
                        channels[3].truncated)
                : color;
    }

    public int highestLevel(int channel) {
        return channels[channel].max;
    }

    private static int lookUp(int color, int[] red, int[] green, int[] blue, int[] alpha) {
        return Rgba.of(red[color & 0xFF], green[color >> 8 & 0xFF], blue[color >> 16 & 0xFF], alpha[color >>> 24]);
    }
}
