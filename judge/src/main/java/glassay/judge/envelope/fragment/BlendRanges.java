package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendWeight;
import glassay.state.ContextState;
import glassay.state.token.BlendEquation;

/** Blending over ranges (ES 1.1 §4.1.7). */
final class BlendRanges {
    private final ComponentBits[] carried;
    private final BlendWeight[] sourceWeights = new BlendWeight[4];
    private final BlendWeight[] destinationWeights = new BlendWeight[4];
    private final BlendEquation[] equations = new BlendEquation[4];
    private final BlendFactors sourceFactor;
    private final BlendFactors destinationFactor;
    private final Ranges[] blended;
    private final Ranges atHighAlpha;
    private final Ranges term;

    BlendRanges(ContextState state, ImageBits imageBits, ScratchBuffers scratch) {
        sourceFactor = new BlendFactors(scratch);
        destinationFactor = new BlendFactors(scratch);
        blended = scratch.ranges(4);
        atHighAlpha = scratch.ranges();
        term = scratch.ranges();
        carried = imageBits.ofFragments(state.drawTarget());
        for (int channel = 0; channel < 4; channel++) {
            boolean alpha = channel == Rgba.ALPHA;
            sourceWeights[channel] = BlendWeight.of(state.get(alpha ? BLEND_SRC_ALPHA : BLEND_SRC_RGB), channel);
            destinationWeights[channel] = BlendWeight.of(state.get(alpha ? BLEND_DST_ALPHA : BLEND_DST_RGB), channel);
            equations[channel] = state.get(alpha ? BLEND_EQUATION_ALPHA : BLEND_EQUATION_RGB);
        }
    }

    /** The source's alpha is often in both weights. The equation is linear in it, so each of its ends is tried apart. */
    Ranges[] apply(Ranges[] fragment, Ranges[] before) {
        sourceFactor.forget();
        destinationFactor.forget();
        for (int channel = 0; channel < 4; channel++) {
            carried[channel].convert(fragment[channel]);
        }
        for (int channel = 0; channel < 4; channel++) {
            sourceFactor.find(sourceWeights[channel], fragment, before);
            destinationFactor.find(destinationWeights[channel], fragment, before);
            Ranges atLowAlpha = blended[channel];
            equate(
                    equations[channel],
                    atLowAlpha.product(fragment[channel], sourceFactor.atLowAlpha),
                    term.product(before[channel], destinationFactor.atLowAlpha));
            equate(
                    equations[channel],
                    atHighAlpha.product(fragment[channel], sourceFactor.atHighAlpha),
                    term.product(before[channel], destinationFactor.atHighAlpha));
            atLowAlpha.include(atHighAlpha).loosen(Allowance.BLEND_ERROR.value());
        }
        return blended;
    }

    /** Leaves the result in the source's term. */
    private static void equate(BlendEquation equation, Ranges source, Ranges destination) {
        if (equation == BlendEquation.REVERSE_SUBTRACT) {
            source.linear(source, -1, 0);
        } else if (equation == BlendEquation.SUBTRACT) {
            destination.linear(destination, -1, 0);
        }
        source.plus(destination);
    }
}
