package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibilities;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendTerms;
import glassay.raster.table.IntegerRules;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.token.LogicOp;
import org.jspecify.annotations.Nullable;

/** Blending, dithering, the logical operation and the write mask, over ranges (ES 1.1 §4.1.7 to §4.2.2). */
final class ColorWrite {
    /** The most pairs of levels that a logical operation is tried on. */
    private static final int MOST_PAIRS = 256;

    private final ComponentBits[] stored;
    private final @Nullable BlendRanges blend;
    private final boolean dither;
    private final LogicOp logicOp;
    private final int writable;

    ColorWrite(ContextState state, ImageBits imageBits, Image image, ScratchBuffers scratch) {
        stored = imageBits.ofColor(image);
        blend = BlendTerms.isEnabled(state) ? new BlendRanges(state, imageBits, scratch) : null;
        dither = state.get(DITHER);
        logicOp = state.get(COLOR_LOGIC_OP) ? state.get(LOGIC_OP) : LogicOp.COPY;
        writable = Rgba.writable(state.get(COLOR_MASK));
    }

    /** Whether what a fragment leaves depends on what was there. */
    boolean readsDestination() {
        return blend != null || logicOp != LogicOp.COPY || writable != -1;
    }

    /** Puts in the buffer what each fragment may leave. The fragments' colours are used up. */
    void write(PixelBatch batch, Ranges[] fragment, Possibilities written, BufferUpdate buffer) {
        Ranges[] color = blend == null ? fragment : blend.apply(fragment, buffer.before(batch), batch.extent);
        for (int channel = 0; channel < 4; channel++) {
            if (Rgba.component(writable, channel) == 0 || logicOp == LogicOp.NOOP) {
                color[channel].set(buffer.before(batch)[channel]);
                continue;
            }
            Ranges result = stored[channel].store(color[channel], dither);
            for (int i = 0; i < batch.count && logicOp != LogicOp.COPY; i++) {
                if (written.get(i) != Possibility.MUST_NOT) {
                    result.put(i, logic(stored[channel], result.get(i), buffer.before(batch)[channel].get(i)));
                }
            }
        }
        buffer.write(batch, color, written);
    }

    /** With an unknown number of bits, one stands for all: each is known only in a value of 0 or 1. */
    private Range logic(ComponentBits precision, Range result, Range before) {
        ComponentBits bits =
                precision.known() && precision.bits() < Integer.SIZE ? precision : new ComponentBits(1, true);
        int max = (int) bits.max();
        int first = (int) bits.floor(result.low);
        int last = ignores(true) ? first : (int) bits.ceiling(result.high);
        int firstStored = (int) bits.floor(before.low);
        int lastStored = ignores(false) ? firstStored : (int) bits.ceiling(before.high);
        if ((last - first + 1L) * (lastStored - firstStored + 1L) > MOST_PAIRS) {
            return result.set(0, 1);
        }
        result.empty();
        for (long incoming = first; incoming <= last; incoming++) {
            for (long held = firstStored; held <= lastStored; held++) {
                double value = (IntegerRules.logic(logicOp, (int) incoming, (int) held) & max) / bits.max();
                result.include(value, value);
            }
        }
        return result;
    }

    /** Whether the operation gives the same whatever the source is, or else whatever the destination is. */
    private boolean ignores(boolean theSource) {
        int both = 0b01;
        return theSource
                ? IntegerRules.logic(logicOp, 0, both) == IntegerRules.logic(logicOp, -1, both)
                : IntegerRules.logic(logicOp, both, 0) == IntegerRules.logic(logicOp, both, -1);
    }
}
