package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.raster.table.TexelAddress;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.object.Texture;
import glassay.state.token.texture.Wrap;
import java.util.Arrays;

/** Reads the one or four texels that each fragment needs from a level, and weighs them (ES 1.1 equations 3.16 to 3.18). */
final class TexelFetch {
    private final float[] s;
    private final float[] t;
    private final Wrap wrapS;
    private final Wrap wrapT;
    private final int channels;

    private final int[] lowerLeft;

    private final int[] lowerRight;
    private final int[] upperLeft;
    private final int[] upperRight;
    private final int[] across;
    private final int[] up;
    private final int[] diagonal;
    private final int[] own;
    private boolean anyLinear;

    TexelFetch(Scratch scratch, TextureMapping mapping, Texture texture, int channels) {
        this.channels = channels;
        s = mapping.s;
        t = mapping.t;
        wrapS = texture.parameters().get(StateTable.WRAP_S);
        wrapT = texture.parameters().get(StateTable.WRAP_T);
        lowerLeft = scratch.ints();
        lowerRight = scratch.ints();
        upperLeft = scratch.ints();
        upperRight = scratch.ints();
        across = scratch.ints();
        up = scratch.ints();
        diagonal = scratch.ints();
        own = scratch.ints();
    }

    /** Reads each fragment's nearest texel, which gets all the weight. */
    void nearest(Image image, int from, int to) {
        int[] texels = image.values();
        int width = image.width();
        int height = image.height();
        for (int i = from; i < to; i++) {
            int column = TexelAddress.wrap(wrapS, (long) Math.floor((double) s[i] * width), width);
            int row = TexelAddress.wrap(wrapT, (long) Math.floor((double) t[i] * height), height);
            lowerLeft[i] = texels[row * width + column];
        }
        Arrays.fill(across, from, to, 0);
        Arrays.fill(up, from, to, 0);
    }

    /** Reads each fragment's four texels, and its place between them. */
    void linear(Image image, int from, int to) {
        anyLinear = true;
        for (int i = gather(image, from, to); i < to; i = gather(image, i + 1, to)) {
            atEdge(image, i);
        }
    }

    /** Makes colours of what has been read since the last time. The fragments may have come from many images. */
    void filter(int[][] color, int from, int to) {
        if (anyLinear) {
            weigh(from, to);
        }
        for (int channel = 0; channel < channels; channel++) {
            if (anyLinear) {
                lowerPair(8 * channel, color[channel], from, to);
                upperPair(8 * channel, color[channel], from, to);
            } else {
                Program.widen(lowerLeft, channel, color[channel], from, to);
            }
        }
        anyLinear = false;
    }

    /** Reads texels until it comes to a fragment whose four are not neighbours in the image, and returns that one. */
    private int gather(Image image, int from, int to) {
        int[] texels = image.values();
        int width = image.width();
        int height = image.height();
        long maskS = repeatMask(wrapS, width);
        long maskT = repeatMask(wrapT, height);
        for (int i = from; i < to; i++) {
            long u = position(s[i], width);
            long v = position(t[i], height);
            across[i] = (int) u & (Fraction.ONE - 1);
            up[i] = (int) v & (Fraction.ONE - 1);
            long column = (u >> Fraction.BITS) & maskS;
            long row = (v >> Fraction.BITS) & maskT;
            if ((column | row | (width - 2 - column) | (height - 2 - row)) < 0) {
                return i;
            }
            int at = (int) row * width + (int) column;
            lowerLeft[i] = texels[at];
            lowerRight[i] = texels[at + 1];
            upperLeft[i] = texels[at + width];
            upperRight[i] = texels[at + width + 1];
        }
        return to;
    }

    /** In texels from the centre of the first, with the bits of a {@link Fraction} after the point. */
    private static long position(float coordinate, int size) {
        return (long) (coordinate * ((float) size * Fraction.ONE)) - Fraction.HALF;
    }

    /** Turns the two fractions into the four texels' weights, whose sum is exactly one. */
    private void weigh(int from, int to) {
        for (int i = from; i < to; i++) {
            int both = Fraction.times(across[i], up[i]);
            diagonal[i] = both;
            across[i] -= both;
            up[i] -= both;
        }
        for (int i = from; i < to; i++) {
            own[i] = Fraction.ONE - across[i] - up[i] - diagonal[i];
        }
    }

    /** The sum takes two loops because the compiler does not vectorise a long one. */
    private void lowerPair(int shift, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (lowerLeft[i] >> shift & 0xFF) * own[i] + (lowerRight[i] >> shift & 0xFF) * across[i];
        }
    }

    /** For a single texel this comes to {@link Fraction#ofByte}. */
    private void upperPair(int shift, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            int sum = out[i] + (upperLeft[i] >> shift & 0xFF) * up[i] + (upperRight[i] >> shift & 0xFF) * diagonal[i];
            out[i] = (sum * 257 + Fraction.ONE) >>> 16;
        }
    }

    private void atEdge(Image image, int fragment) {
        long column = position(s[fragment], image.width()) >> Fraction.BITS;
        long row = position(t[fragment], image.height()) >> Fraction.BITS;
        int left = TexelAddress.wrap(wrapS, column, image.width());
        int right = TexelAddress.wrap(wrapS, column + 1, image.width());
        int below = TexelAddress.wrap(wrapT, row, image.height()) * image.width();
        int above = TexelAddress.wrap(wrapT, row + 1, image.height()) * image.width();
        int[] texels = image.values();
        lowerLeft[fragment] = texels[below + left];
        lowerRight[fragment] = texels[below + right];
        upperLeft[fragment] = texels[above + left];
        upperRight[fragment] = texels[above + right];
    }

    /** Does the work of repeating where that needs no division. */
    private static long repeatMask(Wrap mode, int size) {
        return mode == Wrap.REPEAT && Integer.bitCount(size) == 1 ? size - 1 : -1;
    }
}
