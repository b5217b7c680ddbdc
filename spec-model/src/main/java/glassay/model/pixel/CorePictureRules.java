package glassay.model.pixel;

import static glassay.rule.Document.ES;
import static glassay.rule.Document.GL15;
import static glassay.rule.Document.OES_DRAW_TEXTURE;

import glassay.rule.Rule;

/** The rules of each stage of OpenGL ES 1.1 that only a picture can show to be broken. */
public final class CorePictureRules {
    public static final Rule TRANSFORM = Rule.required(
            "picture.transform",
            "Vertices are multiplied by the model-view and then the projection matrix, and divided by w.",
            ES.section("2.10"));
    public static final Rule VIEWPORT = Rule.required(
            "picture.viewport",
            "The viewport maps normalised device coordinates to its own rectangle.",
            ES.section("2.10.1"));
    public static final Rule ARRAYS = Rule.required(
            "picture.arrays",
            "A draw takes each element of an array by the array's type, size and stride.",
            ES.section("2.8"));
    public static final Rule NO_POSITIONS = Rule.required(
            "picture.no-vertex-array",
            "While the vertex array is disabled a draw has no vertices, and so makes no primitive, not even a point.",
            GL15.section("2.8").inferred("An array element issues a vertex only if the vertex array is enabled."));
    public static final Rule NORMALS = Rule.required(
            "picture.normals",
            "A normal is multiplied by the inverse model-view matrix, and rescaled or normalised if that is enabled.",
            ES.section("2.10.3"));
    public static final Rule LIGHTING = Rule.required(
            "picture.lighting",
            "A lit colour is the sum of the emission, the scene's ambient term and the terms of each enabled light.",
            ES.section("2.12.1"));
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
    public static final Rule CLIPPING = Rule.required(
            "picture.clipping",
            "Only what lies within the view volume and each enabled clip plane is drawn.",
            ES.section("2.11"));
    public static final Rule CULLING = Rule.required(
            "picture.culling",
            "A triangle faces the front or the back by its winding, and is dropped if that face is culled.",
            ES.section("3.5.1"));
    public static final Rule FLAT_SHADING = Rule.required(
            "picture.flat-shading",
            "A flat-shaded line or triangle has the colour of its last vertex.",
            ES.section("2.12.6"));
    public static final Rule SMOOTH_SHADING = Rule.required(
            "picture.smooth-shading",
            "The colours of a triangle's vertices are interpolated across it.",
            ES.section("3.5.1"));
    public static final Rule POINT_SIZE = Rule.required(
            "picture.point-size",
            "An aliased point is a square whose side is its size, rounded to the nearest integer.",
            ES.section("3.3.1"));
    public static final Rule POINT_PLACE = Rule.required(
            "picture.point-place",
            "An aliased point of odd size is centred on the pixel that holds its vertex, and one of even size on the nearest corner.",
            ES.section("3.3.1"));
    public static final Rule POINT_ATTENUATION = Rule.required(
            "picture.point-attenuation",
            "A point's size is attenuated by its distance from the eye, and clamped to the bounds that were set.",
            ES.section("3.3"));
    public static final Rule POINT_SPRITE = Rule.required(
            "picture.point-sprite",
            "A sprite is a square, across which s runs to the right and t downwards on each unit that replaces coordinates."
                    + " Other primitives keep theirs.",
            ES.section("3.3.1"));
    public static final Rule SMOOTH_POINT = Rule.required(
            "picture.smooth-point",
            "A smooth point is a disc, whose coverage multiplies alpha.",
            ES.section("3.3.1 and 3.9"));
    public static final Rule MULTISAMPLE_POINT = Rule.required(
            "picture.multisample-point",
            "A multisampled point covers the samples within a circle, unless it is a sprite.",
            ES.section("3.3.3"));
    public static final Rule POINT_FADE = Rule.required(
            "picture.point-fade",
            "A multisampled point below the fade threshold either has the threshold's width, with an alpha that falls with the square of its size, or is drawn as without a threshold.",
            ES.section("3.3 and 3.10"));
    public static final Rule LINES = Rule.required(
            "picture.lines",
            "A line's fragments lie along it, with data interpolated between its ends.",
            ES.section("3.4.1"));
    public static final Rule LINE_WIDTH = Rule.required(
            "picture.line-width",
            "A line is as wide as was set: along its minor axis if aliased, and across it if smooth.",
            ES.section("3.4.2"));
    public static final Rule POLYGON_OFFSET = Rule.required(
            "picture.polygon-offset",
            "Polygon offset adds the slope times a factor, and a number of least steps, to the depths of triangles alone.",
            ES.section("3.5.2"));
    public static final Rule MULTISAMPLING = Rule.required(
            "picture.multisampling",
            "A multisampled triangle covers the samples inside it, or with multisampling off all those of the pixels it covers.",
            ES.section("3.2.1 and 3.5.3"));
    public static final Rule MULTISAMPLE_LINE = Rule.required(
            "picture.multisample-line",
            "A multisampled line covers the samples within a rectangle of its width.",
            ES.section("3.4.4"));
    public static final Rule SAMPLE_COVERAGE = Rule.required(
            "picture.sample-coverage",
            "While multisampling, alpha and the coverage value may mask samples, and alpha may be replaced by 1.",
            ES.section("4.1.3"));
    public static final Rule PROJECTIVE_TEXTURE = Rule.required(
            "picture.projective-texture",
            "A triangle's fragment is textured at s and t divided by q.",
            ES.section("3.5.1"));
    public static final Rule TEXTURE_IMAGE = Rule.required(
            "picture.texture-image",
            "Texels are unpacked by their format, type and alignment, and keep the components of the base format.",
            ES.section("3.6.2 and 3.7.1"));
    public static final Rule TEXTURE_UPDATE = Rule.required(
            "picture.texture-update",
            "A copy takes its texels from the framebuffer, and a sub-image replaces its own rectangle alone.",
            ES.section("3.7.2"));
    public static final Rule PALETTED_TEXTURE = Rule.required(
            "picture.paletted-texture",
            "A paletted texel is the palette's entry at its index. Of two indices in a byte, the high bits come first.",
            ES.section("3.7.4"));
    public static final Rule MINIFICATION = Rule.required(
            "picture.minification",
            "The scale factor and the minification filter choose the levels and the texels that are weighed.",
            ES.section("3.7.7"));
    public static final Rule MAGNIFICATION = Rule.required(
            "picture.magnification",
            "The magnification filter applies up to a level of detail of 0, or of 0.5 if it is GL_LINEAR and minification takes the nearest texel of mipmaps.",
            ES.section("3.7.8"));
    public static final Rule INCOMPLETE_TEXTURE = Rule.required(
            "picture.incomplete-texture",
            "A unit whose minification filter needs a mipmap, and whose texture is incomplete, acts as if texturing were disabled on it.",
            ES.section("3.7.9"));
    public static final Rule NULL_TEXTURE = Rule.required(
            "picture.null-texture",
            "A unit whose texture has no texels at level 0 acts as if texturing were disabled on it.",
            ES.section("3.7.1"));
    public static final Rule TEXTURE_FUNCTION = Rule.required(
            "picture.texture-function",
            "The environment's mode and the base format choose how a texel and a fragment's colour are joined.",
            ES.section("3.7.12"));
    public static final Rule COMBINER = Rule.required(
            "picture.combiner",
            "A combiner applies its function to the operands of its sources, then scales and clamps.",
            ES.section("3.7.12"));
    public static final Rule MULTITEXTURE = Rule.required(
            "picture.multitexture",
            "Each enabled unit applies its own texture at its own coordinates to the result of the unit before.",
            ES.section("3.7.13"));
    public static final Rule FOG = Rule.required(
            "picture.fog",
            "Fog mixes its colour into red, green and blue, by a clamped function of the distance from the eye.",
            ES.section("3.8"));
    public static final Rule SCISSOR = Rule.required(
            "picture.scissor", "The scissor test drops the fragments outside its box.", ES.section("4.1.2"));
    public static final Rule ALPHA_TEST = Rule.required(
            "picture.alpha-test",
            "The alpha test drops a fragment unless its alpha compares with the clamped reference as the function says.",
            ES.section("4.1.4"));
    public static final Rule ORDER = Rule.required(
            "picture.order",
            "Each primitive is drawn completely before the next can affect the framebuffer, within one draw too.",
            ES.section("2.1"));
    public static final Rule STENCIL_TEST = Rule.required(
            "picture.stencil-test",
            "The stencil test compares the masked reference with the masked stored value.",
            ES.section("4.1.5"));
    public static final Rule DEPTH_TEST = Rule.required(
            "picture.depth-test",
            "The depth test compares a fragment's depth with the stored one, which a fragment that passes replaces.",
            ES.section("4.1.6"));
    public static final Rule DEPTH_RANGE = Rule.required(
            "picture.depth-range",
            "The depth range maps z from -1 and 1 to its near and far values.",
            ES.section("2.10.1"));
    public static final Rule DITHER = Rule.required(
            "picture.dither",
            "Dithering stores the least value of the framebuffer that is not below the colour, or the one before it.",
            ES.section("4.1.8"));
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
    public static final Rule DRAW_TEXTURE = Rule.required(
            "picture.draw-texture",
            "glDrawTexOES fills a window rectangle with the crop rectangle of each unit's texture.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule DRAW_TEXTURE_PLACE = Rule.required(
            "picture.draw-texture-place",
            "The x and y of glDrawTexOES are window coordinates, which the viewport neither moves nor scales.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule DRAW_TEXTURE_DEPTH = Rule.required(
            "picture.draw-texture-depth",
            "The z of glDrawTexOES is clamped to [0, 1] and mapped to the depth range.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule DRAW_TEXTURE_COLOR = Rule.required(
            "picture.draw-texture-color",
            "The fragments of glDrawTexOES have the current colour.",
            OES_DRAW_TEXTURE.section("5.7"));

    private CorePictureRules() {}
}
