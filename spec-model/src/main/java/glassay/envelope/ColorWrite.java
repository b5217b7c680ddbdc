package glassay.envelope;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendWeight;
import glassay.raster.table.IntegerRules;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.token.BlendEquation;
import glassay.state.token.LogicOp;

/** Blending, dithering, the logical operation and the write mask, over ranges (ES 1.1 §4.1.7 to §4.2.2). */
final class ColorWrite {
    /** The most pairs of levels that a logical operation is tried on. */
    private static final int MOST_PAIRS = 256;

    private final Precision[] stored;
    private final Precision[] carried;
    private final boolean blending;
    private final BlendWeight[] sourceWeights = new BlendWeight[4];
    private final BlendWeight[] destinationWeights = new BlendWeight[4];
    private final BlendEquation[] equations = new BlendEquation[4];
    private final boolean dither;
    private final LogicOp logicOp;
    private final int writable;
    private final BlendFactors sourceFactor = new BlendFactors();
    private final BlendFactors destinationFactor = new BlendFactors();

    private final Ranges blended = new Ranges();

    ColorWrite(ContextState state, Precisions precisions, Image image) {
        stored = precisions.ofColor(image);
        carried = precisions.ofFragments(state.drawTarget());
        blending = state.get(BLEND) && !state.get(COLOR_LOGIC_OP);
        for (int channel = 0; channel < 4; channel++) {
            boolean alpha = channel == Rgba.ALPHA;
            sourceWeights[channel] = BlendWeight.of(state.get(alpha ? BLEND_SRC_ALPHA : BLEND_SRC_RGB), channel);
            destinationWeights[channel] = BlendWeight.of(state.get(alpha ? BLEND_DST_ALPHA : BLEND_DST_RGB), channel);
            equations[channel] = state.get(alpha ? BLEND_EQUATION_ALPHA : BLEND_EQUATION_RGB);
        }

        dither = state.get(DITHER);
        logicOp = state.get(COLOR_LOGIC_OP) ? state.get(LOGIC_OP) : LogicOp.COPY;
        writable = Rgba.writable(state.get(COLOR_MASK));
    }

    /** Whether what a fragment leaves depends on what was there. */
    boolean readsDestination() {
        return blending || logicOp != LogicOp.COPY || writable != -1;
    }

    /** Adds to the buffer what each fragment that may have passed its tests may leave. */
    void add(Batch batch, Ranges[] fragment, Chance[] written, Update buffer) {
        sourceFactor.forget();
        destinationFactor.forget();
        for (int channel = 0; channel < 4 && blending; channel++) {
            convert(carried[channel], fragment[channel], batch.count);
        }
        for (int channel = 0; channel < 4; channel++) {
            Ranges after = buffer.after[channel];
            if (Rgba.component(writable, channel) == 0 || logicOp == LogicOp.NOOP) {
                Ranges before = buffer.before(batch)[channel];
                for (int i = 0; i < batch.count; i++) {
                    after.include(i, before.get(i));
                }
            } else if (logicOp != LogicOp.COPY) {
                Ranges before = buffer.before(batch)[channel];
                for (int i = 0; i < batch.count; i++) {
                    if (written[i] != Chance.MUST_NOT) {
                        after.include(
                                i,
                                logic(
                                        stored[channel],
                                        stored[channel].store(fragment[channel].get(i), dither),
                                        before.get(i)));
                    }
                }
            } else {
                Ranges color =
                        blending ? blend(channel, fragment, buffer.before(batch), batch.count) : fragment[channel];
                store(stored[channel], color, written, after, batch.count);
            }
        }
    }

    private static void convert(Precision bits, Ranges color, int count) {
        for (int i = 0; i < count; i++) {
            color.put(i, bits.convert(color.get(i)));
        }
    }

    private void store(Precision bits, Ranges color, Chance[] written, Ranges after, int count) {
        for (int i = 0; i < count; i++) {
            if (written[i] != Chance.MUST_NOT) {
                after.include(i, bits.store(color.get(i), dither));
            }
        }
    }

    /** The source's alpha is often in both weights. The equation is linear in it, so each of its ends is tried apart. */
    private Ranges blend(int channel, Ranges[] fragment, Ranges[] before, int count) {
        sourceFactor.find(sourceWeights[channel], fragment, before, count);
        destinationFactor.find(destinationWeights[channel], fragment, before, count);
        double sourceSign = equations[channel] == BlendEquation.REVERSE_SUBTRACT ? -1 : 1;
        double destinationSign = equations[channel] == BlendEquation.SUBTRACT ? -1 : 1;
        double error = Allowance.BLEND_ERROR.value();
        for (int i = 0; i < count; i++) {
            Range source = fragment[channel].get(i);
            Range destination = before[channel].get(i);
            Range atLow = term(source, sourceFactor.atLowAlpha.get(i), sourceSign)
                    .plus(term(destination, destinationFactor.atLowAlpha.get(i), destinationSign));
            Range atHigh = term(source, sourceFactor.atHighAlpha.get(i), sourceSign)
                    .plus(term(destination, destinationFactor.atHighAlpha.get(i), destinationSign));
            blended.put(i, atLow.include(atHigh).loosen(error).clamp());
        }
        return blended;
    }

    private static Range term(Range color, Range factor, double sign) {
        return factor.set(factor.low * color.low, factor.high * color.high).scale(sign);
    }

    /** With an unknown number of bits, one stands for all: each is known only in a value of 0 or 1. */
    private Range logic(Precision precision, Range result, Range before) {
        Precision bits = precision.known() && precision.bits() < Integer.SIZE ? precision : new Precision(1, true);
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
