package glassay.judge.envelope.texture;

import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import java.util.stream.IntStream;

/**
 * Weighs cells of four exact texels at one point each, which is all that {@link Extent#INNER} asks for. The points lie on a grid,
 * so the sums are whole numbers, and a loop over them is vectorised.
 */
final class InnerWeights {
    /** A texel has 2 to the power of this many points along each axis. */
    static final int BITS = 8;

    private static final double SUM_OF_ONE = 255 << (2 * BITS);

    /** By the bits in which a component of four texels differs. A branch would often be mispredicted. */
    private static final double[] ERRORS = IntStream.range(0, 256)
            .mapToDouble(bits -> bits == 0 ? 0 : BilinearWeights.ERROR)
            .toArray();

    private final int[] lowerLeft;
    private final int[] lowerRight;
    private final int[] upperLeft;
    private final int[] upperRight;
    private final int[] across;
    private final int[] up;
    private final int[] differences;
    private final int[] below;
    private final int[] sums;

    InnerWeights(ScratchBuffers scratch) {
        lowerLeft = scratch.ints();
        lowerRight = scratch.ints();
        upperLeft = scratch.ints();
        upperRight = scratch.ints();
        across = scratch.ints();
        up = scratch.ints();
        differences = scratch.ints();
        below = scratch.ints();
        sums = scratch.ints();
    }

    /** Takes the texels of a place, and its point, of which only the fraction counts. */
    void put(int place, int a, int b, int c, int d, long u, long v) {
        lowerLeft[place] = a;
        lowerRight[place] = b;
        upperLeft[place] = c;
        upperRight[place] = d;
        across[place] = (int) u & ((1 << BITS) - 1);
        up[place] = (int) v & ((1 << BITS) - 1);
        differences[place] = (a ^ b) | (a ^ c) | (a ^ d);
    }

    /** Replaces some places of a component by their sums, with the error. */
    void weigh(int channel, int from, int to, Ranges component) {
        int shift = Byte.SIZE * channel;
        for (int i = from; i < to; i++) {
            below[i] = between(lowerLeft[i] >>> shift & 0xFF, lowerRight[i] >>> shift & 0xFF, across[i]);
        }
        for (int i = from; i < to; i++) {
            sums[i] = between(
                    below[i], between(upperLeft[i] >>> shift & 0xFF, upperRight[i] >>> shift & 0xFF, across[i]), up[i]);
        }

        for (int i = from; i < to; i++) {
            double value = sums[i] / SUM_OF_ONE;
            double error = ERRORS[differences[i] >>> shift & 0xFF];
            component.put(i, Math.max(0, value - error), Math.min(1, value + error));
        }
    }

    private static int between(int from, int to, int weight) {
        return (from << BITS) + (to - from) * weight;
    }
}
