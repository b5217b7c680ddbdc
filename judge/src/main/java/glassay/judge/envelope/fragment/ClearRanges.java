package glassay.judge.envelope.fragment;

import static glassay.state.StateTable.*;

import glassay.judge.envelope.image.ComponentBits;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.range.Ranges;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.Rgba;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.value.Vec4;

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

    public void clear(boolean color, boolean depth, boolean stencil) {
        RenderTarget target = state.drawTarget();
        target.color().filter(unused -> color).ifPresent(this::color);
        target.depth().filter(unused -> depth && state.get(DEPTH_MASK)).ifPresent(this::depth);
        target.stencil().filter(unused -> stencil).ifPresent(this::stencil);
    }

    private void color(Image image) {
        ComponentBits[] bits = contents.imageBits.ofColor(image);
        int writable = Rgba.writable(state.get(COLOR_MASK));
        Ranges[] color = Ranges.several(4, 1);
        for (int channel = 0; channel < 4; channel++) {
            double value = Vec4.clamp(state.get(CLEAR_COLOR).get(channel));
            bits[channel].store(color[channel].fill(1, value, value), state.get(DITHER));
        }
        contents.of(image).update(bounds, pixel -> {
            for (int channel = 0; channel < 4; channel++) {
                if (Rgba.component(writable, channel) != 0) {
                    pixel[channel].set(color[channel]);
                }
            }
        });
    }

    private void depth(Image image) {
        double depth = Vec4.clamp(state.get(CLEAR_DEPTH));
        contents.of(image).update(bounds, pixel -> pixel[0].put(0, depth, depth));
    }

    private void stencil(Image image) {
        StencilRanges stencil = new StencilRanges(state, contents.imageBits.of(image, Channel.STENCIL));
        contents.of(image).update(bounds, pixel -> pixel[0].put(0, stencil.clear(pixel[0].get(0))));
    }
}
