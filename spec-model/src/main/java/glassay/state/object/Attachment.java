package glassay.state.object;

import glassay.state.image.Image;
import glassay.state.token.texture.ImageTarget;
import java.util.Optional;

/** What is attached to a point of a framebuffer object. It follows its object when the image is specified anew. */
public sealed interface Attachment {
    GlObject object();

    Optional<Image> image();

    /** The image of a renderbuffer. */
    record OfRenderbuffer(Renderbuffer object) implements Attachment {
        @Override
        public Optional<Image> image() {
            return object.image();
        }
    }

    /** One level of a texture, or of one of its faces. */
    record OfTexture(Texture object, ImageTarget target, int level) implements Attachment {
        @Override
        public Optional<Image> image() {
            return object.image(target, level);
        }
    }
}
