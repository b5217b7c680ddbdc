package glassay.judge.envelope.texture;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Rgba;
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

    private final InnerWeights points;

    private Ranges @Nullable [] hull;

    SampledLevel(RangeImage image, Wrap wrapS, Wrap wrapT, InnerWeights points) {
        this.points = points;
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

    /** Adds to some places of a colour what their coordinates may give. The colour is still to be clamped. */
    void include(boolean linear, Lookups at, int from, int to, Ranges[] color) {
        for (int i = from; i < to; i++) {
            readBox(linear, at.s, at.t, color, i);
        }
    }

    /** Replaces them by that. */
    void read(boolean linear, Lookups at, int from, int to, Ranges[] color) {
        if (at.extent == Extent.INNER && exact && linear && findMiddles(at.s, at.t, from, to)) {
            for (int channel = 0; channel < 4; channel++) {
                if (Rgba.component(possible ^ certain, channel) != 0) {
                    points.weigh(channel, from, to, color[channel]);
                } else {
                    double missing = Rgba.component(certain, channel) / 255.0;
                    color[channel].fill(from, to, missing, missing);
                }
            }
            return;
        }
        for (Ranges component : color) {
            component.empty(from, to);
        }
        include(linear, at, from, to, color);
        for (Ranges component : color) {
            component.clamp(from, to);
        }
    }

    /** Takes the cell in the middle of each box, unless a box is nearly so large that it would be bounded by the level. */
    private boolean findMiddles(Ranges s, Ranges t, int from, int to) {
        int maskS = TexelAddress.repeatMask(wrapS, width);
        int maskT = TexelAddress.repeatMask(wrapT, height);
        for (int i = from; i < to; i++) {
            double left = s.low[i] * width;
            double right = s.high[i] * width;
            double bottom = t.low[i] * height;
            double top = t.high[i] * height;
            if (!isSmall(right - left + 1, top - bottom + 1, 2 * (Math.abs(left) + Math.abs(bottom)))) {
                return false;
            }
            long u = middle(left, right);
            long v = middle(bottom, top);
            long column = u >> InnerWeights.BITS & maskS;
            long row = v >> InnerWeights.BITS & maskT;
            if (column >= 0 && column < width - 1 && row >= 0 && row < height - 1) {
                int at = (int) (row * width + column);
                points.put(i, texels[at], texels[at + 1], texels[at + width], texels[at + width + 1], u, v);
            } else {
                atEdge(i, u, v);
            }
        }
        return true;
    }

    private void atEdge(int place, long u, long v) {
        int x = TexelAddress.wrap(wrapS, u >> InnerWeights.BITS, width);
        int y = TexelAddress.wrap(wrapT, v >> InnerWeights.BITS, height);
        int nextX = TexelAddress.wrap(wrapS, (u >> InnerWeights.BITS) + 1, width);
        int nextY = TexelAddress.wrap(wrapT, (v >> InnerWeights.BITS) + 1, height);
        points.put(place, texel(x, y), texel(nextX, y), texel(x, nextY), texel(nextX, nextY), u, v);
    }

    /** From the centre of the first texel. The grid is finer than the error of a position, so the point lies in its box. */
    private static long middle(double low, double high) {
        return (long) ((low + high - 1) * (1 << (InnerWeights.BITS - 1)));
    }

    private static boolean isSmall(double across, double up, double distance) {
        return (across + 2) * (up + 2) <= MOST_TEXELS && distance < Integer.MAX_VALUE;
    }

    private void readBox(boolean linear, Ranges s, Ranges t, Ranges[] color, int owner) {
        double shift = linear ? 0.5 : 0;
        double left = s.low[owner] * width - shift - POSITION_ERROR;
        double right = s.high[owner] * width - shift + POSITION_ERROR;
        double bottom = t.low[owner] * height - shift - POSITION_ERROR;
        double top = t.high[owner] * height - shift + POSITION_ERROR;
        if (!isSmall(right - left, top - bottom, Math.abs(left) + Math.abs(bottom))) {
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
