package glassay.rule;

import glassay.api.Extension;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The texts that rules and disputes cite. A rule takes its layer and its extension from its document unless it says otherwise. */
public enum Document {
    ES("OpenGL ES 1.1.12 Full Specification", Layer.ENGINE),
    PACK("OpenGL ES 1.1 Extension Pack 1.03", Layer.ENGINE),
    GL15("OpenGL 1.5", Layer.ENGINE),
    JSR("JSR 239", Layer.BINDING),
    JSR_EGL("JSR 239", Layer.EGL),
    EGL("EGL 1.1", Layer.EGL),
    EGL15("EGL 1.5", Layer.EGL),
    EXT_FBO("EXT_framebuffer_object", Extension.FRAMEBUFFER_OBJECT),
    OES_FBO(Extension.FRAMEBUFFER_OBJECT),
    OES_CUBE_MAP(Extension.TEXTURE_CUBE_MAP),
    OES_CROSSBAR(Extension.TEXTURE_ENV_CROSSBAR),
    OES_BLEND_SUBTRACT(Extension.BLEND_SUBTRACT),
    OES_BLEND_FUNC(Extension.BLEND_FUNC_SEPARATE),
    OES_BLEND_EQUATION(Extension.BLEND_EQUATION_SEPARATE),
    OES_PALETTE(Extension.MATRIX_PALETTE),
    OES_EXTENDED_PALETTE(Extension.EXTENDED_MATRIX_PALETTE),
    OES_DRAW_TEXTURE(Extension.DRAW_TEXTURE),
    OES_QUERY_MATRIX(Extension.QUERY_MATRIX),
    OES_RENDER_MIPMAP(Extension.FBO_RENDER_MIPMAP),
    OES_NPOT(Extension.TEXTURE_NPOT),
    OES_REQUIRED_FORMAT(Extension.REQUIRED_INTERNALFORMAT),
    OES_MIRRORED(Extension.TEXTURE_MIRRORED_REPEAT),

    // These bind no one. They are evidence in disputes.
    DIFFERENCE("OpenGL ES 1.1.12 Difference Specification", Layer.ENGINE),
    ES20("OpenGL ES 2.0.25", Layer.ENGINE),
    ES32("OpenGL ES 3.2", Layer.ENGINE),
    ARB_CUBE_MAP("ARB_texture_cube_map", Layer.ENGINE),
    ARB_CROSSBAR("ARB_texture_env_crossbar", Layer.ENGINE),
    REGISTRY("The Khronos registry", Layer.ENGINE),
    SUN("Sun's sources", Layer.BINDING),
    ANDROID("Android's sources", Layer.BINDING);

    private final String title;
    private final Layer layer;
    private final @Nullable Extension extension;

    Document(String title, Layer layer) {
        this.title = title;
        this.layer = layer;
        this.extension = null;
    }

    Document(Extension extension) {
        this(extension.glName().substring("GL_".length()), extension);
    }

    Document(String title, Extension extension) {
        this.title = title;
        this.layer = Layer.ENGINE;
        this.extension = extension;
    }

    public Citation section(String place) {
        return new Citation(this, place);
    }

    public String title() {
        return title;
    }

    public Layer layer() {
        return layer;
    }

    public Optional<Extension> extension() {
        return Optional.ofNullable(extension);
    }
}
