package glassay.state.object;

import glassay.state.image.Image;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A renderbuffer object (EXT_framebuffer_object §4.4.2.1). */
public final class Renderbuffer extends GlObject {
    private @Nullable Image image;

    public Renderbuffer(int name) {
        super(name);
    }

    /** Empty until storage is first requested. */
    public Optional<Image> image() {
        return Optional.ofNullable(image);
    }

    public void setImage(Image storage) {
        image = storage;
    }
}
