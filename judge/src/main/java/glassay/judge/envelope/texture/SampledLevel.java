package glassay.judge.envelope.texture;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.table.TexelAddress;
import glassay.state.token.texture.Wrap;
import org.jspecify.annotations.Nullable;

/** An image as one draw samples it: what it gives over boxes of coordinates (ES 1.1 §3.7.7). */
final class SampledLevel {
    /** A box of more texels than this is bounded by the whole level instead. */
    private static final int MOST_TEXELS = 100;

    private static final double POSITION_ERROR = Allowance.TEXEL_POSITION.value();
    private static final ComponentBits BYTE = new ComponentBits(Byte.SIZE, true);

    private final RangeImage image;
    private final int width;
    private final int height;
    private final Wrap wrapS;
    private final Wrap wrapT;

    /** Whether its texels can be read as bytes, which take a sixteenth of the room of ranges and half the arithmetic. */
    private final boolean exact;

    private final int[] texels;

    /** The bits that any texel may have, and those that all have. */
    private final int possible;

    private final int certain;

    /** Otherwise a reading is gathered here, with a place for each channel. */
    private final Ranges gathered = new Ranges(4);

    private Ranges @Nullable [] hull;

    SampledLevel(RangeImage image, Wrap wrapS, Wrap wrapT) {
        this.image = image;
        this.wrapS = wrapS;
        this.wrapT = wrapT;
        width = image.width();
        height = image.height();
        exact = image.isExact();
        texels = image.uploads();
        possible = image.complete(-1);
        certain = image.complete(0);
    }

    /** Adds to the owner's colour what some coordinates may give. The colour is still to be clamped. */
    void read(boolean linear, Range s, Range t, Ranges[] color, int owner) {
        double shift = linear ? 0.5 : 0;
        double left = s.low * width - shift - POSITION_ERROR;
        double right = s.high * width - shift + POSITION_ERROR;
        double bottom = t.low * height - shift - POSITION_ERROR;
        double top = t.high * height - shift + POSITION_ERROR;
        if (!((right - left + 2) * (top - bottom + 2) <= MOST_TEXELS
                && Math.abs(left) + Math.abs(bottom) < Integer.MAX_VALUE)) {
            addHull(color, owner);
            return;
        }
        if (!exact) {
            gathered.empty(4);
        }
        // One loop for both axes, because it seldom runs twice, and the compiler makes loops dear to start.
        double first = Math.floor(left);
        for (double column = first, row = Math.floor(bottom); row <= top; ) {
            int x = TexelAddress.wrap(wrapS, (long) column, width);
            int y = TexelAddress.wrap(wrapT, (long) row, height);
            if (linear) {
                int nextX = TexelAddress.wrap(wrapS, (long) column + 1, width);
                int nextY = TexelAddress.wrap(wrapT, (long) row + 1, height);
                double fromX = Math.max(left - column, 0);
                double toX = Math.min(right - column, 1);
                double fromY = Math.max(bottom - row, 0);
                double toY = Math.min(top - row, 1);
                if (exact) {
                    BilinearWeights.weigh(
                            texel(x, y),
                            texel(nextX, y),
                            texel(x, nextY),
                            texel(nextX, nextY),
                            fromX,
                            toX,
                            fromY,
                            toY,
                            color,
                            owner);
                } else {
                    BilinearWeights.weigh(
                            image.row(y).ends(), image.row(nextY).ends(), x, nextX, fromX, toX, fromY, toY, gathered);
                }
            } else if (exact) {
                BilinearWeights.take(texel(x, y), color, owner);
            } else {
                BilinearWeights.take(image.row(y).ends(), x, gathered);
            }
            if (++column > right) {
                column = first;
                row++;
            }
        }
        if (!exact) {
            addGathered(linear, color, owner);
        }
    }

    private int texel(int x, int y) {
        return (texels[y * width + x] & possible) | certain;
    }

    private void addHull(Ranges[] color, int owner) {
        if (hull == null) {
            hull = image.hull();
        }
        for (int channel = 0; channel < 4; channel++) {
            color[channel].include(owner, hull[channel].low[0], hull[channel].high[0]);
        }
    }

    private void addGathered(boolean linear, Ranges[] color, int owner) {
        for (int channel = 0; channel < 4; channel++) {
            double low = gathered.low[channel];
            double high = gathered.high[channel];
            if (linear && low != high) {
                color[channel].include(
                        owner,
                        Range.looseLow(low, BilinearWeights.ERROR),
                        Range.looseHigh(high, BilinearWeights.ERROR));
            } else {
                // A level of fewer than 8 bits may be sampled as the byte on either side, however it came into the
                // texture.
                color[channel].include(owner, BYTE.floor(low) / BYTE.max(), BYTE.ceiling(high) / BYTE.max());
            }
        }
    }
}
