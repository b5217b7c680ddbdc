package glassay.judge.envelope.texture;

import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/**
 * Mixes the readings of adjacent mipmap levels (ES 1.1 §3.7.7). A mix is linear in the level of detail, so its extremes
 * lie at the ends of its weight. The readings wait here until there are many, and then go to the colours of their pixels.
 */
final class MipmapMixer {
    /** Where the levels are read to, each pixel's from the lowest up. */
    final Ranges[] readings;

    private final Ranges[] color;
    private int count;

    /** For each mix: its pixel, the place of its upper reading and the weight of that. */
    private final int[] pixels = new int[PixelBatch.CAPACITY];

    private final int[] uppers = new int[PixelBatch.CAPACITY];
    private final Ranges weights;

    MipmapMixer(Ranges[] color, ScratchBuffers scratch) {
        this.color = color;
        weights = scratch.ranges();
        readings = scratch.ranges(4);
    }

    /** Starts on a batch. */
    void begin() {
        weights.resize(0);
        for (Ranges component : readings) {
            component.empty(PixelBatch.CAPACITY);
        }
    }

    /** Notes a pixel's levels of detail, and returns the place for the reading of the first of the levels around them. */
    int add(int pixel, double low, double high, int first, int last) {
        if (count + last - first >= PixelBatch.CAPACITY) {
            finish();
        }
        int place = count++;
        for (int lower = first; lower < last; lower++) {
            pixels[weights.count] = pixel;
            uppers[weights.count] = count++;
            weights.put(weights.count++, low - lower, high - lower);
        }
        return place;
    }

    void finish() {
        weights.clamp();
        for (int channel = 0; channel < 4; channel++) {
            mix(readings[channel].resize(count).clamp(), color[channel]);
            readings[channel].empty(count);
        }
        count = 0;
        weights.resize(0);
    }

    private void mix(Ranges read, Ranges out) {
        for (int i = 0; i < weights.count; i++) {
            int upper = uppers[i];
            double low = Range.mixLow(read.low[upper - 1], read.low[upper], weights.low[i], weights.high[i]);
            double high = Range.mixHigh(read.high[upper - 1], read.high[upper], weights.low[i], weights.high[i]);
            double error = low == high ? 0 : BilinearWeights.ERROR;
            out.include(pixels[i], Range.looseLow(low, error), Range.looseHigh(high, error));
        }
    }
}
