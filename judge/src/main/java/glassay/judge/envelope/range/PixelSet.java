package glassay.judge.envelope.range;

import glassay.raster.pixel.Bounds;
import glassay.state.image.Image;
import java.util.BitSet;

/** Some pixels of an image. Unlike a {@link java.util.BitSet}, it searches no further than it is asked to. */
public final class PixelSet {
    public static final PixelSet ALL = new PixelSet(0, 0).complement();

    private final int wordsInRow;
    private final long[] words;

    /** All ones if the words hold the pixels that are absent. */
    private final long inverted;

    /** No member lies outside the rows from one up to but excluding the other. */
    private int bottom;

    private int top = Integer.MAX_VALUE;

    /** No pixels yet. */
    public PixelSet(int width, int height) {
        this(width / Long.SIZE + 1, new long[(width / Long.SIZE + 1) * height], 0);
    }

    private PixelSet(int wordsInRow, long[] words, long inverted) {
        this.wordsInRow = wordsInRow;
        this.words = words;
        this.inverted = inverted;
    }

    /** The pixels of an image that have some positions in a box. */
    public static PixelSet of(Image image, Bounds box, BitSet positions) {
        PixelSet pixels = new PixelSet(image.width(), image.height());
        pixels.bottom = box.bottom();
        pixels.top = box.top();
        for (int at = positions.nextSetBit(0), end, absent = 0; at >= 0; at = positions.nextSetBit(end)) {
            int row = at / box.width();
            int atZero = row * box.width() - box.left();
            absent = absent > at ? absent : positions.nextClearBit(at);
            end = Math.min(absent, atZero + box.right());
            pixels.flip(at - atZero, end - atZero, box.bottom() + row);
        }
        return pixels;
    }

    /** The rows of a region that may have members. */
    public Bounds limit(Bounds region) {
        return new Bounds(region.left(), region.limitY(bottom), region.right(), region.limitY(top));
    }

    /** A view of the other pixels, which is only to be searched. */
    public PixelSet complement() {
        return new PixelSet(wordsInRow, words, ~inverted);
    }

    /** Whether it has room for an image. */
    boolean spans(int width, int height) {
        return width < wordsInRow * Long.SIZE && height * wordsInRow <= words.length;
    }

    /** The first column of a member from {@code x} on, or the limit. */
    public int next(int x, int limit, int y) {
        return find(x, limit, y, inverted);
    }

    /** The first column from {@code x} on that is no member, or the limit. */
    public int nextAbsent(int x, int limit, int y) {
        return find(x, limit, y, ~inverted);
    }

    /** Adds the pixels of a row that are absent and removes those that are there. */
    public void flip(int left, int right, int y) {
        for (int x = left; x < right; x = (x | 63) + 1) {
            words[y * wordsInRow + (x >> 6)] ^= -1L << x & (right - (x & ~63) < Long.SIZE ? ~(-1L << right) : -1L);
        }
    }

    /** Adds the pixels of a set of the same size, and gives those of them that are new. */
    public PixelSet addAll(PixelSet other) {
        long[] added = new long[words.length];
        for (int i = 0; i < words.length; i++) {
            added[i] = other.words[i] & ~words[i];
            words[i] |= added[i];
        }
        return new PixelSet(wordsInRow, added, 0);
    }

    private int find(int from, int limit, int y, long flipped) {
        if (words.length == 0) {
            return flipped == 0 ? limit : Math.min(from, limit);
        }
        for (int x = from; x < limit; x = (x | 63) + 1) {
            long ahead = (words[y * wordsInRow + (x >> 6)] ^ flipped) >>> x;
            if (ahead != 0) {
                return Math.min(x + Long.numberOfTrailingZeros(ahead), limit);
            }
        }
        return limit;
    }
}
