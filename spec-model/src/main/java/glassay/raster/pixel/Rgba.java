package glassay.raster.pixel;

import glassay.state.image.Channel;
import glassay.state.value.ColorMask;
import java.util.BitSet;
import java.util.List;

/** A colour as images hold it: four bytes in an int, red lowest. */
public final class Rgba {
    public static final int ALPHA = 3;
    public static final int OPAQUE = 0xFF000000;
    public static final List<Channel> CHANNELS = List.of(Channel.RED, Channel.GREEN, Channel.BLUE, Channel.ALPHA);

    private Rgba() {}

    public static int of(int red, int green, int blue, int alpha) {
        return red | green << 8 | blue << 16 | alpha << 24;
    }

    public static int component(int color, int channel) {
        return color >>> (8 * channel) & 0xFF;
    }

    /** The positions at which two arrays of colours differ. */
    public static BitSet differences(int[] colors, int[] others) {
        BitSet differences = new BitSet();
        for (int i = 0; i < others.length; i++) {
            if (colors[i] != others[i]) {
                differences.set(i);
            }
        }
        return differences;
    }

    /** The bits that a colour mask lets through. */
    public static int writable(ColorMask mask) {
        return of(mask.red() ? 255 : 0, mask.green() ? 255 : 0, mask.blue() ? 255 : 0, mask.alpha() ? 255 : 0);
    }

    /** The nearest of {@code to + 1} evenly spaced levels to one of {@code from + 1}. */
    public static int rescale(int level, int from, int to) {
        return (level * to + from / 2) / from;
    }

    /** The mean of the first {@code count} colours, halves rounded up. */
    public static int mean(int[] colors, int count) {
        int mean = 0;
        for (int channel = 0; channel < 4; channel++) {
            int sum = count / 2;
            for (int i = 0; i < count; i++) {
                sum += component(colors[i], channel);
            }
            mean |= (sum / count) << (8 * channel);
        }
        return mean;
    }
}
