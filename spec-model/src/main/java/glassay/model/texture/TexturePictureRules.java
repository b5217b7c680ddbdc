package glassay.model.texture;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.EXT_FBO;
import static glassay.rule.Document.GL15;
import static glassay.rule.Document.OES_CROSSBAR;
import static glassay.rule.Document.PACK;

import glassay.api.Extension;
import glassay.rule.Citation;
import glassay.rule.Rule;

/** The rules of texturing that only a picture can show to be broken. */
public final class TexturePictureRules {
    private static final Citation CROSSBAR_UNITS = OES_CROSSBAR.section("Additions to Appendix F");
    private static final Citation GENERATION = EXT_FBO.section("3.8.8");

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
    public static final Rule WRAP = Rule.required(
            "picture.wrap",
            "Each texture coordinate is repeated or clamped as its own wrap mode says.",
            ES.section("3.7.6"));
    public static final Rule MIRRORED_REPEAT = Rule.required(
                    "picture.mirrored-repeat",
                    "GL_MIRRORED_REPEAT reverses every other copy of a texture along its own axis, under every filter.",
                    GL15.section("3.8.7"))
            .of(Extension.TEXTURE_MIRRORED_REPEAT);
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
    public static final Rule GENERATED_LEVELS = Rule.required(
                    "picture.mipmap.generated",
                    "glGenerateMipmapOES may use any filter, but it leaves level 0 alone and gives a flat image levels of the same colour.",
                    GENERATION.inferred(
                            "The section keeps level 0 and prescribes no filter, but a filtered reduction of one colour is that colour."))
            .settles("mipmap-filter");
    public static final Rule AUTOMATIC_LEVELS = Rule.required(
            "picture.mipmap.automatic",
            "With GL_GENERATE_MIPMAP, any change to level 0 replaces the other levels with reductions of it, and nothing else does.",
            ES.section("3.7.7"));
    public static final Rule COMPRESSED_LEVELS = Rule.required(
            "picture.mipmap.compressed",
            "GL_GENERATE_MIPMAP makes no levels from a compressed level 0.",
            ES.section("3.7.7"));
    public static final Rule TEXTURE_OBJECT = Rule.required(
            "picture.texture-object",
            "A draw uses the object that is bound to each unit as it is then. Deleting one drops its images and binds texture 0.",
            ES.section("3.7.11"));
    public static final Rule MIXED_TYPES = Rule.required(
            "picture.complete-texture.mixed-types",
            "Levels of one internal format make a complete texture, whatever types their pixels were given in.",
            ES.section("3.7.9"));
    public static final Rule SIZED_BITS = Rule.required(
            "picture.sized-texture",
            "Each component of a texture keeps at least the bits that its sized format names.",
            OES_REQUIRED_FORMAT.section("Additions to Chapter 3"));
    public static final Rule ONE_TYPE = Rule.required(
            "picture.complete-texture.one-type",
            "With OES_required_internalformat, levels that differ in their type or their sized format make a texture incomplete.",
            OES_REQUIRED_FORMAT.section("Additions to Chapter 3"));
    public static final Rule SAME_TEXELS = Rule.required(
            "picture.texture-invariant",
            "The bits that a texture keeps depend only on the arguments of its upload, and not on other state.",
            ES.section("3.7.1"));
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

    private TexturePictureRules() {}
}
