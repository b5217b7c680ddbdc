package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Fraction;
import glassay.raster.table.ComparisonRange;
import glassay.state.ContextState;
import glassay.state.image.RenderTarget;

/** The operations that discard fragments by their alpha: the multisample ones and the alpha test (ES 1.1 §4.1.3 and §4.1.4). */
final class AlphaOperations {
    private final ContextState state;
    private final RenderTarget target;
    private final boolean multisampling;

    AlphaOperations(ContextState state, RenderTarget target) {
        this.state = state;
        this.target = target;
        multisampling = Sample.isMultisampling(state, target);
    }

    boolean canDiscard() {
        return state.get(ALPHA_TEST) || (multisampling && state.get(SAMPLE_ALPHA_TO_COVERAGE));
    }

    /** Adds the stages to a program, and returns the alpha after them. */
    int[] add(Program program, int[] address, int[] incoming) {
        if (multisampling && state.get(SAMPLE_ALPHA_TO_COVERAGE)) {
            program.add(count -> toCoverage(address, incoming, count));
        }
        int[] alpha =
                multisampling && state.get(SAMPLE_ALPHA_TO_ONE) ? program.scratch.constant(Fraction.ONE) : incoming;
        if (state.get(ALPHA_TEST)) {
            ComparisonRange passing = ComparisonRange.of(state.get(ALPHA_FUNC));
            int reference = Fraction.toByte(Fraction.of(state.get(ALPHA_REF)));
            program.add(count -> {
                for (int i = 0; i < count; i++) {
                    if (!passing.test(Fraction.toByte(alpha[i]), reference)) {
                        address[i] = Span.DISCARDED;
                    }
                }
            });
        }
        return alpha;
    }

    private void toCoverage(int[] address, int[] alpha, int count) {
        int plane = target.width() * target.height();
        int samples = target.samples();
        for (int i = 0; i < count; i++) {
            if (!Sample.covers(alpha[i], address[i] / plane, samples)) {
                address[i] = Span.DISCARDED;
            }
        }
    }
}
