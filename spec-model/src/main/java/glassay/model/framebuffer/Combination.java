package glassay.model.framebuffer;

import glassay.state.DeviceCapabilities;
import glassay.state.image.BaseFormat;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.object.Attachment;
import glassay.state.object.Framebuffer;
import glassay.state.token.AttachmentPoint;
import glassay.state.token.texture.TextureKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What an implementation may look at in deciding whether it supports a framebuffer: formats and kinds, not sizes. */
public record Combination(List<Part> parts) {
    /** One attachment. {@code kind} is empty for a renderbuffer. */
    public record Part(
            AttachmentPoint point,
            Optional<ImageFormat> format,
            Optional<TextureKind> kind,
            boolean baseLevel,
            boolean deleted) {}

    static Combination of(Framebuffer framebuffer) {
        List<Part> parts = new ArrayList<>();
        framebuffer.attachments().forEach((point, attachment) -> {
            Optional<ImageFormat> format = attachment.image().map(Image::format);
            boolean deleted = attachment.object().isDeleted();
            parts.add(
                    attachment instanceof Attachment.OfTexture texture
                            ? new Part(
                                    point, format, Optional.of(texture.object().kind()), texture.level() == 0, deleted)
                            : new Part(point, format, Optional.empty(), true, deleted));
        });
        return new Combination(parts);
    }

    /** The same formats, had nothing been deleted. */
    Combination undeleted() {
        return new Combination(parts.stream()
                .map(part -> new Part(part.point(), part.format(), part.kind(), part.baseLevel(), false))
                .toList());
    }

    /** Every well-formed combination of renderbuffers and uploaded 2D textures, with at most one colour image. */
    public static List<Combination> all(DeviceCapabilities capabilities) {
        List<List<Part>> combinations = List.of(List.of());
        for (AttachmentPoint point : List.of(AttachmentPoint.COLOR0, AttachmentPoint.DEPTH, AttachmentPoint.STENCIL)) {
            Stream<ImageFormat> renderbuffers = Arrays.stream(RenderbufferFormat.values())
                    .filter(format -> format.isOffered(capabilities.extensions()))
                    .map(format -> format);
            List<List<Part>> longer = new ArrayList<>(combinations);
            for (ImageFormat format : Stream.concat(renderbuffers, Arrays.stream(PixelFormat.values()))
                    .filter(each -> isRenderable(each, point))
                    .toList()) {
                Part part = new Part(
                        point,
                        Optional.of(format),
                        format instanceof PixelFormat ? Optional.of(TextureKind.TEXTURE_2D) : Optional.empty(),
                        true,
                        false);
                combinations.forEach(shorter -> longer.add(
                        Stream.concat(shorter.stream(), Stream.of(part)).toList()));
            }
            combinations = longer;
        }
        return combinations.stream()
                .filter(parts -> !parts.isEmpty())
                .map(Combination::new)
                .toList();
    }

    /** EXT_framebuffer_object §4.4.4. */
    public static boolean isRenderable(ImageFormat format, AttachmentPoint point) {
        if (point.isColor()) {
            return (format.base() == BaseFormat.RGB || format.base() == BaseFormat.RGBA)
                    && !(format instanceof PalettedFormat);
        }
        return format.base() == (point.equals(AttachmentPoint.DEPTH) ? BaseFormat.DEPTH : BaseFormat.STENCIL);
    }
}
