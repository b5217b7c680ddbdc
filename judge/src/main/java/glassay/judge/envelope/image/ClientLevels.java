package glassay.judge.envelope.image;

import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.Rgba;
import glassay.state.image.PixelFormat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The levels of a client's format on either side of a pixel's ranges, as {@link Rgba} colours (ES 1.1 §4.3.1). */
record ClientLevels(Component red, Component green, Component blue, Component alpha) {
    private static final List<ClientLevels> BY_FORMAT = Arrays.stream(PixelFormat.values())
            .map(format -> new ClientLevels(
                    Component.of(format, 0), Component.of(format, 1), Component.of(format, 2), Component.of(format, 3)))
            .toList();

    /** For each byte, the ends of a range of values that are all less than a step from it. */
    private static final double[] NEAR_BYTES = IntStream.range(0, 2 * 256)
            .mapToDouble(i -> ((i >> 1) + (i % 2 == 0 ? -0.99 : 0.99)) / 255)
            .toArray();

    /** For each level of a component, its share of a colour in the base format. */
    record Component(ComponentBits bits, int[] colors) {
        static Component of(PixelFormat format, int channel) {
            ComponentBits bits =
                    new ComponentBits(Math.max(1, format.nominalBits().get(Rgba.CHANNELS.get(channel))), true);
            int max = (int) bits.max();
            return new Component(
                    bits,
                    IntStream.rangeClosed(0, max)
                            .map(level -> Rgba.rescale(level, max, 255) << (Byte.SIZE * channel))
                            .map(color -> ClientPixels.inBaseFormat(color, format.base()))
                            .toArray());
        }

        int below(double value) {
            return colors[(int) bits.floor(value)];
        }

        int above(double value) {
            return colors[(int) bits.ceiling(value)];
        }
    }

    static ClientLevels of(PixelFormat format) {
        return BY_FORMAT.get(format.ordinal());
    }

    /** Whether RGBA bytes are plainly within the limits of a colour whose ends are side by side. It saves finding them. */
    static boolean surelyReadAs(double[] ends, int at, int color) {
        for (int channel = 0; channel < 4; channel++) {
            int near = 2 * Rgba.component(color, channel);
            if (!(ends[at + 2 * channel] <= NEAR_BYTES[near + 1] && ends[at + 2 * channel + 1] >= NEAR_BYTES[near])) {
                return false;
            }
        }
        return true;
    }

    /** For a colour whose components are at every other place from one on. */
    int lowest(double[] ends, int at) {
        return red.below(ends[at]) | green.below(ends[at + 2]) | blue.below(ends[at + 4]) | alpha.below(ends[at + 6]);
    }

    int highest(double[] ends, int at) {
        return red.above(ends[at]) | green.above(ends[at + 2]) | blue.above(ends[at + 4]) | alpha.above(ends[at + 6]);
    }
}
