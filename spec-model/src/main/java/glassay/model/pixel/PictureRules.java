package glassay.model.pixel;

import static glassay.rule.Document.*;

import glassay.api.Extension;
import glassay.rule.Rule;

/** The rules that only a picture can show to be broken. A picture case names the one that its tiles are about. */
public final class PictureRules {
    public static final Rule TEXGEN = Rule.required(
            "picture.texgen",
            "GL_NORMAL_MAP gives s, t and r the eye-space normal, and GL_REFLECTION_MAP gives them the reflection vector.",
            OES_CUBE_MAP.section("2.11.4"));
    public static final Rule BLEND_EQUATION = Rule.required(
                    "picture.blend-equation",
                    "The blend equation adds the weighted source and destination, or takes either from the other, and clamps.",
                    GL15.section("4.1.8"))
            .of(Extension.BLEND_SUBTRACT);
    public static final Rule WRAP = Rule.required(
            "picture.wrap",
            "Each texture coordinate is repeated or clamped as its own wrap mode says.",
            ES.section("3.7.6"));
    public static final Rule RENDER_TO_TEXTURE = Rule.required(
            "picture.render-to-texture",
            "What is drawn to an attached texture image is what the texture then gives when it is sampled.",
            EXT_FBO.section("4.4.2.3"));

    private PictureRules() {}
}
