package glassay.model.pixel;

import static glassay.rule.Document.ES;
import static glassay.rule.Document.EXT_FBO;
import static glassay.rule.Document.GL15;
import static glassay.rule.Document.OES_BLEND_EQUATION;
import static glassay.rule.Document.OES_BLEND_FUNC;
import static glassay.rule.Document.OES_CROSSBAR;
import static glassay.rule.Document.OES_CUBE_MAP;
import static glassay.rule.Document.OES_EXTENDED_PALETTE;
import static glassay.rule.Document.PACK;

import glassay.api.Extension;
import glassay.rule.Citation;
import glassay.rule.Rule;

/** The rules of the Extension Pack that only a picture can show to be broken. */
public final class PackPictureRules {
    private static final Citation CROSSBAR_UNITS = OES_CROSSBAR.section("Additions to Appendix F");
    private static final Citation CUBE_APPLICATION = OES_CUBE_MAP.section("3.8.10");
    private static final Citation GENERATION = EXT_FBO.section("3.8.8");

    public static final Rule SUBTRACTION = Rule.required(
                    "picture.blend.subtraction",
                    "Whichever way round a blend subtracts, the source factor weights the source and the destination factor the destination.",
                    GL15.section("4.1.8"))
            .of(Extension.BLEND_SUBTRACT)
            .settles("reverse-subtract-factors");
    public static final Rule BLEND_CLAMP = Rule.required(
                    "picture.blend.difference-clamp",
                    "A difference below zero is stored as zero.",
                    ES.section("4.1.7")
                            .inferred(
                                    "The section clamps each result of blending, and OES_blend_subtract leaves that sentence as it is."))
            .of(Extension.BLEND_SUBTRACT)
            .settles("blend-clamp");
    public static final Rule SEPARATE_FACTORS = Rule.required(
            "picture.blend.separate-factors",
            "Colour and alpha are each weighted by their own pair of factors, until glBlendFunc sets both pairs again.",
            OES_BLEND_FUNC.section("Additions to Chapter 4"));
    public static final Rule SEPARATE_EQUATIONS = Rule.required(
                    "picture.blend.separate-equations",
                    "Colour and alpha are each blended by their own equation, until glBlendEquation sets both again.",
                    OES_BLEND_EQUATION.section("Additions to Chapter 4"))
            .settles("reverse-subtract-factors");

    public static final Rule STENCIL_ACTIONS = Rule.required(
                    "picture.stencil.saturating-actions",
                    "Each stencil action of ES 1.1 is taken on its own event alone, and GL_INCR and GL_DECR stop at the ends of the range.",
                    ES.section("4.1.5"))
            .settles("incr-wrap-typo");
    public static final Rule STENCIL_WRAP = Rule.required(
                    "picture.stencil.wrap",
                    "GL_INCR_WRAP and GL_DECR_WRAP go round the ends of the range of the stencil buffer in use.",
                    GL15.section("4.1.5"))
            .of(Extension.STENCIL_WRAP)
            .settles("incr-wrap-typo");
    public static final Rule STENCIL_DEPTH = Rule.allowing(
                    "picture.stencil.depth",
                    "A stencil buffer may have any number of bits, and holds as many as it reports.",
                    PACK.section("chapter 1")
                            .inferred("The chapter only recommends four bits, and ES 1.1 sets no minimum."))
            .settles("stencil-depth");

    public static final Rule MIRRORED_REPEAT = Rule.required(
                    "picture.mirrored-repeat",
                    "GL_MIRRORED_REPEAT reverses every other copy of a texture along its own axis, under every filter.",
                    GL15.section("3.8.7"))
            .of(Extension.TEXTURE_MIRRORED_REPEAT);

    public static final Rule CUBE_FORMULA = Rule.required(
                    "picture.cube-map.formula",
                    "The largest of s, t and r picks the face, and the other two, signed for that face and divided by its magnitude, the texel.",
                    CUBE_APPLICATION)
            .settles("cube-face-formula");
    public static final Rule CUBE_TIE = Rule.allowing(
                    "picture.cube-map.tie",
                    "Where the largest coordinates are equal any of their faces may be sampled, but the direction alone decides which.",
                    CUBE_APPLICATION)
            .settles("cube-face-tie");
    public static final Rule CUBE_FILTER = Rule.required(
            "picture.cube-map.filter",
            "Each face is magnified and minified as a 2D texture is, by the filters of the whole cube map.",
            OES_CUBE_MAP.section("3.8.3 and 3.8.10"));
    public static final Rule CUBE_EDGE = Rule.required(
            "picture.cube-map.edge",
            "A filter takes all its texels from the one face that was picked.",
            CUBE_APPLICATION);
    public static final Rule CUBE_IMAGE = Rule.required(
            "picture.cube-map.image",
            "An image that is uploaded or copied to a face, whole or in part, is what that face alone then shows.",
            OES_CUBE_MAP.section("3.8.1 and 3.8.2"));
    public static final Rule CUBE_PRIORITY = Rule.required(
                    "picture.cube-map.priority",
                    "An enabled cube map hides its unit's 2D texture, and if it is incomplete the unit applies no texture.",
                    OES_CUBE_MAP.section("3.8.1, 3.8.5 and 3.8.10"))
            .settles("cube-incomplete-fallback");

    public static final Rule NORMAL_MAP = Rule.required(
            "picture.texgen.normal-map",
            "On a unit that generates by GL_NORMAL_MAP, s, t and r are the eye-space normal, which the texture matrix then transforms.",
            OES_CUBE_MAP.section("2.11.4"));
    public static final Rule REFLECTION_MAP = Rule.required(
            "picture.texgen.reflection-map",
            "On a unit that generates by GL_REFLECTION_MAP, s, t and r are the line of sight reflected at the vertex, which the texture matrix then transforms.",
            OES_CUBE_MAP.section("2.11.4"));
    public static final Rule REFLECTION_NORMAL = Rule.allowing(
                    "picture.texgen.reflection-normal",
                    "A reflection may use the normal from before or from after rescaling and normalisation.",
                    GL15.section("2.11.4")
                            .inferred(
                                    "The section takes the normal after its transformation to eye coordinates, and does not say whether that includes rescaling."))
            .of(Extension.TEXTURE_CUBE_MAP)
            .settles("texgen-reflection-normal");
    public static final Rule GENERATED_Q = Rule.allowing(
                    "picture.texgen.q",
                    "While coordinates are generated q may be the current one or any other, and no cube map lookup depends on it.",
                    CUBE_APPLICATION.inferred(
                            "The section lets a lookup ignore q, and no text says what generation makes of it."))
            .settles("texgen-q");

    public static final Rule CROSSBAR_SOURCE = Rule.required(
                    "picture.crossbar.source",
                    "The source GL_TEXTUREn is unit n's texture at unit n's coordinates, in any argument, for colour and for alpha.",
                    PACK.section("chapter 2"))
            .of(Extension.TEXTURE_ENV_CROSSBAR);
    public static final Rule CROSSBAR_DISABLED = Rule.tolerating(
                    "picture.crossbar.disabled-unit",
                    "A combiner that reads a disabled unit or an incomplete texture passes the previous colour on; any other colour is tolerated.",
                    CROSSBAR_UNITS)
            .settles("crossbar-disabled-unit");
    public static final Rule CROSSBAR_UNUSED = Rule.allowing(
                    "picture.crossbar.unused-source",
                    "A combiner that names a disabled unit only in a source that it ignores combines as usual, or passes the previous colour on.",
                    CROSSBAR_UNITS.inferred(
                            "The text does not say whether a source that the function ignores counts as a reference to its unit."))
            .settles("crossbar-unused-source");

    public static final Rule SKINNING = Rule.required(
                    "picture.extended-palette.skinning",
                    "Each of at least four vertex units can weight a vertex and its normal by any of at least 32 palette matrices.",
                    OES_EXTENDED_PALETTE.section("Overview"))
            .of(Extension.EXTENDED_MATRIX_PALETTE);

    public static final Rule COLOR_TARGET = Rule.required(
            "picture.framebuffer.color",
            "Clearing, drawing and blending change the attached colour image alone, and sampling or copying it gives the result.",
            EXT_FBO.section("4.4.6"));
    public static final Rule DEPTH_TARGET = Rule.required(
            "picture.framebuffer.depth",
            "The depth test of a framebuffer object uses its depth attachment, and always passes without one.",
            EXT_FBO.section("4.4.1")
                    .inferred(
                            "The section makes the attachment the only depth buffer, and by ES 1.1 §4.1.6 the test passes where there is no depth buffer."));
    public static final Rule FEEDBACK = Rule.required(
                    "picture.framebuffer.feedback-loop",
                    "Sampling the image that is being drawn to is no error, and makes only the pixels that are drawn undefined.",
                    EXT_FBO.section("4.4.3"))
            .settles("feedback-loop");

    public static final Rule GENERATED_LEVELS = Rule.required(
                    "picture.mipmap.generated",
                    "glGenerateMipmapOES may use any filter, but it leaves level 0 alone and gives a flat image levels of the same colour.",
                    GENERATION.inferred(
                            "The section keeps level 0 and prescribes no filter, but a filtered reduction of one colour is that colour."))
            .settles("mipmap-filter");
    public static final Rule SAME_LEVELS = Rule.required(
                    "picture.mipmap.manual-equals-automatic",
                    "glGenerateMipmapOES and GL_GENERATE_MIPMAP derive the same levels from the same image.",
                    GENERATION)
            .settles("mipmap-filter");
    public static final Rule AFTER_RENDERING = Rule.required(
                    "picture.mipmap.after-rendering",
                    "Rendering to level 0 leaves the other levels as they were, even with GL_GENERATE_MIPMAP.",
                    GENERATION.inferred(
                            "The section limits automatic generation to the commands that specify images, and rendering is not one of them."))
            .settles("mipmap-after-render");

    private PackPictureRules() {}
}
