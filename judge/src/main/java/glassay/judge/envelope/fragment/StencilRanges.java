package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.raster.table.ComparisonRange;
import glassay.raster.table.IntegerRules;
import glassay.state.ContextState;
import glassay.state.token.Comparison;
import glassay.state.token.StencilAction;

/**
 * The stencil test and its writes, for every value that the buffer may hold (ES 1.1 §4.1.5). While the buffer's size is
 * unknown, only values that fit the smallest legal buffer are followed.
 */
public final class StencilRanges {
    /** The widest range whose values are tried one by one. */
    private static final int MOST_VALUES = 256;

    private final boolean known;
    private final int max;
    private final int reference;
    private final int clearValue;
    private final int valueMask;
    private final int writeMask;
    private final Comparison function;
    private final ComparisonRange passing;
    private final StencilAction onFail;
    private final StencilAction onDepthFail;
    private final StencilAction onPass;

    public StencilRanges(ContextState state, ComponentBits bits) {
        known = bits.known() && bits.bits() < Integer.SIZE;
        max = (int) bits.max();
        reference = Math.max(0, known ? Math.min(max, state.get(STENCIL_REF)) : state.get(STENCIL_REF));
        clearValue = state.get(CLEAR_STENCIL) & (known ? max : -1);
        valueMask = state.get(STENCIL_VALUE_MASK);
        writeMask = state.get(STENCIL_WRITE_MASK);
        function = state.get(STENCIL_FUNC);
        passing = ComparisonRange.of(function);
        onFail = state.get(STENCIL_FAIL);
        onDepthFail = state.get(STENCIL_DEPTH_FAIL);
        onPass = state.get(STENCIL_DEPTH_PASS);
    }

    /** The bits that a clear leaves as they are. */
    int keptByClear() {
        return ~writeMask & (known ? max : RangeImage.ANY_STENCIL);
    }

    public Range clear(Range stored) {
        int kept = keptByClear();
        int first = (int) stored.low;
        int last = last(stored);
        if (clearValue < 0 || clearValue > max || (kept != 0 && !canTry(first, last))) {
            return stored.set(0, RangeImage.ANY_STENCIL);
        }
        stored.empty();
        for (int i = 0; i <= (kept == 0 ? 0 : last - first); i++) {
            int next = ((first + i) & kept) | (clearValue & writeMask);
            stored.include(next, next);
        }
        return stored;
    }

    /** Adds to {@code next} what the buffer may hold after a fragment, and says whether the stencil test passes. */
    Possibility test(Range stored, Possibility depthTest, Range next) {
        int first = (int) stored.low;
        int last = last(stored);
        if (!canTry(first, last) || reference > max) {
            boolean keeps =
                    writeMask == 0 || (onFail == StencilAction.KEEP && onDepthFail == onFail && onPass == onFail);
            next.include(keeps ? first : 0, keeps ? last : RangeImage.ANY_STENCIL);
            return Possibility.of(function != Comparison.NEVER, function != Comparison.ALWAYS);
        }
        boolean passes = false;
        boolean fails = false;
        for (int i = 0; i <= last - first; i++) {
            int value = first + i;
            if (!passing.test(reference & valueMask, value & valueMask)) {
                fails = true;
                apply(onFail, value, next);
                continue;
            }
            passes = true;
            if (depthTest != Possibility.MUST) {
                apply(onDepthFail, value, next);
            }
            if (depthTest != Possibility.MUST_NOT) {
                apply(onPass, value, next);
            }
        }
        return Possibility.of(passes, fails);
    }

    private int last(Range stored) {
        return (int) (known ? Math.min(max, stored.high) : stored.high);
    }

    private boolean canTry(int first, int last) {
        return last <= max && first <= last && last - first < MOST_VALUES;
    }

    private void apply(StencilAction action, int value, Range next) {
        int result = written(action, value, max);
        if (known || result == written(action, value, RangeImage.ANY_STENCIL)) {
            next.include(result, result);
        } else {
            next.include(0, RangeImage.ANY_STENCIL);
        }
    }

    private int written(StencilAction action, int value, int largest) {
        return (value & ~writeMask) | (IntegerRules.stencil(action, value, reference, largest) & writeMask);
    }
}
