package glassay.judge.picture;

import glassay.raster.Renderer;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.state.ContextState;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Optional;

/** Leaves out the work on images that are outside the {@link KnownImages.Scope}. */
record SelectiveRenderer(Renderer whole, ContextState state, KnownImages images) implements Renderer {
    @Override
    public void clear(boolean color, boolean depth, boolean stencil) {
        if (draws()) {
            whole.clear(color, depth, stencil);
        }
    }

    @Override
    public void drawArrays(PrimitiveMode mode, int first, int count) {
        if (draws()) {
            whole.drawArrays(mode, first, count);
        }
    }

    @Override
    public void drawElements(PrimitiveMode mode, int[] indices) {
        if (draws()) {
            whole.drawElements(mode, indices);
        }
    }

    @Override
    public void drawTexture(float x, float y, float z, float width, float height) {
        if (draws()) {
            whole.drawTexture(x, y, z, width, height);
        }
    }

    @Override
    public void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        if (images.followsObjects()) {
            whole.unpack(source, format, alignment, target, region);
        }
    }

    @Override
    public void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        if (images.followsObjects()) {
            whole.decode(data, format, baseWidth, baseHeight, target);
        }
    }

    @Override
    public void copy(Image source, Box from, Image target, int x, int y) {
        if (images.followsObjects()) {
            whole.copy(source, from, target, x, y);
        }
    }

    @Override
    public void reduce(Image source, Image target) {
        if (images.followsObjects()) {
            whole.reduce(source, target);
        }
    }

    @Override
    public Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format) {
        return whole.limits(source, pixels, format);
    }

    @Override
    public Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format, BitSet wanted) {
        return whole.limits(source, pixels, format, wanted);
    }

    @Override
    public void screen(Image source, Bounds pixels, PixelFormat format, int[] colors, BitSet doubtful) {
        whole.screen(source, pixels, format, colors, doubtful);
    }

    @Override
    public boolean isWithinItsLimits() {
        return whole.isWithinItsLimits();
    }

    @Override
    public void adopt(Image image, Channel channel, int bits) {
        whole.adopt(image, channel, bits);
    }

    private boolean draws() {
        boolean follows = images.followsDrawsOf(state);
        if (!follows && images.followsObjects()) {
            state.drawTarget().buffers().forEach(images::markUndefined);
        }
        return follows;
    }
}
