package glassay.raster;

import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Optional;

/**
 * Everything that the model does to the contents of images. The reference uses a plain {@link Rasterizer}; the judge
 * uses one that also keeps the range of legal values. Every argument must be valid.
 */
public interface Renderer {
    void clear(boolean color, boolean depth, boolean stencil);

    void drawArrays(PrimitiveMode mode, int first, int count);

    void drawElements(PrimitiveMode mode, int[] indices);

    void drawTexture(float x, float y, float z, float width, float height);

    /** See {@link PixelTransfer#unpack}. */
    default void unpack(ByteBuffer source, PixelFormat format, int alignment, Image target, Box region) {
        PixelTransfer.unpack(source, format, alignment, target, region);
    }

    /** See {@link PixelTransfer#pack}. */
    default void pack(Image source, Box region, PixelFormat format, int alignment, ByteBuffer target) {
        PixelTransfer.pack(source, region, format, alignment, target);
    }

    /** See {@link PixelTransfer#decode}. */
    default void decode(ByteBuffer data, PalettedFormat format, int baseWidth, int baseHeight, Image target) {
        PixelTransfer.decode(data, format, baseWidth, baseHeight, target);
    }

    /** See {@link PixelTransfer#copy}. */
    default void copy(Image source, Box from, Image target, int x, int y) {
        PixelTransfer.copy(source, from, target, x, y);
    }

    /** What a read of some pixels of an image may give, or nothing if only the reference's bits will do. */
    default Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format) {
        return Optional.empty();
    }

    /** The same, but only for the pixels at some positions in the result. What it holds for the others is arbitrary. */
    default Optional<PixelLimits> limits(Image source, Bounds pixels, PixelFormat format, BitSet wanted) {
        return limits(source, pixels, format);
    }

    /**
     * Takes out of some positions those whose colours, in the order of {@link #limits}, are quickly shown to be within their
     * limits. The others may be too.
     */
    default void screen(Image source, Bounds pixels, PixelFormat format, int[] colors, BitSet doubtful) {}

    /** Whether what it has drawn is known to lie within its limits, so that a pixel with the same colour needs none. */
    default boolean isWithinItsLimits() {
        return true;
    }

    /** Gives a component of an image the bits that the implementation reports, just before they become known. */
    default void adopt(Image image, Channel channel, int bits) {
        image.setBits(image.bits().with(channel, bits));
    }

    /** See {@link Mipmaps#reduce}. */
    default void reduce(Image source, Image target) {
        Mipmaps.reduce(source, target);
    }
}
