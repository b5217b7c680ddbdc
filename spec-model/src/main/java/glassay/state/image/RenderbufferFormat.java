package glassay.state.image;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.api.Token;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sized formats of OES_framebuffer_object: four required, seven optional. */
public enum RenderbufferFormat implements ImageFormat, Token {
    RGB565(GL_RGB565_OES, BaseFormat.RGB, BitDepths.color(5, 6, 5, 0), null),
    RGBA4(GL_RGBA4, BaseFormat.RGBA, BitDepths.color(4, 4, 4, 4), null),
    RGB5_A1(GL_RGB5_A1, BaseFormat.RGBA, BitDepths.color(5, 5, 5, 1), null),
    RGBA8(GL_RGBA8, BaseFormat.RGBA, BitDepths.color(8, 8, 8, 8), Extension.RGB8_RGBA8),
    RGB8(GL_RGB8, BaseFormat.RGB, BitDepths.color(8, 8, 8, 0), Extension.RGB8_RGBA8),
    DEPTH16(GL_DEPTH_COMPONENT16, BaseFormat.DEPTH, new BitDepths(0, 0, 0, 0, 16, 0), null),
    DEPTH24(GL_DEPTH_COMPONENT24, BaseFormat.DEPTH, new BitDepths(0, 0, 0, 0, 24, 0), Extension.DEPTH24),
    DEPTH32(GL_DEPTH_COMPONENT32, BaseFormat.DEPTH, new BitDepths(0, 0, 0, 0, 32, 0), Extension.DEPTH32),
    STENCIL1(GL_STENCIL_INDEX1_OES, BaseFormat.STENCIL, new BitDepths(0, 0, 0, 0, 0, 1), Extension.STENCIL1),
    STENCIL4(GL_STENCIL_INDEX4_OES, BaseFormat.STENCIL, new BitDepths(0, 0, 0, 0, 0, 4), Extension.STENCIL4),
    STENCIL8(GL_STENCIL_INDEX8_OES, BaseFormat.STENCIL, new BitDepths(0, 0, 0, 0, 0, 8), Extension.STENCIL8);

    private final int code;
    private final BaseFormat base;
    private final BitDepths bits;
    private final @Nullable Extension extension;

    RenderbufferFormat(int code, BaseFormat base, BitDepths bits, @Nullable Extension extension) {
        this.code = code;
        this.base = base;
        this.bits = bits;
        this.extension = extension;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public BaseFormat base() {
        return base;
    }

    @Override
    public BitDepths nominalBits() {
        return bits;
    }

    @Override
    public Optional<Extension> extension() {
        return Optional.ofNullable(extension);
    }

    /** Whether an implementation with these extensions must accept the format. */
    public boolean isOffered(Set<Extension> extensions) {
        return extension == null
                || extensions.contains(extension)
                || (this == RGBA8 && extensions.contains(Extension.REQUIRED_INTERNALFORMAT));
    }
}
