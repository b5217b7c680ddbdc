package glassay.model.framebuffer;

import static glassay.rule.Document.*;
import static glassay.rule.Document.EXT_FBO;

import glassay.rule.Rule;

/** The rules of framebuffer objects that only a picture can show to be broken. */
public final class FramebufferPictureRules {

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
    public static final Rule RENDER_TO_TEXTURE = Rule.required(
            "picture.render-to-texture",
            "What is drawn to an attached texture image is what the texture then gives when it is sampled.",
            EXT_FBO.section("4.4.2.3"));

    private FramebufferPictureRules() {}
}
