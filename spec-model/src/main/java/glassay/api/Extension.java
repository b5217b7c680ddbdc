package glassay.api;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The extensions that the model knows. */
public enum Extension {
    TEXTURE_ENV_CROSSBAR,
    TEXTURE_MIRRORED_REPEAT,
    TEXTURE_CUBE_MAP,
    BLEND_SUBTRACT,
    BLEND_FUNC_SEPARATE,
    BLEND_EQUATION_SEPARATE,
    STENCIL_WRAP,
    EXTENDED_MATRIX_PALETTE,
    FRAMEBUFFER_OBJECT,
    MATRIX_PALETTE,
    DRAW_TEXTURE,
    QUERY_MATRIX,
    RGB8_RGBA8,
    DEPTH24,
    DEPTH32,
    STENCIL1,
    STENCIL4,
    STENCIL8,
    FBO_RENDER_MIPMAP,
    TEXTURE_NPOT,
    REQUIRED_INTERNALFORMAT;

    /** The nine extensions of the Extension Pack. */
    public static final Set<Extension> PACK =
            Collections.unmodifiableSet(EnumSet.range(TEXTURE_ENV_CROSSBAR, FRAMEBUFFER_OBJECT));

    /** Those that the reference can offer. Of OES_required_internalformat the model has only the formats that JSR 239 names. */
    public static final Set<Extension> IMPLEMENTED =
            Collections.unmodifiableSet(EnumSet.complementOf(EnumSet.of(REQUIRED_INTERNALFORMAT)));

    private final String glName = "GL_OES_" + name().toLowerCase(Locale.ROOT);

    /** The name in the {@code GL_EXTENSIONS} string. */
    public String glName() {
        return glName;
    }

    /** The name as a part of a rule's or a case's id. */
    public String slug() {
        return TokenNames.slug(name());
    }
}
