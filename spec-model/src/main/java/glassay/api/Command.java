package glassay.api;

import static glassay.api.Extension.*;
import static glassay.api.Parameter.*;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands of the GL. One row stands for every float, fixed, scalar, array and buffer form of its stem. */
public enum Command implements Operation {
    GET_ERROR("glGetError"),
    GET("glGet", token("pname"), output("params", BY_PNAME)),
    GET_STRING("glGetString", token("name")),
    ENABLE("glEnable", token("cap")),
    DISABLE("glDisable", token("cap")),
    IS_ENABLED("glIsEnabled", token("cap")),
    HINT("glHint", token("target"), token("mode")),
    FLUSH("glFlush"),
    FINISH("glFinish"),

    COLOR("glColor4", input("rgba", 4)),
    NORMAL("glNormal3", input("xyz", 3)),
    MULTI_TEX_COORD("glMultiTexCoord4", token("target"), input("strq", 4)),
    CLIENT_ACTIVE_TEXTURE("glClientActiveTexture", token("texture")),
    ENABLE_CLIENT_STATE("glEnableClientState", token("array")),
    DISABLE_CLIENT_STATE("glDisableClientState", token("array")),
    VERTEX_POINTER("glVertexPointer", integer("size"), token("type"), integer("stride"), pointer("pointer")),
    NORMAL_POINTER("glNormalPointer", token("type"), integer("stride"), pointer("pointer")),
    COLOR_POINTER("glColorPointer", integer("size"), token("type"), integer("stride"), pointer("pointer")),
    POINT_SIZE_POINTER("glPointSizePointer", token("type"), integer("stride"), pointer("pointer")),
    TEX_COORD_POINTER("glTexCoordPointer", integer("size"), token("type"), integer("stride"), pointer("pointer")),
    MATRIX_INDEX_POINTER(
            MATRIX_PALETTE,
            "glMatrixIndexPointer",
            integer("size"),
            token("type"),
            integer("stride"),
            pointer("pointer")),
    WEIGHT_POINTER(
            MATRIX_PALETTE, "glWeightPointer", integer("size"), token("type"), integer("stride"), pointer("pointer")),
    GET_POINTER("glGetPointer", token("pname"), new Parameter("params", Role.POINTER_OUTPUT, 1)),
    DRAW_ARRAYS("glDrawArrays", token("mode"), integer("first"), integer("count")),
    DRAW_ELEMENTS("glDrawElements", token("mode"), integer("count"), token("type"), pointer("indices")),
    DRAW_TEX(DRAW_TEXTURE, "glDrawTex", input("coords", 5)),

    GEN_BUFFERS("glGenBuffers", integer("n"), output("buffers", BY_N)),
    DELETE_BUFFERS("glDeleteBuffers", integer("n"), input("buffers", BY_N)),
    IS_BUFFER("glIsBuffer", object("buffer")),
    BIND_BUFFER("glBindBuffer", token("target"), object("buffer")),
    BUFFER_DATA("glBufferData", token("target"), bytes("size"), source("data"), token("usage")),
    BUFFER_SUB_DATA("glBufferSubData", token("target"), bytes("offset"), bytes("size"), source("data")),
    GET_BUFFER_PARAMETER("glGetBufferParameter", token("target"), token("pname"), output("params", BY_PNAME)),

    VIEWPORT("glViewport", integer("x"), integer("y"), integer("width"), integer("height")),
    DEPTH_RANGE("glDepthRange", input("range", 2)),
    MATRIX_MODE("glMatrixMode", token("mode")),
    LOAD_IDENTITY("glLoadIdentity"),
    LOAD_MATRIX("glLoadMatrix", input("m", 16)),
    MULT_MATRIX("glMultMatrix", input("m", 16)),
    ROTATE("glRotate", input("angleAndAxis", 4)),
    TRANSLATE("glTranslate", input("xyz", 3)),
    SCALE("glScale", input("xyz", 3)),
    FRUSTUM("glFrustum", input("planes", 6)),
    ORTHO("glOrtho", input("planes", 6)),
    PUSH_MATRIX("glPushMatrix"),
    POP_MATRIX("glPopMatrix"),
    QUERY_CURRENT_MATRIX(QUERY_MATRIX, "glQueryMatrix", output("mantissa", 16), output("exponent", 16)),
    CURRENT_PALETTE_MATRIX(MATRIX_PALETTE, "glCurrentPaletteMatrix", integer("index")),
    LOAD_PALETTE_FROM_MODEL_VIEW(MATRIX_PALETTE, "glLoadPaletteFromModelViewMatrix"),
    CLIP_PLANE("glClipPlane", token("plane"), input("equation", 4)),
    GET_CLIP_PLANE("glGetClipPlane", token("plane"), output("equation", 4)),

    LIGHT("glLight", token("light"), token("pname"), input("params", BY_PNAME)),
    GET_LIGHT("glGetLight", token("light"), token("pname"), output("params", BY_PNAME)),
    MATERIAL("glMaterial", token("face"), token("pname"), input("params", BY_PNAME)),
    GET_MATERIAL("glGetMaterial", token("face"), token("pname"), output("params", BY_PNAME)),
    LIGHT_MODEL("glLightModel", token("pname"), input("params", BY_PNAME)),
    SHADE_MODEL("glShadeModel", token("mode")),

    POINT_SIZE("glPointSize", input("size", 1)),
    POINT_PARAMETER("glPointParameter", token("pname"), input("params", BY_PNAME)),
    LINE_WIDTH("glLineWidth", input("width", 1)),
    FRONT_FACE("glFrontFace", token("mode")),
    CULL_FACE("glCullFace", token("mode")),
    POLYGON_OFFSET("glPolygonOffset", input("factorAndUnits", 2)),
    FOG("glFog", token("pname"), input("params", BY_PNAME)),

    ACTIVE_TEXTURE("glActiveTexture", token("texture")),
    GEN_TEXTURES("glGenTextures", integer("n"), output("textures", BY_N)),
    DELETE_TEXTURES("glDeleteTextures", integer("n"), input("textures", BY_N)),
    IS_TEXTURE("glIsTexture", object("texture")),
    BIND_TEXTURE("glBindTexture", token("target"), object("texture")),
    TEX_PARAMETER("glTexParameter", token("target"), token("pname"), input("params", BY_PNAME)),
    GET_TEX_PARAMETER("glGetTexParameter", token("target"), token("pname"), output("params", BY_PNAME)),
    TEX_ENV("glTexEnv", token("target"), token("pname"), input("params", BY_PNAME)),
    GET_TEX_ENV("glGetTexEnv", token("target"), token("pname"), output("params", BY_PNAME)),
    TEX_GEN(TEXTURE_CUBE_MAP, "glTexGen", token("coord"), token("pname"), input("params", BY_PNAME)),
    GET_TEX_GEN(TEXTURE_CUBE_MAP, "glGetTexGen", token("coord"), token("pname"), output("params", BY_PNAME)),
    PIXEL_STORE("glPixelStore", token("pname"), integer("param")),
    TEX_IMAGE(
            "glTexImage2D",
            token("target"),
            integer("level"),
            token("internalformat"),
            integer("width"),
            integer("height"),
            integer("border"),
            token("format"),
            token("type"),
            source("pixels")),
    TEX_SUB_IMAGE(
            "glTexSubImage2D",
            token("target"),
            integer("level"),
            integer("xoffset"),
            integer("yoffset"),
            integer("width"),
            integer("height"),
            token("format"),
            token("type"),
            source("pixels")),
    COPY_TEX_IMAGE(
            "glCopyTexImage2D",
            token("target"),
            integer("level"),
            token("internalformat"),
            integer("x"),
            integer("y"),
            integer("width"),
            integer("height"),
            integer("border")),
    COPY_TEX_SUB_IMAGE(
            "glCopyTexSubImage2D",
            token("target"),
            integer("level"),
            integer("xoffset"),
            integer("yoffset"),
            integer("x"),
            integer("y"),
            integer("width"),
            integer("height")),
    COMPRESSED_TEX_IMAGE(
            "glCompressedTexImage2D",
            token("target"),
            integer("level"),
            token("internalformat"),
            integer("width"),
            integer("height"),
            integer("border"),
            integer("imageSize"),
            source("data")),
    COMPRESSED_TEX_SUB_IMAGE(
            "glCompressedTexSubImage2D",
            token("target"),
            integer("level"),
            integer("xoffset"),
            integer("yoffset"),
            integer("width"),
            integer("height"),
            token("format"),
            integer("imageSize"),
            source("data")),
    GENERATE_MIPMAP(FRAMEBUFFER_OBJECT, "glGenerateMipmap", token("target")),

    SCISSOR("glScissor", integer("x"), integer("y"), integer("width"), integer("height")),
    SAMPLE_COVERAGE("glSampleCoverage", input("value", 1), flag("invert")),
    ALPHA_FUNC("glAlphaFunc", token("func"), input("ref", 1)),
    STENCIL_FUNC("glStencilFunc", token("func"), integer("ref"), bits("mask")),
    STENCIL_OP("glStencilOp", token("fail"), token("zfail"), token("zpass")),
    DEPTH_FUNC("glDepthFunc", token("func")),
    BLEND_FUNC("glBlendFunc", token("sfactor"), token("dfactor")),
    BLEND_FUNC_SEPARATE(
            Extension.BLEND_FUNC_SEPARATE,
            "glBlendFuncSeparate",
            token("srcRGB"),
            token("dstRGB"),
            token("srcAlpha"),
            token("dstAlpha")),
    BLEND_EQUATION(BLEND_SUBTRACT, "glBlendEquation", token("mode")),
    BLEND_EQUATION_SEPARATE(
            Extension.BLEND_EQUATION_SEPARATE, "glBlendEquationSeparate", token("modeRGB"), token("modeAlpha")),
    LOGIC_OP("glLogicOp", token("opcode")),
    COLOR_MASK("glColorMask", flag("red"), flag("green"), flag("blue"), flag("alpha")),
    DEPTH_MASK("glDepthMask", flag("flag")),
    STENCIL_MASK("glStencilMask", bits("mask")),
    CLEAR_COLOR("glClearColor", input("rgba", 4)),
    CLEAR_DEPTH("glClearDepth", input("depth", 1)),
    CLEAR_STENCIL("glClearStencil", integer("s")),
    CLEAR("glClear", bits("mask")),
    READ_PIXELS(
            "glReadPixels",
            integer("x"),
            integer("y"),
            integer("width"),
            integer("height"),
            token("format"),
            token("type"),
            new Parameter("pixels", Role.DESTINATION, 1)),

    GEN_RENDERBUFFERS(FRAMEBUFFER_OBJECT, "glGenRenderbuffers", integer("n"), output("renderbuffers", BY_N)),
    DELETE_RENDERBUFFERS(FRAMEBUFFER_OBJECT, "glDeleteRenderbuffers", integer("n"), input("renderbuffers", BY_N)),
    IS_RENDERBUFFER(FRAMEBUFFER_OBJECT, "glIsRenderbuffer", object("renderbuffer")),
    BIND_RENDERBUFFER(FRAMEBUFFER_OBJECT, "glBindRenderbuffer", token("target"), object("renderbuffer")),
    RENDERBUFFER_STORAGE(
            FRAMEBUFFER_OBJECT,
            "glRenderbufferStorage",
            token("target"),
            token("internalformat"),
            integer("width"),
            integer("height")),
    GET_RENDERBUFFER_PARAMETER(
            FRAMEBUFFER_OBJECT,
            "glGetRenderbufferParameter",
            token("target"),
            token("pname"),
            output("params", BY_PNAME)),
    GEN_FRAMEBUFFERS(FRAMEBUFFER_OBJECT, "glGenFramebuffers", integer("n"), output("framebuffers", BY_N)),
    DELETE_FRAMEBUFFERS(FRAMEBUFFER_OBJECT, "glDeleteFramebuffers", integer("n"), input("framebuffers", BY_N)),
    IS_FRAMEBUFFER(FRAMEBUFFER_OBJECT, "glIsFramebuffer", object("framebuffer")),
    BIND_FRAMEBUFFER(FRAMEBUFFER_OBJECT, "glBindFramebuffer", token("target"), object("framebuffer")),
    CHECK_FRAMEBUFFER_STATUS(FRAMEBUFFER_OBJECT, "glCheckFramebufferStatus", token("target")),
    FRAMEBUFFER_TEXTURE(
            FRAMEBUFFER_OBJECT,
            "glFramebufferTexture2D",
            token("target"),
            token("attachment"),
            token("textarget"),
            object("texture"),
            integer("level")),
    FRAMEBUFFER_RENDERBUFFER(
            FRAMEBUFFER_OBJECT,
            "glFramebufferRenderbuffer",
            token("target"),
            token("attachment"),
            token("renderbuffertarget"),
            object("renderbuffer")),
    GET_ATTACHMENT_PARAMETER(
            FRAMEBUFFER_OBJECT,
            "glGetFramebufferAttachmentParameter",
            token("target"),
            token("attachment"),
            token("pname"),
            output("params", BY_PNAME));

    private final @Nullable Extension extension;
    private final String stem;
    private final List<Parameter> parameters;
    private final boolean query;
    private final boolean takesPointer;

    Command(String stem, Parameter... parameters) {
        this(null, stem, parameters);
    }

    Command(@Nullable Extension extension, String stem, Parameter... parameters) {
        this.extension = extension;
        this.stem = stem;
        this.parameters = List.of(parameters);
        this.query = Stream.of("glGet", "glIs", "glCheck", "glQuery", "glRead").anyMatch(stem::startsWith);
        this.takesPointer = Stream.of(parameters).anyMatch(parameter -> parameter.role() == Role.POINTER);
    }

    /** The extension without which the binding throws {@code UnsupportedOperationException}. */
    public Optional<Extension> extension() {
        return Optional.ofNullable(extension);
    }

    public String stem() {
        return stem;
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    /** The position of the named parameter. */
    public int indexOf(String parameter) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name().equals(parameter)) {
                return i;
            }
        }
        throw new IllegalArgumentException(stem + " has no parameter " + parameter);
    }

    @Override
    public boolean isQuery() {
        return query;
    }

    /** Whether it is one of the queries that read the state. */
    public boolean isGetter() {
        return stem.startsWith("glGet");
    }

    /** Whether it draws primitives or a texture rectangle. */
    public boolean draws() {
        return this == DRAW_ARRAYS || this == DRAW_ELEMENTS || this == DRAW_TEX;
    }

    /** Whether it draws or clears. */
    public boolean paints() {
        return draws() || this == CLEAR;
    }

    /** Whether it changes the texture that is bound to the target in its first parameter. */
    public boolean changesTexture() {
        return switch (this) {
            case TEX_PARAMETER,
                    TEX_IMAGE,
                    COPY_TEX_IMAGE,
                    COMPRESSED_TEX_IMAGE,
                    TEX_SUB_IMAGE,
                    COPY_TEX_SUB_IMAGE,
                    COMPRESSED_TEX_SUB_IMAGE,
                    GENERATE_MIPMAP -> true;
            default -> false;
        };
    }

    /** Whether it writes new object names. */
    public boolean generatesNames() {
        return parameters.stream().anyMatch(Parameter::isNewNames);
    }

    /** Whether it leaves the GL pointing into the caller's memory. */
    public boolean setsPointer() {
        return !draws() && takesPointer;
    }
}
