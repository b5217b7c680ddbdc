package glassay.raster.fragment;

import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.ActiveUnit;
import glassay.raster.table.Filtering;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import java.util.Arrays;

/** Finds each fragment's texture source colour: picks the filter and the levels, and mixes two levels (ES 1.1 §3.7.7). */
final class Sampler implements Program.Stage {
    /** The source colour of ES 1.1 table 3.14. */
    final int[][] color;

    private final TextureMapping mapping;
    private final TexelFetch fetch;
    private final Filtering filtering;
    private final int switchOver;
    private final int lastLevel;
    private final int channels;

    /** Every level of the first face, then those of the next. */
    private final Image[] images;

    /** Twice a position in {@link #images}, plus one for linear filtering. */
    private final int[] choice;

    private final int[] nextLevelWeight;
    private final int[] nextLevel;

    Sampler(Scratch scratch, TextureMapping mapping, ActiveUnit unit) {
        this.mapping = mapping;
        fetch = new TexelFetch(scratch, mapping, unit.texture());
        filtering = Filtering.of(unit.texture());
        switchOver = Fraction.of(filtering.switchOver());
        lastLevel = filtering.isMipmapped() ? unit.base().lastLevel() : 0;
        images = new Image[unit.texture().targets().size() * (lastLevel + 1)];
        Arrays.setAll(images, i -> unit.image(i / (lastLevel + 1), i % (lastLevel + 1)));
        channels = unit.base().format().base().has(Channel.ALPHA) ? 4 : 3;
        color = scratch.color();
        if (channels == 3) {
            Arrays.fill(color[Rgba.ALPHA], Fraction.ONE);
        }
        choice = scratch.ints();
        nextLevelWeight = scratch.ints();
        nextLevel = scratch.ints();
    }

    @Override
    public void run(int count) {
        if (images.length == 1 && !filtering.dependsOnLevelOfDetail()) {
            resolve(fetch(filtering.magnifyLinear() ? 1 : 0, 0, count), count);
            return;
        }
        boolean twoLevels = choose(count);
        resolve(fetch(count), count);
        if (twoLevels) {
            for (int i = 0; i < count; i++) {
                choice[i] += nextLevelWeight[i] == 0 ? 0 : 2;
            }
            boolean linear = fetch(count);
            for (int channel = 0; channel < channels; channel++) {
                resolve(linear, channel, nextLevel, count);
                Program.mix(color[channel], nextLevel, nextLevelWeight, color[channel], count);
            }
        }
    }

    /** Equations 3.19 to 3.21. Returns whether any fragment needs a second level. */
    private boolean choose(int count) {
        boolean scaled = filtering.dependsOnLevelOfDetail();
        boolean between = filtering.levels() == Filtering.Levels.TWO_NEAREST;
        int magnify = filtering.magnifyLinear() ? 1 : 0;
        int minify = filtering.minifyLinear() ? 1 : 0;
        int weights = 0;
        for (int i = 0; i < count; i++) {
            int lambda = scaled ? LevelOfDetail.of(mapping.scaleSquared[i]) : 0;
            int inFace = magnify;
            int weight = 0;
            if (lambda > switchOver) {
                int level = Math.min(lastLevel, (between ? lambda : lambda + Fraction.HALF - 1) >> Fraction.BITS);
                inFace = 2 * level + minify;
                weight = between && level < lastLevel ? lambda & (Fraction.ONE - 1) : 0;
            }
            choice[i] = 2 * mapping.face[i] * (lastLevel + 1) + inFace;
            nextLevelWeight[i] = weight;
            weights |= weight;
        }
        return weights != 0;
    }

    /** Fetches for each run of fragments that made the same choice. Returns whether any of them is linear. */
    private boolean fetch(int count) {
        boolean linear = false;
        int from = 0;
        for (int i = 1; i <= count; i++) {
            if (i == count || choice[i] != choice[from]) {
                linear |= fetch(choice[from], from, i);
                from = i;
            }
        }
        return linear;
    }

    private boolean fetch(int chosen, int from, int to) {
        boolean linear = chosen % 2 == 1;
        if (linear) {
            fetch.linear(images[chosen / 2], from, to);
        } else {
            fetch.nearest(images[chosen / 2], from, to);
        }
        return linear;
    }

    private void resolve(boolean linear, int count) {
        for (int channel = 0; channel < channels; channel++) {
            resolve(linear, channel, color[channel], count);
        }
    }

    private void resolve(boolean linear, int channel, int[] out, int count) {
        if (linear) {
            fetch.filter(channel, out, count);
        } else {
            fetch.widen(channel, out, count);
        }
    }
}
