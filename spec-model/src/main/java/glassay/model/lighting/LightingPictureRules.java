package glassay.model.lighting;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;

import glassay.rule.Rule;

/** The rules of lighting and shading that only a picture can show to be broken. */
public final class LightingPictureRules {

    public static final Rule LIGHTING = Rule.required(
            "picture.lighting",
            "A lit colour is the sum of the emission, the scene's ambient term and the terms of each enabled light.",
            ES.section("2.12.1"));
    public static final Rule HOMOGENEOUS = Rule.required(
            "picture.lighting.homogeneous",
            "Lighting takes the positions of vertices and lights as homogeneous points, which any w but 0 divides.",
            ES.section("2.12.1"));
    public static final Rule DIRECTIONAL_SPOT = Rule.required(
            "picture.lighting.directional-spot",
            "A spotlight's cone applies to a light at infinity too.",
            ES.section("2.12.1"));
    public static final Rule ZERO_POWER = Rule.required(
            "picture.lighting.zero-power",
            "With a shininess of 0 the specular term is full wherever the normal faces the light, because 0 to the power of 0 is 1.",
            ES.section("2.1.1 and 2.12.1"));
    public static final Rule ALPHA_BITS = Rule.required(
            "picture.alpha-bits",
            "A fragment's alpha has at least two bits, even if the framebuffer has none.",
            ES.section("2.12.8"));
    public static final Rule BYTE_COLOR = Rule.required(
            "picture.byte-color",
            "A colour that is given in bytes, and is neither lit nor clipped, keeps its leading bits.",
            ES.section("2.12.8"));
    public static final Rule LIT_ALPHA = Rule.required(
            "picture.lit-alpha",
            "The alpha of a lit colour is that of the material's diffuse colour.",
            ES.section("2.12.1"));
    public static final Rule TWO_SIDES = Rule.required(
            "picture.two-sides",
            "With two-sided lighting, a triangle that faces the back is lit with its normals reversed.",
            ES.section("2.12.1"));
    public static final Rule COLOR_MATERIAL = Rule.required(
            "picture.color-material",
            "With GL_COLOR_MATERIAL the ambient and diffuse colours of the material follow the current colour.",
            ES.section("2.12.3"));
    public static final Rule COLOR_CLAMP = Rule.required(
            "picture.color-clamp",
            "A vertex's colour, lit or not, is clamped to [0, 1] before it is interpolated.",
            ES.section("2.12.5"));
    public static final Rule FLAT_SHADING = Rule.required(
            "picture.flat-shading",
            "A flat-shaded line or triangle has the colour of its last vertex.",
            ES.section("2.12.6"));

    private LightingPictureRules() {}
}
