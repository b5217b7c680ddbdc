package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.raster.table.TexelAddress;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.object.Texture;
import glassay.state.token.texture.Wrap;

/** Reads the one or four texels that each fragment needs from a level, and weighs them (ES 1.1 equations 3.16 to 3.18). */
final class TexelFetch {
    /** The texels and their weights are planes of one array, so that a loop finds them all from one address. */
    static final int PLANES = 8;

    private static final int LOWER_LEFT = 0;
    private static final int LOWER_RIGHT = Scratch.LENGTH;
    private static final int UPPER_LEFT = 2 * Scratch.LENGTH;
    private static final int UPPER_RIGHT = 3 * Scratch.LENGTH;
    private static final int OWN = 4 * Scratch.LENGTH;
    private static final int DIAGONAL = 5 * Scratch.LENGTH;

    /** Until they are weighed, these two hold the fragment's position, of which only the fraction counts. */
    private static final int ACROSS = 6 * Scratch.LENGTH;

    private static final int UP = 7 * Scratch.LENGTH;

    /** A plane that is free until the texels are weighed. */
    private static final int ADDRESS = OWN;

    /** Added to a position that is masked, so that it is negative only if it is far out. */
    private static final int WHOLE_PERIODS = 1 << 30;

    private final float[] s;
    private final float[] t;
    private final Wrap wrapS;
    private final Wrap wrapT;
    private final int channels;
    private final int[] cells;
    private boolean anyLinear;

    TexelFetch(Scratch scratch, TextureMapping mapping, Texture texture, int channels) {
        this.channels = channels;
        s = mapping.s;
        t = mapping.t;
        wrapS = texture.parameters().get(StateTable.WRAP_S);
        wrapT = texture.parameters().get(StateTable.WRAP_T);
        cells = scratch.cells();
    }

    /** Reads each fragment's nearest texel, which gets all the weight. */
    void nearest(Image image, int from, int to) {
        int[] texels = image.values();
        int width = image.width();
        int height = image.height();
        for (int i = from; i < to; i++) {
            int column = TexelAddress.wrap(wrapS, (long) Math.floor((double) s[i] * width), width);
            int row = TexelAddress.wrap(wrapT, (long) Math.floor((double) t[i] * height), height);
            cells[LOWER_LEFT + i] = texels[row * width + column];
            cells[ACROSS + i] = 0;
            cells[UP + i] = 0;
        }
    }

    /** Reads each fragment's four texels, and its place between them. */
    void linear(Image image, int from, int to) {
        anyLinear = true;
        int width = image.width();
        int height = image.height();
        int maskS = repeatMask(wrapS, width);
        int maskT = repeatMask(wrapT, height);
        locate(s, width, maskS, t, height, maskT, cells, from, to);
        address(width, maskS, maskT, cells, from, to);
        for (int i = from; i < to; i++) {
            i = gather(image.values(), width, cells, i, to);
            if (i < to) {
                atEdge(image, i);
            }
        }
    }

    /** Finds the positions, in texels from the centre of the first. Java 17 does not vectorise these casts. */
    private static void locate(
            float[] s, int width, int maskS, float[] t, int height, int maskT, int[] cells, int from, int to) {
        int offsetS = (maskS == -1 ? 0 : WHOLE_PERIODS) - Fraction.HALF;
        int offsetT = (maskT == -1 ? 0 : WHOLE_PERIODS) - Fraction.HALF;
        for (int i = from; i < to; i++) {
            cells[ACROSS + i] = (int) scaled(s[i], width) + offsetS;
            cells[UP + i] = (int) scaled(t[i], height) + offsetT;
        }
    }

    /** Finds where each lower left texel is, or -1 if that takes more than a mask. {@link #gather} checks the top edge. */
    private static void address(int width, int maskS, int maskT, int[] cells, int from, int to) {
        int lastColumn = width - 2;
        for (int i = from; i < to; i++) {
            int u = cells[ACROSS + i];
            int v = cells[UP + i];
            int column = u >> Fraction.BITS & maskS;
            cells[ADDRESS + i] =
                    ((v >> Fraction.BITS & maskT) * width + column) | (u | v | (lastColumn - column)) >> 31;
        }
    }

    /** Reads texels until it comes to a fragment whose four are not neighbours in the image, and returns that one. */
    private static int gather(int[] texels, int width, int[] cells, int from, int to) {
        // Knowing that it is not negative, the compiler tests both bounds at once.
        int limit = Math.max(0, texels.length - width);
        for (int i = from; i < to; i++) {
            int at = cells[ADDRESS + i];
            if (at < 0 || at >= limit) {
                return i;
            }
            cells[LOWER_LEFT + i] = texels[at];
            cells[LOWER_RIGHT + i] = texels[at + 1];
            cells[UPPER_LEFT + i] = texels[at + width];
            cells[UPPER_RIGHT + i] = texels[at + width + 1];
        }
        return to;
    }

    /** Makes colours of what has been read since the last time. The fragments may have come from many images. */
    void filter(int[][] color, int from, int to) {
        if (!anyLinear) {
            Program.widen(cells, channels, color, from, to);
            return;
        }
        anyLinear = false;
        weigh(cells, from, to);
        // Each call is inlined, which makes its shift a constant.
        sum(cells, 0, color[0], from, to);
        sum(cells, 8, color[1], from, to);
        sum(cells, 16, color[2], from, to);
        if (channels == 4) {
            sum(cells, 24, color[3], from, to);
        }
    }

    /** In texels, with the bits of a {@link Fraction} after the point. */
    private static float scaled(float coordinate, int size) {
        return coordinate * ((float) size * Fraction.ONE);
    }

    /** Turns the two positions into the four texels' weights, whose sum is exactly one. */
    private static void weigh(int[] cells, int from, int to) {
        for (int i = from; i < to; i++) {
            int across = cells[ACROSS + i] & (Fraction.ONE - 1);
            int up = cells[UP + i] & (Fraction.ONE - 1);
            int both = Fraction.times(across, up);
            cells[DIAGONAL + i] = both;
            cells[ACROSS + i] = across - both;
            cells[UP + i] = up - both;
            cells[OWN + i] = Fraction.ONE - across - (up - both);
        }
    }

    /** It takes two loops because the compiler does not vectorise a long one. One texel gives {@link Fraction#ofByte}. */
    private static void sum(int[] cells, int shift, int[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = (cells[LOWER_LEFT + i] >>> shift & 0xFF) * cells[OWN + i]
                    + (cells[LOWER_RIGHT + i] >>> shift & 0xFF) * cells[ACROSS + i];
        }
        for (int i = from; i < to; i++) {
            int sum = out[i]
                    + (cells[UPPER_LEFT + i] >>> shift & 0xFF) * cells[UP + i]
                    + (cells[UPPER_RIGHT + i] >>> shift & 0xFF) * cells[DIAGONAL + i];
            out[i] = (sum * 257 + Fraction.ONE) >>> 16;
        }
    }

    private void atEdge(Image image, int fragment) {
        long u = (long) scaled(s[fragment], image.width()) - Fraction.HALF;
        long v = (long) scaled(t[fragment], image.height()) - Fraction.HALF;
        int left = TexelAddress.wrap(wrapS, u >> Fraction.BITS, image.width());
        int right = TexelAddress.wrap(wrapS, (u >> Fraction.BITS) + 1, image.width());
        int below = TexelAddress.wrap(wrapT, v >> Fraction.BITS, image.height()) * image.width();
        int above = TexelAddress.wrap(wrapT, (v >> Fraction.BITS) + 1, image.height()) * image.width();
        int[] texels = image.values();
        cells[LOWER_LEFT + fragment] = texels[below + left];
        cells[LOWER_RIGHT + fragment] = texels[below + right];
        cells[UPPER_LEFT + fragment] = texels[above + left];
        cells[UPPER_RIGHT + fragment] = texels[above + right];
        cells[ACROSS + fragment] = (int) u;
        cells[UP + fragment] = (int) v;
    }

    private static int repeatMask(Wrap mode, int size) {
        return size <= WHOLE_PERIODS >> Fraction.BITS ? TexelAddress.repeatMask(mode, size) : -1;
    }
}
