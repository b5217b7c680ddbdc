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
    private static final int MAGNIFY = -1;

    private final TextureMapping mapping;
    private final TexelFetch fetch;
    private final TexelFetch nextFetch;
    private final Filtering filtering;
    private final int switchOver;
    private final int lastLevel;

    /** How many components are read: without alpha, three. */
    private final int channels;

    /** By face, then by level. */
    private final Image[][] images;

    private final int[][] filtered;

    private final int[][] nextLevel;
    private final int[] nextLevelWeight;

    /** The part of the span that has all the fragments which mix two levels. */
    private int mixFrom;

    private int mixTo;

    Sampler(Scratch scratch, TextureMapping mapping, ActiveUnit unit) {
        this.mapping = mapping;
        channels = unit.base().format().base().has(Channel.ALPHA) ? 4 : 3;
        fetch = new TexelFetch(scratch, mapping, unit.texture(), channels);
        filtering = Filtering.of(unit.texture());
        nextFetch = filtering.levels() == Filtering.Levels.TWO_NEAREST
                ? new TexelFetch(scratch, mapping, unit.texture(), channels)
                : fetch;
        switchOver = Fraction.of(filtering.switchOver());
        images = unit.sampled();
        lastLevel = images[0].length - 1;
        filtered = scratch.color();
        if (channels == 3) {
            filtered[Rgba.ALPHA] = Scratch.ONES;
        }
        nextLevel = scratch.color();
        nextLevelWeight = scratch.ints();
    }

    /** Where the stage leaves the source colour of ES 1.1 table 3.14. */
    int[][] color() {
        return filtered;
    }

    @Override
    public void run(int count) {
        mixFrom = count;
        mixTo = 0;
        if (images.length == 1 && !filtering.dependsOnLevelOfDetail()) {
            sample(0, MAGNIFY, false, 0, count);
        } else {
            for (int from = 0; from < count; ) {
                from = sampleAlike(from, count);
            }
        }
        // Faces and levels may change every few fragments, so the arithmetic waits for the whole span.
        fetch.filter(filtered, 0, count);
        if (mixFrom < mixTo) {
            nextFetch.filter(nextLevel, mixFrom, mixTo);
            for (int channel = 0; channel < channels; channel++) {
                Program.mix(filtered[channel], nextLevel[channel], nextLevelWeight, filtered[channel], mixFrom, mixTo);
            }
        }
    }

    /** Samples the fragments that have the same face and levels as the first (equations 3.19 to 3.21). Returns their end. */
    private int sampleAlike(int from, int count) {
        int[] faces = mapping.face;
        int[] lambdas = mapping.levelOfDetail;
        boolean between = filtering.levels() == Filtering.Levels.TWO_NEAREST;
        int level = MAGNIFY;
        int lowest = 0;
        int highest = switchOver;
        if (lambdas[from] > switchOver) {
            int bias = between ? 0 : Fraction.HALF - 1;
            level = Math.min(lastLevel, (lambdas[from] + bias) >> Fraction.BITS);
            lowest = Math.max(switchOver + 1, level * Fraction.ONE - bias);
            highest = level == lastLevel ? Integer.MAX_VALUE : (level + 1) * Fraction.ONE - bias - 1;
        }
        int face = faces[from];
        int to = from + 1;
        while (to < count && faces[to] == face && lambdas[to] >= lowest && lambdas[to] <= highest) {
            to++;
        }
        sample(face, level, between && level != MAGNIFY && level < lastLevel, from, to);
        return to;
    }

    private void sample(int face, int level, boolean withNext, int from, int to) {
        boolean linear = level == MAGNIFY ? filtering.magnifyLinear() : filtering.minifyLinear();
        read(fetch, images[face][Math.max(0, level)], linear, from, to);
        if (withNext) {
            read(nextFetch, images[face][level + 1], linear, from, to);
            mixFrom = Math.min(mixFrom, from);
            // Fragments in between keep their one level, whatever is left over in the other.
            Arrays.fill(nextLevelWeight, Math.max(mixFrom, mixTo), from, 0);
            mixTo = to;
            int[] lambdas = mapping.levelOfDetail;
            for (int i = from; i < to; i++) {
                nextLevelWeight[i] = lambdas[i] & (Fraction.ONE - 1);
            }
        }
    }

    private static void read(TexelFetch fetch, Image image, boolean linear, int from, int to) {
        if (linear) {
            fetch.linear(image, from, to);
        } else {
            fetch.nearest(image, from, to);
        }
    }
}
