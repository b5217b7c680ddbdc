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
    private final Range[] lower = Range.several(4);
    private final Range[] upper = Range.several(4);
    private final Range weight = new Range();
    private final Range mixed = new Range();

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

    /** Adds to a colour whatever sampling may give. */
    void sample(int face, Range s, Range t, Range lambda, Range[] color) {
        RangeImage[] chain = levels[face];
        if (lambda.low <= filtering.switchOver()) {
            include(read(chain[0], filtering.magnifyLinear(), s, t, lower), color);
        }
        if (lambda.high <= filtering.switchOver()) {
            return;
        }
        boolean linear = filtering.minifyLinear();
        double low = Math.min(lastLevel, Math.max(lambda.low, filtering.switchOver()));
        double high = Math.min(lastLevel, lambda.high);
        if (filtering.levels() != Filtering.Levels.TWO_NEAREST || low == lastLevel) {
            for (int level = (int) Math.ceil(low - 0.5); level <= Math.ceil(high - 0.5); level++) {
                include(read(chain[level], linear, s, t, lower), color);
            }
            return;
        }
        for (int level = (int) low; level < high; level++) {
            read(chain[level], linear, s, t, lower);
            read(chain[level + 1], linear, s, t, upper);
            weight.set(low - level, high - level).clamp();
            for (int channel = 0; channel < 4; channel++) {
                color[channel].include(summed(mixed.mix(lower[channel], upper[channel], weight)));
            }
        }
    }

    private Range[] read(RangeImage image, boolean linear, Range s, Range t, Range[] out) {
        double error = Allowance.TEXEL_POSITION.value();
        double shift = linear ? 0.5 : 0;
        double left = s.low * image.width() - shift - error;
        double right = s.high * image.width() - shift + error;
        double bottom = t.low * image.height() - shift - error;
        double top = t.high * image.height() - shift + error;
        for (Range range : out) {
            range.empty();
        }
        if (!((right - left + 2) * (top - bottom + 2) <= MOST_TEXELS
                && Math.abs(left) + Math.abs(bottom) < Integer.MAX_VALUE)) {
            include(hulls.computeIfAbsent(image, RangeImage::hull), out);
            return out;
        }
        for (long j = (long) Math.floor(bottom); j <= top; j++) {
            for (long i = (long) Math.floor(left); i <= right; i++) {
                if (linear) {
                    cell(
                            image,
                            i,
                            j,
                            Math.max(left - i, 0),
                            Math.min(right - i, 1),
                            weight.set(bottom - j, top - j).clamp(),
                            out);
                } else {
                    texel(image, i, j, out);
                }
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
    private void cell(RangeImage image, long i, long j, double from, double to, Range up, Range[] out) {
        double[] below = image.row(TexelAddress.wrap(wrapT, j, image.height()));
        double[] above = image.row(TexelAddress.wrap(wrapT, j + 1, image.height()));
        int left = 8 * TexelAddress.wrap(wrapS, i, image.width());
        int right = 8 * TexelAddress.wrap(wrapS, i + 1, image.width());
        for (int end = 0; end < 8; end++) {
            Range range = out[end / 2];
            for (int side = 0; side < 2; side++) {
                double across = side == 0 ? from : to;
                double low = below[left + end] + (below[right + end] - below[left + end]) * across;
                double rise = above[left + end] + (above[right + end] - above[left + end]) * across - low;
                double one = low + rise * up.low;
                double other = low + rise * up.high;
                range.include(one, one).include(other, other);
            }
        }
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

    private static void include(Range[] color, Range[] into) {
        for (int channel = 0; channel < 4; channel++) {
            into[channel].include(color[channel]);
        }
    }
}
