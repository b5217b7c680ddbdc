package glassay.model.fragment;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.GL15;
import static glassay.rule.Document.OES_BLEND_EQUATION;
import static glassay.rule.Document.OES_BLEND_FUNC;
import static glassay.rule.Document.PACK;

import glassay.api.Extension;
import glassay.rule.Rule;

/** The rules of fog and the per-fragment operations that only a picture can show to be broken. */
public final class FragmentPictureRules {

    public static final Rule FOG = Rule.required(
            "picture.fog",
            "Fog mixes its colour into red, green and blue, by a clamped function of the distance from the eye.",
            ES.section("3.8"));
    public static final Rule SCISSOR = Rule.required(
            "picture.scissor", "The scissor test drops the fragments outside its box.", ES.section("4.1.2"));
    public static final Rule SAMPLE_COVERAGE = Rule.required(
            "picture.sample-coverage",
            "While multisampling, alpha and the coverage value may mask samples, and alpha may be replaced by 1.",
            ES.section("4.1.3"));
    public static final Rule ALPHA_TEST = Rule.required(
            "picture.alpha-test",
            "The alpha test drops a fragment unless its alpha compares with the clamped reference as the function says.",
            ES.section("4.1.4"));
    public static final Rule STENCIL_TEST = Rule.required(
            "picture.stencil-test",
            "The stencil test compares the masked reference with the masked stored value.",
            ES.section("4.1.5"));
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
    public static final Rule DEPTH_TEST = Rule.required(
            "picture.depth-test",
            "The depth test compares a fragment's depth with the stored one, which a fragment that passes replaces.",
            ES.section("4.1.6"));
    public static final Rule BLEND = Rule.required(
            "picture.blend",
            "Blending adds the fragment and the stored colour, each weighted by its own factor, and clamps.",
            ES.section("4.1.7"));
    public static final Rule ABSENT_ALPHA = Rule.required(
            "picture.blend.absent-alpha",
            "Blending takes the stored alpha as 1 where the colour buffer has none.",
            ES.section("4.1.7"));
    public static final Rule BLEND_EQUATION = Rule.required(
                    "picture.blend-equation",
                    "The blend equation adds the weighted source and destination, or takes either from the other, and clamps.",
                    GL15.section("4.1.8"))
            .of(Extension.BLEND_SUBTRACT);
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
    public static final Rule DITHER = Rule.required(
            "picture.dither",
            "Dithering stores the least value of the framebuffer that is not below the colour, or the one before it.",
            ES.section("4.1.8"));
    public static final Rule ALPHA_CONVERSION = Rule.required(
            "picture.alpha-conversion",
            "The alpha test converts its reference as a colour's alpha is converted, so the same number passes GL_EQUAL.",
            ES.section("2.12.8 and 4.1.4"));
    public static final Rule DITHER_PLACE = Rule.required(
            "picture.dither.place",
            "A dithered value depends only on the colour and the pixel's place in the window, and any other only on the colour.",
            ES.section("4.1.8"));
    public static final Rule PER_SAMPLE = Rule.required(
            "picture.per-sample",
            "A multisample buffer is tested and written sample by sample, and the colour buffer acts as if it were always up to date.",
            ES.section("4.1.10"));
    public static final Rule OPERATION_INVARIANT = Rule.required(
            "picture.operation-invariant",
            "The arithmetic of a per-fragment operation depends only on its own parameters.",
            ES.section("A.3"));
    public static final Rule LOGIC_OP = Rule.required(
            "picture.logic-op",
            "A logical operation joins the fragment and the stored colour bit by bit, in place of blending.",
            ES.section("4.1.9"));
    public static final Rule WRITE_MASK = Rule.required(
            "picture.write-mask",
            "Neither a draw nor a clear changes what a write mask protects.",
            ES.section("4.2.2"));
    public static final Rule CLEAR = Rule.required(
            "picture.clear",
            "A clear sets the named buffers to their clear values, subject only to scissoring, dithering and the write masks.",
            ES.section("4.2.3"));

    private FragmentPictureRules() {}
}
