package glassay.judge.envelope.fragment;

import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.Ranges;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendWeight;
import org.jspecify.annotations.Nullable;

/** One side's blend factor for each pixel of a batch, at each end of the source's alpha (ES 1.1 table 4.1). */
final class BlendFactors {
    final Ranges atLowAlpha;
    final Ranges atHighAlpha;

    /** What the factors stand for. Channels often have it in common. */
    private @Nullable BlendWeight found;

    BlendFactors(ScratchBuffers scratch) {
        atLowAlpha = scratch.ranges();
        atHighAlpha = scratch.ranges();
    }

    /** Starts on other fragments. */
    void forget() {
        found = null;
    }

    void find(BlendWeight weight, Ranges[] fragment, Ranges[] before) {
        if (weight.equals(found)) {
            return;
        }
        found = weight;
        BlendWeight.Input input = weight.input();
        atLowAlpha.set((input == BlendWeight.Input.DESTINATION ? before : fragment)[weight.channel()]);
        int count = atLowAlpha.count;
        if (input == BlendWeight.Input.ZERO) {
            atLowAlpha.fill(count, 0, 0);
        }
        for (int i = 0; i < count && input == BlendWeight.Input.SATURATION; i++) {
            Range room = before[Rgba.ALPHA].get(i).complement();
            atLowAlpha.put(i, Math.min(atLowAlpha.low[i], room.low), Math.min(atLowAlpha.high[i], room.high));
        }
        atHighAlpha.set(atLowAlpha);
        if (input == BlendWeight.Input.SOURCE && weight.channel() == Rgba.ALPHA) {
            System.arraycopy(atLowAlpha.low, 0, atLowAlpha.high, 0, count);
            System.arraycopy(atHighAlpha.high, 0, atHighAlpha.low, 0, count);
        }
        if (weight.complement()) {
            atLowAlpha.complement(atLowAlpha);
            atHighAlpha.complement(atHighAlpha);
        }
    }
}
