package glassay.judge.envelope.texture;

import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Filtering;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.token.texture.Wrap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Filters a texture over ranges of coordinates and of the level of detail (ES 1.1 §3.7.7 and §3.7.8). */
public final class TextureFilter {
    private final RangeImages contents;
    private final Filtering filtering;
    private final Wrap wrapS;
    private final Wrap wrapT;
    private final int lastLevel;
    private final Ranges[] color;
    private final InnerWeights points;

    /** Two adjacent levels before they are mixed, the even one first. */
    private final Ranges[][] readings;

    /** By face, then by level. */
    private final Image[][] images;

    /** In the same order. Most draws read few of them. */
    private final @Nullable SampledLevel[][] levels;

    public TextureFilter(ActiveUnit unit, RangeImages contents, ScratchBuffers scratch) {
        this.contents = contents;
        filtering = Filtering.of(unit.texture());
        wrapS = unit.texture().parameters().get(StateTable.WRAP_S);
        wrapT = unit.texture().parameters().get(StateTable.WRAP_T);
        images = unit.sampled();
        lastLevel = images[0].length - 1;
        color = scratch.ranges(4);
        points = new InnerWeights(scratch);
        int components = filtering.levels() == Filtering.Levels.TWO_NEAREST ? 4 : 0;
        readings = new Ranges[][] {scratch.ranges(components), scratch.ranges(components)};
        levels = new SampledLevel[images.length][lastLevel + 1];
    }

    /** Those that it may read. */
    public List<Image> images() {
        return Arrays.stream(images).flatMap(Arrays::stream).toList();
    }

    boolean dependsOnLevelOfDetail() {
        return filtering.dependsOnLevelOfDetail();
    }

    /** The colours of a batch, which sampling adds to between {@link #begin} and {@link #finish}. Inner ranges need neither. */
    public Ranges[] color() {
        return color;
    }

    void begin(int from, int to) {
        for (Ranges component : color) {
            component.empty(from, to);
        }
    }

    void finish(int from, int to) {
        for (Ranges component : color) {
            component.clamp(from, to);
        }
    }

    void allowAnything(int from, int to) {
        for (Ranges component : color) {
            component.fill(from, to, 0, 1);
        }
    }

    /** Adds whatever magnification may give to some places. */
    void magnify(Lookups at, int from, int to) {
        add(0, filtering.magnifyLinear(), at, from, to);
    }

    /** The same for any filter that their levels of detail can select. */
    void sample(Lookups at, int from, int to) {
        for (int start = from, end; start < to; start = end) {
            end = endOfHalfLevel(at.lambda.high, start, endOfHalfLevel(at.lambda.low, start, to));
            sampleAlike(at, start, end);
        }
    }

    /** Filters and levels change only at multiples of a half. */
    private static int endOfHalfLevel(double[] lambdas, int from, int to) {
        double first = lambdas[from];
        double below = Math.floor(2 * first) / 2;
        int end = from + 1;
        while (end < to
                && (first == below ? lambdas[end] == first : lambdas[end] > below && lambdas[end] < below + 0.5)) {
            end++;
        }
        return end;
    }

    private void sampleAlike(Lookups at, int from, int to) {
        double switchOver = filtering.switchOver();
        boolean minified = at.lambda.high[from] > switchOver;
        // With one filter for both, minification from the switch-over on holds all that magnification gives.
        if (at.lambda.low[from] <= switchOver && !(minified && filtering.magnifyLinear() == filtering.minifyLinear())) {
            magnify(at, from, to);
        }
        if (minified) {
            minify(at, from, to);
        }
    }

    private void minify(Lookups at, int from, int to) {
        boolean linear = filtering.minifyLinear();
        double low = Math.min(lastLevel, Math.max(at.lambda.low[from], filtering.switchOver()));
        double high = Math.min(lastLevel, at.lambda.high[from]);
        if (filtering.levels() != Filtering.Levels.TWO_NEAREST || low == lastLevel) {
            for (int level = (int) Math.ceil(low - 0.5); level - 0.5 < high; level++) {
                add(level, linear, at, from, to);
            }
            return;
        }
        int first = (int) low;
        for (int level = first; level <= Math.max(first + 1, Math.ceil(high)); level++) {
            Ranges[] reading = readings[level % 2];

            level(at.face, level).read(linear, at, from, to, reading);

            for (int channel = 0; channel < 4 && level > first; channel++) {
                mix(readings[(level - 1) % 2][channel], reading[channel], at, level - 1, from, to, color[channel]);
            }
        }
    }

    /** A mix is linear in the level of detail, so its extremes lie at the ends of its weight. */
    private void mix(Ranges lower, Ranges upper, Lookups at, int level, int from, int to, Ranges out) {
        double switchOver = filtering.switchOver();
        for (int i = from; i < to; i++) {
            double least = Range.clampLow(Math.max(at.lambda.low[i], switchOver) - level);
            double most = Range.clampHigh(at.lambda.high[i] - level);
            double low = Range.mixLow(lower.low[i], upper.low[i], least, most);
            double high = Range.mixHigh(lower.high[i], upper.high[i], least, most);
            double error = low == high ? 0 : BilinearWeights.ERROR;
            if (at.extent == Extent.INNER) {
                out.put(i, Range.looseLow(low, error), Range.looseHigh(high, error));
            } else {
                out.include(i, Range.looseLow(low, error), Range.looseHigh(high, error));
            }
        }
    }

    /** For inner ranges any one reading will do, so each takes the place of the one before. */
    private void add(int level, boolean linear, Lookups at, int from, int to) {
        if (at.extent == Extent.INNER) {
            level(at.face, level).read(linear, at, from, to, color);
        } else {
            level(at.face, level).include(linear, at, from, to, color);
        }
    }

    private SampledLevel level(int face, int number) {

        SampledLevel level = levels[face][number];
        if (level == null) {
            level = new SampledLevel(contents.of(images[face][number]), wrapS, wrapT, points);
            levels[face][number] = level;
        }
        return level;
    }
}
