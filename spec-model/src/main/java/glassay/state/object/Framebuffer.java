package glassay.state.object;

import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.token.AttachmentPoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A framebuffer object (EXT_framebuffer_object §4.4.1). */
public final class Framebuffer extends GlObject {
    private final Map<AttachmentPoint, Attachment> attachments =
            new TreeMap<>(Comparator.comparingInt(AttachmentPoint::code));

    public Framebuffer(int name) {
        super(name);
    }

    /** The points that have something attached, colour first. */
    public Map<AttachmentPoint, Attachment> attachments() {
        return Collections.unmodifiableMap(attachments);
    }

    public Optional<Attachment> attachment(AttachmentPoint point) {
        return Optional.ofNullable(attachments.get(point));
    }

    public void attach(AttachmentPoint point, Attachment attachment) {
        attachments.put(point, attachment);
    }

    public void detach(AttachmentPoint point) {
        attachments.remove(point);
    }

    public void detachEverywhere(GlObject object) {
        attachments.values().removeIf(attachment -> attachment.object().equals(object));
    }

    /** The attached images as something to draw to. Meaningful only while the framebuffer is complete. */
    public RenderTarget target() {
        Optional<Image> any = attachments.values().stream()
                .flatMap(each -> each.image().stream())
                .findFirst();
        return new RenderTarget(
                any.map(Image::width).orElse(0),
                any.map(Image::height).orElse(0),
                image(AttachmentPoint.COLOR0),
                image(AttachmentPoint.DEPTH),
                image(AttachmentPoint.STENCIL));
    }

    private Optional<Image> image(AttachmentPoint point) {
        return attachment(point).flatMap(Attachment::image);
    }
}
