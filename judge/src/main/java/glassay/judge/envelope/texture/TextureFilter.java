package glassay.judge.envelope.texture;

import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.PixelCenters;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Filtering;
import glassay.state.StateTable;
import glassay.state.image.Image;
import org.jspecify.annotations.Nullable;

/** Filters a texture over ranges of coordinates and of the level of detail (ES 1.1 §3.7.7 and §3.7.8). */
public final class TextureFilter {
    private final ActiveUnit unit;
    private final RangeImages contents;
    private final Filtering filtering;
    private final int lastLevel;
    private final Ranges[] color;
    private final @Nullable MipmapMixer mixes;

    /** By face, then by level. Most draws read few of them. */
    private final @Nullable SampledLevel[][] levels;

    public TextureFilter(ActiveUnit unit, RangeImages contents, ScratchBuffers scratch) {
        this.unit = unit;
        this.contents = contents;
        filtering = Filtering.of(unit.texture());
        lastLevel = filtering.isMipmapped() ? unit.base().lastLevel() : 0;
        color = scratch.ranges(4);
        mixes = filtering.levels() == Filtering.Levels.TWO_NEAREST ? new MipmapMixer(color, scratch) : null;
        levels = new SampledLevel[unit.texture().targets().size()][lastLevel + 1];
    }

    public boolean reads(Image image) {
        return image.layout().level() <= lastLevel && unit.holds(image);
    }

    boolean dependsOnLevelOfDetail() {
        return filtering.dependsOnLevelOfDetail();
    }

    /** The colours of a batch, which sampling adds to. They are complete after {@link #finish}. */
    Ranges[] color() {
        return color;
    }

    /** Adds whatever magnification may give at some places. */
    void magnify(int face, PixelCenters places, Ranges s, Ranges t) {
        SampledLevel base = level(face, 0);
        for (int place = 0; place < places.count; place++) {
            base.read(filtering.magnifyLinear(), s, t, place, color, places.pixels[place]);
        }
    }

    /** The same for any filter that their levels of detail can select. */
    void sample(int face, PixelCenters places, Ranges s, Ranges t, Ranges lambda) {
        double switchOver = filtering.switchOver();
        boolean oneFilter = filtering.magnifyLinear() == filtering.minifyLinear();
        for (int place = 0; place < places.count; place++) {
            boolean minified = lambda.high[place] > switchOver;
            // With one filter for both, minification from the switch-over on holds all that magnification gives.
            if (lambda.low[place] <= switchOver && !(minified && oneFilter)) {
                level(face, 0).read(filtering.magnifyLinear(), s, t, place, color, places.pixels[place]);
            }
            if (minified) {
                double low = Math.min(lastLevel, Math.max(lambda.low[place], switchOver));
                minify(face, s, t, place, low, Math.min(lastLevel, lambda.high[place]), places.pixels[place]);
            }
        }
    }

    void finish() {
        if (mixes != null) {
            mixes.finish();
        }
        for (Ranges component : color) {
            component.clamp();
        }
    }

    private void minify(int face, Ranges s, Ranges t, int place, double low, double high, int pixel) {
        boolean linear = filtering.minifyLinear();
        if (mixes == null || low == lastLevel) {
            for (int level = (int) Math.ceil(low - 0.5); level < high + 0.5; level++) {
                level(face, level).read(linear, s, t, place, color, pixel);
            }
            return;
        }
        int last = (int) Math.ceil(high);
        for (int level = (int) low, reading = mixes.add(pixel, low, high, level, last); level <= last; level++) {
            level(face, level).read(linear, s, t, place, mixes.readings, reading++);
        }
    }

    private SampledLevel level(int face, int number) {
        SampledLevel level = levels[face][number];
        if (level == null) {
            level = new SampledLevel(
                    contents.of(unit.image(face, number)),
                    unit.texture().parameters().get(StateTable.WRAP_S),
                    unit.texture().parameters().get(StateTable.WRAP_T));
            levels[face][number] = level;
        }
        return level;
    }
}
