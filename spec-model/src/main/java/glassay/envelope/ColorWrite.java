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
    private final Range result = new Range();
    private final Range alphaEnd = new Range();
    private final Range source = new Range();
    private final Range destination = new Range();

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

    /** Adds to {@code after} what a fragment that passed its tests may leave. */
    void add(Range[] fragment, Range[] before, Range[] after) {
        for (int channel = 0; channel < 4 && blending; channel++) {
            carried[channel].convert(fragment[channel]);
        }
        for (int channel = 0; channel < 4; channel++) {
            if (Rgba.component(writable, channel) == 0 || logicOp == LogicOp.NOOP) {
                after[channel].include(before[channel]);
                continue;
            }
            stored[channel].store(blending ? blend(channel, fragment, before) : result.set(fragment[channel]), dither);
            if (logicOp != LogicOp.COPY) {
                logic(stored[channel], before[channel]);
            }
            after[channel].include(result);
        }
    }

    /** The source's alpha is often in both weights. The equation is linear in it, so each of its ends is tried apart. */
    private Range blend(int channel, Range[] fragment, Range[] before) {
        result.empty();
        for (int end = 0; end < 2; end++) {
            alphaEnd.set(end == 0 ? fragment[Rgba.ALPHA].low : fragment[Rgba.ALPHA].high);
            weigh(fragment[channel], sourceWeights[channel], fragment, before, source);
            weigh(before[channel], destinationWeights[channel], fragment, before, destination);
            source.scale(equations[channel] == BlendEquation.REVERSE_SUBTRACT ? -1 : 1);
            destination.scale(equations[channel] == BlendEquation.SUBTRACT ? -1 : 1);
            result.include(source.low + destination.low, source.high + destination.high);
        }
        return result.loosen(Allowance.BLEND_ERROR.value()).clamp();
    }

    private void weigh(Range color, BlendWeight weight, Range[] fragment, Range[] before, Range out) {
        switch (weight.input()) {
            case ZERO -> out.set(0);
            case SOURCE -> out.set(weight.channel() == Rgba.ALPHA ? alphaEnd : fragment[weight.channel()]);
            case DESTINATION -> out.set(before[weight.channel()]);
            case SATURATION ->
                out.set(
                        Math.min(fragment[Rgba.ALPHA].low, 1 - before[Rgba.ALPHA].high),
                        Math.min(fragment[Rgba.ALPHA].high, 1 - before[Rgba.ALPHA].low));
        }
        if (weight.complement()) {
            out.complement();
        }
        out.set(out.low * color.low, out.high * color.high);
    }

    /** With an unknown number of bits, one stands for all: each is known only in a value of 0 or 1. */
    private void logic(Precision precision, Range before) {
        Precision bits = precision.known() && precision.bits() < Integer.SIZE ? precision : new Precision(1, true);
        int max = (int) bits.max();
        int first = (int) bits.floor(result.low);
        int last = ignores(true) ? first : (int) bits.ceiling(result.high);
        int firstStored = (int) bits.floor(before.low);
        int lastStored = ignores(false) ? firstStored : (int) bits.ceiling(before.high);
        if ((last - first + 1L) * (lastStored - firstStored + 1L) > MOST_PAIRS) {
            result.set(0, 1);
            return;
        }
        result.empty();
        for (long incoming = first; incoming <= last; incoming++) {
            for (long held = firstStored; held <= lastStored; held++) {
                double value = (IntegerRules.logic(logicOp, (int) incoming, (int) held) & max) / bits.max();
                result.include(value, value);
            }
        }
    }

    /** Whether the operation gives the same whatever the source is, or else whatever the destination is. */
    private boolean ignores(boolean theSource) {
        int both = 0b01;
        return theSource
                ? IntegerRules.logic(logicOp, 0, both) == IntegerRules.logic(logicOp, -1, both)
                : IntegerRules.logic(logicOp, both, 0) == IntegerRules.logic(logicOp, both, -1);
    }
}
