package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.Unsigned;
import glassay.raster.table.ComparisonRange;
import glassay.raster.table.IntegerRules;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.RenderTarget;
import glassay.state.token.StencilAction;

/** The stencil and depth tests, with their writes (ES 1.1 §4.1.5 and §4.1.6). A test without its buffer passes. */
final class DepthStencil {
    private static final int[] NO_BUFFER = {};

    /** Empty if the test is off. */
    private final int[] depths;

    private final ComparisonRange depthPassing;
    private final boolean writeDepth;

    /** Empty if the test is off. */
    private final int[] stencils;

    private final ComparisonRange stencilPassing;
    private final int max;
    private final int reference;
    private final int valueMask;
    private final int writeMask;
    private final StencilAction onFail;
    private final StencilAction onDepthFail;
    private final StencilAction onPass;

    DepthStencil(ContextState state, RenderTarget target) {
        depths = buffer(state.get(DEPTH_TEST), target, Channel.DEPTH);
        depthPassing = ComparisonRange.of(state.get(DEPTH_FUNC));
        writeDepth = state.get(DEPTH_MASK);
        stencils = buffer(state.get(STENCIL_TEST), target, Channel.STENCIL);
        stencilPassing = ComparisonRange.of(state.get(STENCIL_FUNC));
        long largest = Unsigned.max(target, Channel.STENCIL);
        max = (int) largest;
        reference = (int) Math.max(0, Math.min(largest, state.get(STENCIL_REF)));
        valueMask = state.get(STENCIL_VALUE_MASK);
        writeMask = state.get(STENCIL_WRITE_MASK);
        onFail = state.get(STENCIL_FAIL);
        onDepthFail = state.get(STENCIL_DEPTH_FAIL);
        onPass = state.get(STENCIL_DEPTH_PASS);
    }

    private static int[] buffer(boolean enabled, RenderTarget target, Channel channel) {
        return enabled && target.bits(channel) > 0
                ? target.buffer(channel).orElseThrow().values()
                : NO_BUFFER;
    }

    boolean isEnabled() {
        return needsDepth() || stencils.length > 0;
    }

    boolean needsDepth() {
        return depths.length > 0;
    }

    /**
     * Tests adjacent pixels in order until one has another outcome than the given one, and returns its place or the end.
     *
     * @param addressAtZero that of the pixel at place 0
     */
    int testWhile(boolean outcome, int addressAtZero, int[] incoming, int from, int to) {
        for (int i = from; i < to; i++) {
            if (passes(addressAtZero + i, incoming[i]) != outcome) {
                return i;
            }
        }
        return to;
    }

    /** Tests the fragments of a span in order, and discards those that fail. */
    void test(int[] address, int[] incoming, int count) {
        for (int i = 0; i < count; i++) {
            if (address[i] != Span.DISCARDED && !passes(address[i], incoming[i])) {
                address[i] = Span.DISCARDED;
            }
        }
    }

    private boolean passes(int at, int depth) {
        return stencils.length == 0 ? passesDepth(at, depth) : passesBoth(at, depth);
    }

    private boolean passesBoth(int at, int depth) {
        int stored = stencils[at] & max;
        boolean stencilPasses = stencilPassing.test(reference & valueMask, stored & valueMask);
        boolean passes = stencilPasses && (!needsDepth() || passesDepth(at, depth));
        StencilAction action = passes ? onPass : stencilPasses ? onDepthFail : onFail;
        int next = IntegerRules.stencil(action, stored, reference, max);
        stencils[at] = (stored & ~writeMask) | (next & writeMask);
        return passes;
    }

    private boolean passesDepth(int at, int depth) {
        boolean passes = depthPassing.test(depth, depths[at]);
        if (passes && writeDepth) {
            depths[at] = depth;
        }
        return passes;
    }
}
