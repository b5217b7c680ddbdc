package glassay.raster;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.FragmentStages;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.ColorDepth;
import glassay.raster.pixel.Fraction;
import glassay.raster.pixel.Quantizer;
import glassay.raster.pixel.Rgba;
import glassay.raster.pixel.Unsigned;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.value.Vec4;
import java.util.Optional;

/** Sets whole buffers to their clear values, under the scissor test, dithering and the write masks (ES 1.1 §4.2.3). */
final class Clearing {
    private final ContextState state;
    private final FragmentStages stages;
    private final RenderTarget target;
    private final Bounds bounds;

    /** A value that repeats every four pixels in each direction. */
    private interface Tile {
        int at(int x, int y);
    }

    Clearing(ContextState state, FragmentStages stages) {
        this.stages = stages;
        this.state = state;
        this.target = state.drawTarget();
        this.bounds = Bounds.drawable(state, target);
    }

    void color() {
        target.color().ifPresent(image -> {
            ColorDepth depth = new ColorDepth(image);
            Optional<Quantizer> quantizer = stages.quantizer(depth, state.get(DITHER));
            fill(image, Rgba.writable(state.get(COLOR_MASK)), (x, y) -> depth.truncated(color(quantizer, x, y)));
        });
    }

    void depth() {
        long value = (long) (Vec4.clamp(state.get(CLEAR_DEPTH)) * (double) Unsigned.max(target, Channel.DEPTH) + 0.5);
        target.depth().ifPresent(image -> fill(image, state.get(DEPTH_MASK) ? -1 : 0, (x, y) -> (int) value));
    }

    void stencil() {
        int max = (int) Unsigned.max(target, Channel.STENCIL);
        int value = state.get(CLEAR_STENCIL) & max;
        target.stencil().ifPresent(image -> fill(image, state.get(STENCIL_WRITE_MASK) | ~max, (x, y) -> value));
    }

    private int color(Optional<Quantizer> quantizer, int x, int y) {
        int color = 0;
        for (int channel = 0; channel < 4; channel++) {
            int fraction = Fraction.of(state.get(CLEAR_COLOR).get(channel));
            int stored = quantizer.isPresent()
                    ? quantizer.get().components().get(channel).toByte(fraction, Quantizer.threshold(x, y))
                    : Fraction.toByte(fraction);
            color |= stored << (8 * channel);
        }
        return color;
    }

    private void fill(Image image, int writable, Tile tile) {
        if (writable == 0 || bounds.isEmpty()) {
            return;
        }
        int[] row = new int[bounds.width()];
        for (int first = bounds.bottom(); first < Math.min(bounds.top(), bounds.bottom() + 4); first++) {
            for (int i = 0; i < row.length; i++) {
                row[i] = i < 4 ? tile.at(bounds.left() + i, first) & writable : row[i - 4];
            }
            for (int sample = 0; sample < image.samples(); sample++) {
                for (int y = first; y < bounds.top(); y += 4) {
                    store(row, writable, image.values(), (sample * image.height() + y) * image.width() + bounds.left());
                }
            }
        }
    }

    private static void store(int[] row, int writable, int[] values, int start) {
        if (writable == -1) {
            System.arraycopy(row, 0, values, start, row.length);
            return;
        }
        for (int i = 0; i < row.length; i++) {
            values[start + i] = (values[start + i] & ~writable) | row[i];
        }
    }
}
