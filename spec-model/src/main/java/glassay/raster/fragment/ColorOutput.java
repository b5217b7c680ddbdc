package glassay.raster.fragment;

import static glassay.state.StateTable.*;

import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Quantizer;
import glassay.raster.pixel.Rgba;
import glassay.raster.table.IntegerRules;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.token.LogicOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stores colours: dithering or truncation, the logical operation and the write mask (ES 1.1 §4.1.8 to §4.2.2). */
final class ColorOutput implements Program.Stage {
    private final Image image;
    private final ColorDepth depth;
    private final Span span;
    private final int[] address;
    private final int[][] color;
    private final int[] packed;
    private final int[] thresholds;
    private final @Nullable Quantizer quantizer;
    private final LogicOp logicOp;
    private final int writable;

    ColorOutput(ContextState state, FragmentStages stages, Scratch scratch, Image image, Span span, int[][] color) {
        this.image = image;
        this.span = span;
        address = span.address;
        this.color = color;
        depth = new ColorDepth(image);
        packed = scratch.ints();
        thresholds = scratch.ints();
        quantizer = stages.quantizer(depth, state.get(DITHER)).orElse(null);
        logicOp = state.get(COLOR_LOGIC_OP) ? state.get(LOGIC_OP) : LogicOp.COPY;
        writable = Rgba.writable(state.get(COLOR_MASK));
    }

    /** Whether the stored value depends neither on the place nor on what was there. */
    boolean overwrites() {
        return quantizer == null && logicOp == LogicOp.COPY && writable == -1;
    }

    @Override
    public void run(int count) {
        if (quantizer != null) {
            quantize(quantizer, count);
        } else {
            packLow(color[0], color[1], packed, count);
            packHigh(color[2], color[3], packed, count);
        }
        if (logicOp == LogicOp.COPY && writable == -1 && (quantizer != null || !depth.isNarrow())) {
            span.scatter(packed, image.values(), count);
        } else {
            merge(image.values(), count);
        }
    }

    /** Packing takes two loops because the compiler does not vectorise a long one. */
    private static void packLow(int[] red, int[] green, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Fraction.toByte(red[i]) | Fraction.toByte(green[i]) << 8;
        }
    }

    private static void packHigh(int[] blue, int[] alpha, int[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] |= Fraction.toByte(blue[i], 16) | Fraction.toByte(alpha[i], 24);
        }
    }

    private void quantize(Quantizer each, int count) {
        findThresholds(count);
        Arrays.fill(packed, 0, count, 0);
        for (int channel = 0; channel < 4; channel++) {
            quantize(each.components().get(channel), color[channel], 8 * channel, count);
        }
    }

    private void quantize(Quantizer.Component component, int[] fractions, int shift, int count) {
        for (int i = 0; i < count; i++) {
            packed[i] |= component.toByte(fractions[i], thresholds[i]) << shift;
        }
    }

    private void findThresholds(int count) {
        int width = image.width();
        int rowStart = 0;
        int y = 0;
        for (int i = 0; i < count; i++) {
            // Dividing only when the row changes.
            if (address[i] < rowStart || address[i] >= rowStart + width) {
                int row = address[i] / width;
                rowStart = row * width;
                y = row % image.height();
            }
            thresholds[i] = Quantizer.threshold(address[i] - rowStart, y);
        }
    }

    /** A level is the leading bits of its byte, so the logical operation can come before the truncation. */
    private void merge(int[] values, int count) {
        for (int i = 0; i < count; i++) {
            if (address[i] != Span.DISCARDED) {
                int stored = values[address[i]];
                int result = depth.truncated(IntegerRules.logic(logicOp, packed[i], stored));
                values[address[i]] = (stored & ~writable) | (result & writable);
            }
        }
    }
}
