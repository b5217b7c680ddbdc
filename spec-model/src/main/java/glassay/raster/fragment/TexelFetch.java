package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.raster.table.TexelAddress;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.object.Texture;
import glassay.state.token.Wrap;
import java.util.Arrays;

/** Reads the one or four texels that each fragment needs from a level, and weighs them (ES 1.1 equations 3.16 to 3.18). */
final class TexelFetch {
    private final float[] s;
    private final float[] t;
    private final Wrap wrapS;
    private final Wrap wrapT;
    private final int[] lowerLeft;
    private final int[] lowerRight;
    private final int[] upperLeft;
    private final int[] upperRight;
    private final int[] across;
    private final int[] up;
    private final int[] lower;
    private final int[] upper;

    TexelFetch(Scratch scratch, TextureMapping mapping, Texture texture) {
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
        lower = scratch.ints();
        upper = scratch.ints();
    }

    void nearest(Image image, int from, int to) {
        int[] texels = image.values();
        int width = image.width();
        int height = image.height();
        long maskS = repeatMask(wrapS, width);
        long maskT = repeatMask(wrapT, height);
        for (int i = from; i < to; i++) {
            int column = wrap(wrapS, floor(s[i], width) & maskS, width);
            int row = wrap(wrapT, floor(t[i], height) & maskT, height);
            lowerLeft[i] = texels[row * width + column];
        }
        Arrays.fill(across, from, to, 0);
        Arrays.fill(up, from, to, 0);
    }

    void linear(Image image, int from, int to) {
        int[] texels = image.values();
        int width = image.width();
        int height = image.height();
        long maskS = repeatMask(wrapS, width);
        long maskT = repeatMask(wrapT, height);
        double scaleS = (double) width * Fraction.ONE;
        double scaleT = (double) height * Fraction.ONE;
        for (int i = from; i < to; i++) {
            long u = floor(s[i], scaleS) - Fraction.HALF;
            long v = floor(t[i], scaleT) - Fraction.HALF;
            across[i] = (int) u & (Fraction.ONE - 1);
            up[i] = (int) v & (Fraction.ONE - 1);
            long column = (u >> Fraction.BITS) & maskS;
            long row = (v >> Fraction.BITS) & maskT;
            if ((column | row | (width - 2 - column) | (height - 2 - row)) >= 0) {
                int at = (int) row * width + (int) column;
                lowerLeft[i] = texels[at];
                lowerRight[i] = texels[at + 1];
                upperLeft[i] = texels[at + width];
                upperRight[i] = texels[at + width + 1];
            } else {
                atEdge(image, column, row, i);
            }
        }
    }

    /** One component of texels that were all read by {@link #nearest}. */
    void widen(int channel, int[] out, int count) {
        Program.widen(lowerLeft, channel, out, count);
    }

    /** One component of the filtered texels: along s, then along t. */
    void filter(int channel, int[] out, int count) {
        mixBytes(lowerLeft, lowerRight, 8 * channel, across, lower, count);
        mixBytes(upperLeft, upperRight, 8 * channel, across, upper, count);
        mixRows(lower, upper, up, out, count);
    }

    /** Leaves each byte with 8 bits of fraction. */
    private static void mixBytes(int[] left, int[] right, int shift, int[] weight, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            int first = left[i] >> shift & 0xFF;
            out[i] = (first << 8) + (((right[i] >> shift & 0xFF) - first) * weight[i] >> (Fraction.BITS - 8));
        }
    }

    /** With weights of 0 this is {@link Fraction#ofByte}. */
    private static void mixRows(int[] below, int[] above, int[] weight, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = (Fraction.mix(below[i], above[i], weight[i]) * 257 + 256) >> 9;
        }
    }

    private void atEdge(Image image, long column, long row, int fragment) {
        int[] texels = image.values();
        int left = wrap(wrapS, column, image.width());
        int right = wrap(wrapS, column + 1, image.width());
        int below = wrap(wrapT, row, image.height()) * image.width();
        int above = wrap(wrapT, row + 1, image.height()) * image.width();
        lowerLeft[fragment] = texels[below + left];
        lowerRight[fragment] = texels[below + right];
        upperLeft[fragment] = texels[above + left];
        upperRight[fragment] = texels[above + right];
    }

    private static long floor(float coordinate, double scale) {
        return (long) Math.floor(coordinate * scale);
    }

    /** Does the work of repeating where that needs no division. */
    private static long repeatMask(Wrap mode, int size) {
        return mode == Wrap.REPEAT && Integer.bitCount(size) == 1 ? size - 1 : -1;
    }

    private static int wrap(Wrap mode, long index, int size) {
        return index >= 0 && index < size ? (int) index : TexelAddress.wrap(mode, index, size);
    }
}
