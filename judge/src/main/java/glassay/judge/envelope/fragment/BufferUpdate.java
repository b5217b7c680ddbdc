package glassay.judge.envelope.fragment;

import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibilities;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** What one buffer holds at the pixels of a batch before their fragments, and the way that their results go back. */
final class BufferUpdate {
    private final RangeImage image;
    private final Ranges[] before;
    private boolean loaded;

    /** What the alternatives for a pixel have given so far, with a place for each component. It may outlast a batch. */
    private final Ranges alternatives;

    private boolean hasAlternatives;

    BufferUpdate(RangeImage image, ScratchBuffers scratch) {
        this.image = image;
        before = scratch.ranges(image.components());
        alternatives = new Ranges(before.length);
    }

    int endOfRun(int x, int limit, int y) {
        return image.row(y).endOfRun(x, limit);
    }

    void begin() {
        loaded = false;
    }

    /** For each component. It is read only if something asks for it. */
    Ranges[] before(PixelBatch batch) {
        if (!loaded) {
            image.load(batch, before);
            loaded = true;
        }
        return before;
    }

    /** Lets the pixels get some values where they are written, and stay elsewhere. The values are used up. */
    void write(PixelBatch batch, Ranges[] values, Possibilities written) {
        for (int i = written.nextInDoubt(0, batch.count);
                i < batch.count;
                i = written.nextInDoubt(i + 1, batch.count)) {
            Ranges[] held = before(batch);
            boolean never = written.get(i) == Possibility.MUST_NOT;
            for (int component = 0; component < values.length; component++) {
                if (never) {
                    values[component].put(i, held[component].low[i], held[component].high[i]);
                } else {
                    values[component].include(i, held[component].low[i], held[component].high[i]);
                }
            }
        }
        store(batch, values);
    }

    /** Gives each pixel all that its fragment and the alternatives to that leave. The values are used up. */
    void store(PixelBatch batch, Ranges[] values) {
        for (int run = 0, place = 0; run < batch.runs; place += batch.places[run++]) {
            for (int component = 0; component < values.length && hasAlternatives; component++) {
                values[component].include(place, alternatives.low[component], alternatives.high[component]);
            }
            hasAlternatives = batch.lengths[run] == 0;
            for (int component = 0; component < values.length && hasAlternatives; component++) {
                alternatives.put(component, values[component].low[place], values[component].high[place]);
            }
        }
        image.store(batch, values);
    }
}
