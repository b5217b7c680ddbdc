package glassay.judge.envelope.texture;

import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Rgba;
import java.util.stream.IntStream;

/**
 * Weighs cells of four texels over boxes of weights. The sum is linear in each weight, so its extremes lie at the corners
 * of the box.
 */
final class BilinearWeights {
    /** The error of a weighted sum of unequal texels. */
    static final double ERROR = Allowance.FILTER_ERROR.value();

    /** Lets a cell's range hold the texels on its border, which a weight of 1 gives only to the last bit. */
    private static final double ROUNDING = 0x1p-50;

    private static final double[] VALUES =
            IntStream.range(0, 256).mapToDouble(level -> level / 255.0).toArray();

    private BilinearWeights() {}

    /** Adds an exact texel to a place of a colour. */
    static void take(int texel, Ranges[] out, int place) {
        for (int channel = 0; channel < 4; channel++) {
            double value = value(texel, channel);
            out[channel].include(place, value, value);
        }
    }

    /** Adds a texel of ranges, from a {@code RangeRow#ends row}, to a place for each channel. */
    static void take(double[] row, int column, Ranges out) {
        for (int channel = 0; channel < 4; channel++) {
            out.include(channel, row[8 * column + 2 * channel], row[8 * column + 2 * channel + 1]);
        }
    }

    private static double value(int texel, int channel) {
        return VALUES[Rgba.component(texel, channel)];
    }

    /** Adds a cell of exact texels, with its error, to a place. The compiler finds the four sums once for both ends. */
    static void weigh(
            int lowerLeft,
            int lowerRight,
            int upperLeft,
            int upperRight,
            double from,
            double to,
            double bottom,
            double top,
            Ranges[] out,
            int place) {
        int differences = (lowerLeft ^ lowerRight) | (lowerLeft ^ upperLeft) | (lowerLeft ^ upperRight);
        for (int channel = 0; channel < 4; channel++) {
            double a = value(lowerLeft, channel);
            if (Rgba.component(differences, channel) == 0) {
                out[channel].include(place, a, a);
                continue;
            }
            double b = value(lowerRight, channel);
            double c = value(upperLeft, channel);
            double d = value(upperRight, channel);
            double error = ERROR + ROUNDING;
            out[channel].include(
                    place,
                    extreme(false, a, b, c, d, from, to, bottom, top) - error,
                    extreme(true, a, b, c, d, from, to, bottom, top) + error);
        }
    }

    /** Adds a cell of ranges, from two columns of two {@code RangeRow#ends rows}, to a place for each channel. */
    static void weigh(
            double[] below,
            double[] above,
            int left,
            int right,
            double from,
            double to,
            double bottom,
            double top,
            Ranges out) {
        for (int channel = 0; channel < 4; channel++) {
            int l = 8 * left + 2 * channel;
            int r = 8 * right + 2 * channel;
            out.include(
                    channel,
                    extreme(false, below[l], below[r], above[l], above[r], from, to, bottom, top),
                    extreme(true, below[l + 1], below[r + 1], above[l + 1], above[r + 1], from, to, bottom, top));
        }
    }

    /** The highest or the lowest weighted sum of four values, at the corners of a box of weights. */
    private static double extreme(
            boolean highest,
            double lowerLeft,
            double lowerRight,
            double upperLeft,
            double upperRight,
            double from,
            double to,
            double bottom,
            double top) {
        double belowFrom = between(lowerLeft, lowerRight, from);
        double aboveFrom = between(upperLeft, upperRight, from);
        double belowTo = between(lowerLeft, lowerRight, to);
        double aboveTo = between(upperLeft, upperRight, to);
        double a = between(belowFrom, aboveFrom, bottom);
        double b = between(belowFrom, aboveFrom, top);
        double c = between(belowTo, aboveTo, bottom);
        double d = between(belowTo, aboveTo, top);
        return highest ? Math.max(Math.max(a, b), Math.max(c, d)) : Math.min(Math.min(a, b), Math.min(c, d));
    }

    private static double between(double from, double to, double weight) {
        return from + (to - from) * weight;
    }
}
