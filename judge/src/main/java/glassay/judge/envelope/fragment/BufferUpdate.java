package glassay.judge.envelope.fragment;

import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibilities;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;

/** What one buffer holds at the pixels of a batch before their fragments, and all that it may hold after them. */
final class BufferUpdate {
    private final RangeImage image;
    private final Ranges[] before;
    private final Ranges[] after;
    private boolean loaded;

    BufferUpdate(RangeImage image, ScratchBuffers scratch) {
        this.image = image;
        before = scratch.ranges(image.components());
        after = scratch.ranges(image.components());
    }

    int endOfRun(int x, int limit, int y) {
        return image.row(y).endOfRun(x, limit);
    }

    void begin() {
        loaded = false;
        for (Ranges component : after) {
            component.resize(0);
        }
    }

    /** For each component. It is read only if something asks for it. */
    Ranges[] before(PixelBatch batch) {
        if (!loaded) {
            image.load(batch, before);
            loaded = true;
        }
        return before;
    }

    /** Notes that a component may stay as it was. */
    void keep(PixelBatch batch, int component) {
        add(component, before(batch)[component]);
    }

    /** Notes that a component may get some values where it is written, and stay elsewhere. The values are used up. */
    void write(PixelBatch batch, int component, Ranges values, Possibilities written) {
        if (written.allAre(Possibility.MAY)) {
            values.include(before(batch)[component]);
        } else if (!written.allAre(Possibility.MUST)) {
            Ranges held = before(batch)[component];
            for (int i = 0; i < batch.count; i++) {
                Possibility possibility = written.get(i);
                if (possibility == Possibility.MUST_NOT) {
                    values.put(i, held.low[i], held.high[i]);
                } else if (possibility == Possibility.MAY) {
                    values.include(i, held.low[i], held.high[i]);
                }
            }
        }
        add(component, values);
    }

    void end(PixelBatch batch) {
        image.store(batch, after);
    }

    /** Notes that a component may get some values. */
    void add(int component, Ranges values) {
        if (after[component].count == 0) {
            after[component].set(values);
        } else {
            after[component].include(values);
        }
    }
}
