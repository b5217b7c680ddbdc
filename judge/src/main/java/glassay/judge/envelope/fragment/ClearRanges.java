package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.PendingWrite;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.value.Vec4;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Clears ranges, under the scissor test, dithering and the write masks (ES 1.1 §4.2.3). */
public final class ClearRanges {
    private final ContextState state;
    private final RangeImages contents;
    private final Bounds bounds;

    public ClearRanges(ContextState state, RangeImages contents) {
        this.state = state;
        this.contents = contents;
        bounds = Bounds.drawable(state, state.drawTarget());
    }

    /** What a clear of some buffers writes. Nothing is written yet. */
    public List<PendingWrite> of(boolean color, boolean depth, boolean stencil) {
        RenderTarget target = state.drawTarget();
        List<PendingWrite> writes = new ArrayList<>(3);
        target.color().filter(unused -> color).map(this::color).ifPresent(writes::add);
        target.depth()
                .filter(unused -> depth && state.get(DEPTH_MASK))
                .map(this::depth)
                .ifPresent(writes::add);
        target.stencil().filter(unused -> stencil).map(this::stencil).ifPresent(writes::add);
        return writes;
    }

    private PendingWrite color(Image image) {
        ComponentBits[] bits = contents.imageBits.ofColor(image);
        int writable = Rgba.writable(state.get(COLOR_MASK));
        Ranges[] color = Ranges.several(4, 1);
        for (int channel = 0; channel < 4; channel++) {
            double value = Vec4.clamp(state.get(CLEAR_COLOR).get(channel));
            bits[channel].store(color[channel].fill(1, value, value), state.get(DITHER));
        }
        return update(image, writable == -1, pixel -> {
            for (int channel = 0; channel < 4; channel++) {
                if (Rgba.component(writable, channel) != 0) {
                    pixel[channel].set(color[channel]);
                }
            }
        });
    }

    private PendingWrite depth(Image image) {
        double depth = Vec4.clamp(state.get(CLEAR_DEPTH));
        return update(image, true, pixel -> pixel[0].put(0, depth, depth));
    }

    private PendingWrite stencil(Image image) {
        StencilRanges stencil = new StencilRanges(state, contents.imageBits.of(image, Channel.STENCIL));
        return update(image, stencil.keptByClear() == 0, pixel -> pixel[0].put(0, stencil.clear(pixel[0].get(0))));
    }

    private PendingWrite update(Image image, boolean unmasked, Consumer<Ranges[]> change) {
        RangeImage ranges = contents.of(image);
        Bounds region = bounds;
        boolean whole = region.equals(new Bounds(0, 0, image.width(), image.height()));
        return new PendingWrite(
                List.of(image),
                unmasked && whole,
                List.of(),
                0,
                (pixels, extent) -> ranges.update(pixels.limit(region), pixels, unmasked, change));
    }
}
