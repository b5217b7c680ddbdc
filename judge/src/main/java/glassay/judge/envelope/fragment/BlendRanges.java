package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.table.BlendTerms;
import glassay.state.ContextState;
import glassay.state.token.BlendEquation;
import java.util.Arrays;

/** Blending over ranges (ES 1.1 §4.1.7). */
final class BlendRanges {
    private static final boolean[] ENDS = {false, true};

    private final ComponentBits[] carried;
    private final BlendTerms[] terms = new BlendTerms[4];
    private final BlendFactors sourceFactor;
    private final BlendFactors destinationFactor;
    private final Ranges[] blended;

    BlendRanges(ContextState state, ImageBits imageBits, ScratchBuffers scratch) {
        sourceFactor = new BlendFactors(scratch);
        destinationFactor = new BlendFactors(scratch);
        blended = scratch.ranges(4);

        carried = imageBits.ofFragments(state.drawTarget());
        Arrays.setAll(terms, channel -> BlendTerms.of(state, channel));
    }

    /** The source's alpha is often in both weights. The equation is linear in it, so each of its ends is tried apart. */
    Ranges[] apply(Ranges[] fragment, Ranges[] before, Extent extent) {
        // The conversion to fixed point only widens, so an inner range does without it.
        for (int channel = 0; channel < 4 && extent == Extent.WHOLE; channel++) {
            carried[channel].convert(fragment[channel]);
        }
        sourceFactor.forget();
        destinationFactor.forget();
        for (int channel = 0; channel < 4; channel++) {
            sourceFactor.find(terms[channel].source(), fragment, before);
            destinationFactor.find(terms[channel].destination(), fragment, before);
            equate(
                    terms[channel].equation(),
                    fragment[channel],
                    before[channel],
                    blended[channel].resize(fragment[channel].count));
            blended[channel].loosen(Allowance.BLEND_ERROR.value());
        }
        return blended;
    }

    private void equate(BlendEquation equation, Ranges source, Ranges destination, Ranges out) {
        boolean reverse = equation == BlendEquation.REVERSE_SUBTRACT;
        Ranges first = reverse ? destination : source;
        Ranges second = reverse ? source : destination;
        BlendFactors ofFirst = reverse ? destinationFactor : sourceFactor;
        BlendFactors ofSecond = reverse ? sourceFactor : destinationFactor;
        boolean subtracts = equation != BlendEquation.ADD;
        double sign = subtracts ? -1 : 1;
        for (boolean high : ENDS) {
            double[] a = first.end(high);
            double[] aAtLow = ofFirst.atLowAlpha.end(high);
            double[] aAtHigh = ofFirst.atHighAlpha.end(high);
            double[] b = second.end(high != subtracts);
            double[] bAtLow = ofSecond.atLowAlpha.end(high != subtracts);
            double[] bAtHigh = ofSecond.atHighAlpha.end(high != subtracts);
            double[] result = out.end(high);
            for (int i = 0; i < out.count; i++) {
                result[i] = a[i] * aAtLow[i] + sign * b[i] * bAtLow[i];
            }
            for (int i = 0; i < out.count; i++) {
                double atHigh = a[i] * aAtHigh[i] + sign * b[i] * bAtHigh[i];
                result[i] = high ? Math.max(result[i], atHigh) : Math.min(result[i], atHigh);
            }
        }
    }
}
