package glassay.state.image;

import static glassay.api.Gles.*;

import glassay.api.Token;
import java.util.Optional;

/** Which components an image has (ES 1.1 table 3.8, OES_framebuffer_object). */
public enum BaseFormat implements Token {
    ALPHA(GL_ALPHA),
    LUMINANCE(GL_LUMINANCE),
    LUMINANCE_ALPHA(GL_LUMINANCE_ALPHA),
    RGB(GL_RGB),
    RGBA(GL_RGBA),
    DEPTH(GL_DEPTH_COMPONENT),
    STENCIL(GL_STENCIL_INDEX);

    private final int code;

    BaseFormat(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    /** The format that a token names, if textures can have it. */
    public static Optional<BaseFormat> ofTexture(int code) {
        return Token.decode(BaseFormat.class, code).filter(BaseFormat::isColor);
    }

    public boolean isColor() {
        return this != DEPTH && this != STENCIL;
    }

    public boolean has(Channel channel) {
        return switch (channel) {
            case RED, GREEN, BLUE -> isColor() && this != ALPHA;
            case ALPHA -> this == ALPHA || this == LUMINANCE_ALPHA || this == RGBA;
            case DEPTH -> this == DEPTH;
            case STENCIL -> this == STENCIL;
        };
    }
}
