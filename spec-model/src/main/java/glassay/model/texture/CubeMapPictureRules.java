package glassay.model.texture;

import static glassay.rule.Document.*;
import static glassay.rule.Document.GL15;
import static glassay.rule.Document.OES_CUBE_MAP;

import glassay.api.Extension;
import glassay.rule.Citation;
import glassay.rule.Rule;

/** The rules of cube maps and coordinate generation that only a picture can show to be broken. */
public final class CubeMapPictureRules {
    private static final Citation CUBE_APPLICATION = OES_CUBE_MAP.section("3.8.10");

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
    public static final Rule CUBE_LEVEL = Rule.required(
            "picture.cube-map.level-of-detail",
            "The level of detail of a cube map is that of the coordinates on the face that was picked.",
            OES_CUBE_MAP
                    .section("3.8.10")
                    .inferred(
                            "The section hands the coordinates on the face to the rules for 2D textures, which take the level of detail from them."));
    public static final Rule TEXGEN = Rule.required(
            "picture.texgen",
            "GL_NORMAL_MAP gives s, t and r the eye-space normal, and GL_REFLECTION_MAP gives them the reflection vector.",
            OES_CUBE_MAP.section("2.11.4"));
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

    private CubeMapPictureRules() {}
}
