package glassay.state.image;

/** How an image was specified. An implementation's choice of resolution may depend on this and on the size alone. */
public sealed interface ImageFormat
        permits PixelFormat, PalettedFormat, RenderbufferFormat, ImageFormat.Unsized, SizedTextureFormat {
    BaseFormat base();

    /** The resolution that the format asks for, which is the one that the reference gives. */
    BitDepths nominalBits();

    /** A format without a type: a texture copied from the framebuffer, or a buffer of a surface. */
    record Unsized(BaseFormat base) implements ImageFormat {
        @Override
        public BitDepths nominalBits() {
            return BitDepths.of(channel -> base.has(channel) ? 8 : 0);
        }
    }
}
