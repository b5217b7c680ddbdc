package glassay.state.image;

import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.api.Token;
import java.util.Optional;

/**
 * The format of a texture image that names its least bits (OES_required_internalformat). Only those that renderbuffers have too
 * are modelled, because JSR 239 has no tokens for the rest.
 *
 * @param given the pixels that it was uploaded from, or empty for a copy
 */
public record SizedTextureFormat(RenderbufferFormat internal, Optional<PixelFormat> given) implements ImageFormat {
    /** The sized colour format that a token names. */
    public static Optional<RenderbufferFormat> decode(int code) {
        return Token.decode(RenderbufferFormat.class, code)
                .filter(format -> format.base().isColor());
    }

    /** The extension's table 3.4: bytes may go to any size of their base format, and packed pixels only to their own. */
    public static boolean isListed(RenderbufferFormat internal, PixelFormat given) {
        return internal.base() == given.base()
                && (given.type() == GL_UNSIGNED_BYTE || internal.nominalBits().equals(given.nominalBits()));
    }

    @Override
    public BaseFormat base() {
        return internal.base();
    }

    @Override
    public BitDepths nominalBits() {
        return internal.nominalBits();
    }
}
