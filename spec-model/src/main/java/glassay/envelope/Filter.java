package glassay.envelope;

import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Filtering;
import glassay.raster.table.TexelAddress;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.token.Wrap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Filters a texture over ranges of coordinates and of the level of detail (ES 1.1 §3.7.7 and §3.7.8). The result is linear
 * in each of the three within one cell of texels and levels, so its extremes lie at the corners of the cells.
 */
final class Filter {
    /** A box of more texels than this is bounded by the whole level instead. */
    private static final int MOST_TEXELS = 100;

    private static final Precision BYTE = new Precision(Byte.SIZE, true);

    private final Filtering filtering;
    private final Wrap wrapS;
    private final Wrap wrapT;
    private final int lastLevel;
    private final Set<Image> images = new HashSet<>();

    /** By face, then by level. */
    private final RangeImage[][] levels;

    private final Map<RangeImage, Range[]> hulls = new HashMap<>();

    /** What two adjacent levels give. */
    private final Range[] lower = Range.several(4);

    private final Range[] upper = Range.several(4);

    Filter(ActiveUnit unit, Contents contents) {
        filtering = Filtering.of(unit.texture());
        wrapS = unit.texture().parameters().get(StateTable.WRAP_S);
        wrapT = unit.texture().parameters().get(StateTable.WRAP_T);
        lastLevel = filtering.isMipmapped() ? unit.base().lastLevel() : 0;
        levels = new RangeImage[unit.texture().targets().size()][lastLevel + 1];
        for (int face = 0; face < levels.length; face++) {
            for (int level = 0; level <= lastLevel; level++) {
                images.add(unit.image(face, level));
                levels[face][level] = contents.of(unit.image(face, level));
            }
        }
    }

    boolean reads(Image image) {
        return images.contains(image);
    }

    boolean dependsOnLevelOfDetail() {
        return filtering.dependsOnLevelOfDetail();
    }

    /** Adds to the colours of a batch whatever sampling may give, at those pixels that sample. */
    void sample(int face, Ranges s, Ranges t, Ranges lambda, boolean[] samples, int count, Ranges[] color) {
        for (int i = 0; i < count; i++) {
            if (samples[i]) {
                sample(levels[face], s, t, lambda.get(i), i, color);
            }
        }
    }

    private void sample(RangeImage[] chain, Ranges s, Ranges t, Range lambda, int pixel, Ranges[] color) {
        if (lambda.low <= filtering.switchOver()) {
            include(read(chain[0], filtering.magnifyLinear(), s, t, pixel, lower), pixel, color);
        }
        if (lambda.high > filtering.switchOver()) {
            minify(
                    chain,
                    s,
                    t,
                    Math.min(lastLevel, Math.max(lambda.low, filtering.switchOver())),
                    Math.min(lastLevel, lambda.high),
                    pixel,
                    color);
        }
    }

    private void minify(RangeImage[] chain, Ranges s, Ranges t, double low, double high, int pixel, Ranges[] color) {
        boolean linear = filtering.minifyLinear();
        if (filtering.levels() != Filtering.Levels.TWO_NEAREST || low == lastLevel) {
            for (int level = (int) Math.ceil(low - 0.5); level <= Math.ceil(high - 0.5); level++) {
                include(read(chain[level], linear, s, t, pixel, lower), pixel, color);
            }
            return;
        }
        read(chain[(int) low], linear, s, t, pixel, lower);
        for (int level = (int) low; level < high; level++) {
            Range[] from = (level - (int) low) % 2 == 0 ? lower : upper;
            Range[] to = read(chain[level + 1], linear, s, t, pixel, from == lower ? upper : lower);
            Range weight = new Range().set(low - level, high - level).clamp();
            for (int channel = 0; channel < 4; channel++) {
                color[channel].include(pixel, summed(new Range().mix(from[channel], to[channel], weight)));
            }
        }
    }

    private Range[] read(RangeImage image, boolean linear, Ranges s, Ranges t, int pixel, Range[] out) {
        double error = Allowance.TEXEL_POSITION.value();
        double shift = linear ? 0.5 : 0;
        double left = s.get(pixel).low * image.width() - shift - error;
        double right = s.get(pixel).high * image.width() - shift + error;
        double bottom = t.get(pixel).low * image.height() - shift - error;
        double top = t.get(pixel).high * image.height() - shift + error;
        if (!((right - left + 2) * (top - bottom + 2) <= MOST_TEXELS
                && Math.abs(left) + Math.abs(bottom) < Integer.MAX_VALUE)) {
            Range[] hull = hulls.computeIfAbsent(image, RangeImage::hull);
            for (int channel = 0; channel < 4; channel++) {
                out[channel].set(hull[channel]);
            }
            return out;
        }
        for (Range range : out) {
            range.empty();
        }
        long first = (long) Math.floor(left);
        long lowest = (long) Math.floor(bottom);
        int columns = (int) (Math.floor(right) - Math.floor(left)) + 1;
        int rows = (int) (Math.floor(top) - Math.floor(bottom)) + 1;
        for (int cell = 0, column = 0, row = 0; cell < columns * rows; cell++) {
            long i = first + column;
            long j = lowest + row;
            if (linear) {
                cell(
                        image,
                        i,
                        j,
                        Math.max(left - i, 0),
                        Math.min(right - i, 1),
                        Math.max(bottom - j, 0),
                        Math.min(top - j, 1),
                        out);
            } else {
                texel(image, i, j, out);
            }
            if (++column == columns) {
                column = 0;
                row++;
            }
        }
        for (int channel = 0; channel < 4; channel++) {
            if (linear && !out[channel].isPoint()) {
                summed(out[channel]);
            } else {
                widened(out[channel]);
            }
        }
        return out;
    }

    private void texel(RangeImage image, long i, long j, Range[] out) {
        double[] row = image.row(TexelAddress.wrap(wrapT, j, image.height()));
        int at = 8 * TexelAddress.wrap(wrapS, i, image.width());
        for (int channel = 0; channel < 4; channel++) {
            out[channel].include(row[at + 2 * channel], row[at + 2 * channel + 1]);
        }
    }

    /** Adds the four corners of the part of a cell that the weights of its right and upper texels can reach. */
    private void cell(
            RangeImage image, long i, long j, double from, double to, double bottom, double top, Range[] out) {
        double[] below = image.row(TexelAddress.wrap(wrapT, j, image.height()));
        double[] above = image.row(TexelAddress.wrap(wrapT, j + 1, image.height()));
        int left = 8 * TexelAddress.wrap(wrapS, i, image.width());
        int right = 8 * TexelAddress.wrap(wrapS, i + 1, image.width());
        for (int channel = 0; channel < 4; channel++) {
            int l = left + 2 * channel;
            int r = right + 2 * channel;
            double low = extreme(false, below[l], below[r], above[l], above[r], from, to, bottom, top);
            double high = extreme(true, below[l + 1], below[r + 1], above[l + 1], above[r + 1], from, to, bottom, top);
            out[channel].set(Math.min(out[channel].low, low), Math.max(out[channel].high, high));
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

    /** A level of fewer than 8 bits may be sampled as the byte on either side, however it came into the texture. */
    private static void widened(Range texel) {
        texel.set(BYTE.floor(texel.low) / BYTE.max(), BYTE.ceiling(texel.high) / BYTE.max());
    }

    private static Range summed(Range color) {
        return color.isPoint()
                ? color
                : color.loosen(Allowance.FILTER_ERROR.value()).clamp();
    }

    private static void include(Range[] color, int pixel, Ranges[] into) {
        for (int channel = 0; channel < 4; channel++) {
            into[channel].include(pixel, color[channel]);
        }
    }
}
