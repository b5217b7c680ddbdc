package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.Rgba;
import glassay.state.image.PixelFormat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The levels of a client's format on either side of a pixel's ranges, as {@link Rgba} colours (ES 1.1 §4.3.1). */
final class ClientLevels {
    private static final List<ClientLevels> BY_FORMAT =
            Arrays.stream(PixelFormat.values()).map(ClientLevels::new).toList();

    private final ComponentBits[] bits = new ComponentBits[4];

    /** For each channel and level: its share of a colour in the base format. */
    private final int[][] colors = new int[4][];

    private ClientLevels(PixelFormat format) {
        for (int channel = 0; channel < 4; channel++) {
            bits[channel] = new ComponentBits(Math.max(1, format.nominalBits().get(Rgba.CHANNELS.get(channel))), true);
            int max = (int) bits[channel].max();
            int shift = Byte.SIZE * channel;
            colors[channel] = IntStream.rangeClosed(0, max)
                    .map(level -> ClientPixels.inBaseFormat(Rgba.rescale(level, max, 255) << shift, format.base()))
                    .toArray();
        }
    }

    static ClientLevels of(PixelFormat format) {
        return BY_FORMAT.get(format.ordinal());
    }

    /** The pixel is a single place. */
    int lowest(Ranges[] pixel) {
        int color = 0;
        for (int channel = 0; channel < 4; channel++) {
            color |= colors[channel][(int) bits[channel].floor(pixel[channel].low[0])];
        }
        return color;
    }

    int highest(Ranges[] pixel) {
        int color = 0;
        for (int channel = 0; channel < 4; channel++) {
            color |= colors[channel][(int) bits[channel].ceiling(pixel[channel].high[0])];
        }
        return color;
    }
}
