package glassay.judge.finding;

import glassay.model.pixel.Readout;
import java.util.stream.IntStream;

/**
 * How wrong a picture is, so that a baseline can tell the failure that it recorded from another or a worse one.
 *
 * @param pixels how many lie outside their limits
 * @param worst the most 8-bit steps by which one does
 * @param sum the steps of all of them together
 * @param where a bit for each part of the picture that has such a pixel; beyond 64 parts they share bits
 */
public record PixelError(long pixels, int worst, long sum, long where) {
    public static final PixelError NONE = new PixelError(0, 0, 0, 0);

    /** The side of a part, which is that of most tiles. */
    private static final int PART = 8;

    /** Of some pixels of a read, by their positions in its arrays. */
    public static PixelError of(Readout read, IntStream positions) {
        int width = read.area().width();
        int columns = (width + PART - 1) / PART;
        return positions
                .filter(index -> read.excess(index) > 0)
                .mapToObj(index -> of(1, read.excess(index)).in(index / width / PART * columns + index % width / PART))
                .reduce(NONE, PixelError::plus);
    }

    /** Of pixels that are all equally wrong. */
    public static PixelError of(long pixels, int steps) {
        return new PixelError(pixels, steps, pixels * steps, 1);
    }

    /** The same, all in one part. */
    public PixelError in(int part) {
        return new PixelError(pixels, worst, sum, Long.rotateLeft(1, part));
    }

    public PixelError plus(PixelError other) {
        return new PixelError(
                pixels + other.pixels, Math.max(worst, other.worst), sum + other.sum, where | other.where);
    }

    /** Whether this is no worse than another, but for one step in each pixel: two machines may round differently. */
    public boolean isWithin(PixelError bound) {
        return (where & ~bound.where) == 0 && worst <= bound.worst + 1 && sum <= bound.sum + bound.pixels;
    }
}
