package glassay.state.image;

import static glassay.api.Gles.*;

import java.util.Arrays;
import java.util.Optional;

/** The components that an image can have, with the tokens that ask for their sizes. */
public enum Channel {
    RED(GL_RED_BITS, GL_RENDERBUFFER_RED_SIZE_OES),
    GREEN(GL_GREEN_BITS, GL_RENDERBUFFER_GREEN_SIZE_OES),
    BLUE(GL_BLUE_BITS, GL_RENDERBUFFER_BLUE_SIZE_OES),
    ALPHA(GL_ALPHA_BITS, GL_RENDERBUFFER_ALPHA_SIZE_OES),
    DEPTH(GL_DEPTH_BITS, GL_RENDERBUFFER_DEPTH_SIZE_OES),
    STENCIL(GL_STENCIL_BITS, GL_RENDERBUFFER_STENCIL_SIZE_OES);

    private final int framebufferQuery;
    private final int renderbufferQuery;

    Channel(int framebufferQuery, int renderbufferQuery) {
        this.framebufferQuery = framebufferQuery;
        this.renderbufferQuery = renderbufferQuery;
    }

    public static Optional<Channel> ofFramebufferQuery(int pname) {
        return Arrays.stream(values())
                .filter(channel -> channel.framebufferQuery == pname)
                .findFirst();
    }

    public static Optional<Channel> ofRenderbufferQuery(int pname) {
        return Arrays.stream(values())
                .filter(channel -> channel.renderbufferQuery == pname)
                .findFirst();
    }

    public int framebufferQuery() {
        return framebufferQuery;
    }

    public int renderbufferQuery() {
        return renderbufferQuery;
    }

    public boolean isColor() {
        return this != DEPTH && this != STENCIL;
    }
}
