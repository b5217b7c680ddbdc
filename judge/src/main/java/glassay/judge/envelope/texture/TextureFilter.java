package glassay.judge.envelope.texture;

import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Filtering;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.token.texture.Wrap;
import java.util.ArrayList;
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
    private final @Nullable MipmapMixer mixes;

    /** Face by face, and level by level within each. */
    private final List<Image> images = new ArrayList<>();

    /** In the same order. Most draws read few of them. */
    private final @Nullable SampledLevel[] levels;

    public TextureFilter(ActiveUnit unit, RangeImages contents, ScratchBuffers scratch) {
        this.contents = contents;
        filtering = Filtering.of(unit.texture());
        wrapS = unit.texture().parameters().get(StateTable.WRAP_S);
        wrapT = unit.texture().parameters().get(StateTable.WRAP_T);
        lastLevel = filtering.isMipmapped() ? unit.base().lastLevel() : 0;
        color = scratch.ranges(4);
        mixes = filtering.levels() == Filtering.Levels.TWO_NEAREST ? new MipmapMixer(color, scratch) : null;
        for (int face = 0; face < unit.texture().targets().size(); face++) {
            for (int level = 0; level <= lastLevel; level++) {
                images.add(unit.image(face, level));
            }
        }
        levels = new SampledLevel[images.size()];
    }

    /** Those that it may read. */
    public List<Image> images() {
        return images;
    }

    boolean dependsOnLevelOfDetail() {
        return filtering.dependsOnLevelOfDetail();
    }

    /** The colours of a batch, which sampling adds to between {@link #begin} and {@link #finish}. */
    public Ranges[] color() {
        return color;
    }

    public void begin(int count) {
        for (Ranges component : color) {
            component.empty(count);
        }
        if (mixes != null) {
            mixes.begin();
        }
    }

    /** Adds whatever magnification may give to a place. */
    void magnify(int face, Range s, Range t, int place) {
        level(face, 0).read(filtering.magnifyLinear(), s, t, color, place);
    }

    /** The same for any filter that some levels of detail can select. */
    void sample(int face, Range s, Range t, Range lambda, int place) {
        double switchOver = filtering.switchOver();
        boolean minified = lambda.high > switchOver;
        // With one filter for both, minification from the switch-over on holds all that magnification gives.
        if (lambda.low <= switchOver && !(minified && filtering.magnifyLinear() == filtering.minifyLinear())) {
            magnify(face, s, t, place);
        }
        if (minified) {
            double low = Math.min(lastLevel, Math.max(lambda.low, switchOver));
            minify(face, s, t, low, Math.min(lastLevel, lambda.high), place);
        }
    }

    public void finish() {
        if (mixes != null) {
            mixes.finish();
        }
        for (Ranges component : color) {
            component.clamp();
        }
    }

    private void minify(int face, Range s, Range t, double low, double high, int place) {
        boolean linear = filtering.minifyLinear();
        if (mixes == null || low == lastLevel) {
            for (int level = (int) Math.ceil(low - 0.5); level < high + 0.5; level++) {
                level(face, level).read(linear, s, t, color, place);
            }
            return;
        }
        int last = (int) Math.ceil(high);
        for (int level = (int) low, reading = mixes.add(place, low, high, level, last); level <= last; level++) {
            level(face, level).read(linear, s, t, mixes.readings, reading++);
        }
    }

    private SampledLevel level(int face, int number) {
        int index = face * (lastLevel + 1) + number;
        SampledLevel level = levels[index];
        if (level == null) {
            level = new SampledLevel(contents.of(images.get(index)), wrapS, wrapT);
            levels[index] = level;
        }
        return level;
    }
}
