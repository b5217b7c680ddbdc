package glassay.envelope;

import glassay.raster.pixel.Rgba;
import glassay.raster.table.BlendWeight;
import org.jspecify.annotations.Nullable;

/** One side's blend factor for each pixel of a batch, at each end of the source's alpha (ES 1.1 table 4.1). */
final class BlendFactors {
    final Ranges atLowAlpha = new Ranges();
    final Ranges atHighAlpha = new Ranges();

    /** What the factors stand for. Channels often have it in common. */
    private @Nullable BlendWeight found;

    /** Starts on other fragments. */
    void forget() {
        found = null;
    }

    void find(BlendWeight weight, Ranges[] fragment, Ranges[] before, int count) {
        if (weight.equals(found)) {
            return;
        }
        found = weight;
        BlendWeight.Input input = weight.input();
        Ranges read = (input == BlendWeight.Input.DESTINATION ? before : fragment)[weight.channel()];
        boolean isAlpha = input == BlendWeight.Input.SOURCE && weight.channel() == Rgba.ALPHA;
        for (int i = 0; i < count; i++) {
            Range atLow = read.get(i);
            if (input == BlendWeight.Input.ZERO) {
                atLow.set(0);
            } else if (input == BlendWeight.Input.SATURATION) {
                Range room = before[Rgba.ALPHA].get(i).complement();
                atLow.set(Math.min(atLow.low, room.low), Math.min(atLow.high, room.high));
            }
            Range atHigh = new Range().set(atLow);
            if (isAlpha) {
                atLow.set(atLow.low);
                atHigh.set(atHigh.high);
            }
            atLowAlpha.put(i, weight.complement() ? atLow.complement() : atLow);
            atHighAlpha.put(i, weight.complement() ? atHigh.complement() : atHigh);
        }
    }
}
