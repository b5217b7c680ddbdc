package glassay.state.image;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The buffers that are drawn to or read from: those of a surface, or those of a complete framebuffer object. */
public record RenderTarget(
        int width, int height, Optional<Image> color, Optional<Image> depth, Optional<Image> stencil) {
    /** Allocates the buffers of a surface. */
    public static RenderTarget of(SurfaceFormat format) {
        BitDepths bits = format.bits();
        return new RenderTarget(
                format.width(),
                format.height(),
                buffer(format, bits.alpha() > 0 ? BaseFormat.RGBA : BaseFormat.RGB, true),
                buffer(format, BaseFormat.DEPTH, bits.depth() > 0),
                buffer(format, BaseFormat.STENCIL, bits.stencil() > 0));
    }

    private static Optional<Image> buffer(SurfaceFormat format, BaseFormat base, boolean present) {
        return present ? Optional.of(Image.ofConfig(base, format, 0)) : Optional.empty();
    }

    /** The buffer that holds a component. */
    public Optional<Image> buffer(Channel channel) {
        return channel.isColor() ? color : channel == Channel.DEPTH ? depth : stencil;
    }

    public List<Image> buffers() {
        return Stream.of(color, depth, stencil).flatMap(Optional::stream).toList();
    }

    public int bits(Channel channel) {
        Optional<Image> buffer = buffer(channel);
        return buffer.isPresent() ? buffer.get().bits().get(channel) : 0;
    }

    /** Values for each pixel: 1, or more with a multisample buffer. */
    public int samples() {
        return color.isPresent() ? color.get().samples() : 1;
    }
}
