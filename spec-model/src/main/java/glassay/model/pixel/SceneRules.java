package glassay.model.pixel;

import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_CUBE_MAP;
import static glassay.rule.Document.OES_DRAW_TEXTURE;
import static glassay.rule.Document.OES_PALETTE;

import glassay.rule.Rule;

/** The rules that only random scenes, and the relations between them, put to the test. */
public final class SceneRules {
    public static final Rule CURRENT_VALUES = Rule.required(
            "picture.current-values",
            "A vertex takes the current colour and normal where their arrays are disabled.",
            ES.section("2.7 and 2.8"));
    public static final Rule BLEND = Rule.required(
            "picture.blend",
            "Blending adds the fragment and the stored colour, each weighted by its own factor, and clamps.",
            ES.section("4.1.7"));
    public static final Rule ABSENT_ALPHA = Rule.required(
            "picture.blend.absent-alpha",
            "Blending takes the stored alpha as 1 where the colour buffer has none.",
            ES.section("4.1.7"));
    public static final Rule TEXTURE_MATRIX = Rule.required(
            "picture.texture-matrix",
            "Each unit's texture coordinates are multiplied by its own texture matrix.",
            ES.section("2.10.2"));
    public static final Rule CUBE_LEVEL = Rule.required(
            "picture.cube-map.level-of-detail",
            "The level of detail of a cube map is that of the coordinates on the face that was picked.",
            OES_CUBE_MAP
                    .section("3.8.10")
                    .inferred(
                            "The section hands the coordinates on the face to the rules for 2D textures, which take the level of detail from them."));
    public static final Rule PALETTE = Rule.required(
            "picture.palette",
            "With the matrix palette, a vertex is the weighted sum of what each indexed matrix makes of it, and its normal follows those matrices.",
            OES_PALETTE.section("Overview"));
    public static final Rule DRAW_TEXTURE_UNITS = Rule.required(
            "picture.draw-texture-units",
            "glDrawTexOES gives every unit, not only the first, the coordinates of its own crop rectangle.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule ANY_CONTEXT = Rule.required(
            "picture.repeatable-anew",
            "The same commands draw the same pixels in each fresh context on the same kind of surface.",
            ES.section("A.1")
                    .inferred(
                            "Fresh contexts start from the same state, although §A.3 states its rules for one context only."));
    public static final Rule ANY_FORM = Rule.required(
            "picture.any-form",
            "Forms of a command that set the same values lead to the same pixels.",
            ES.section("2.3 and A.1")
                    .inferred(
                            "The forms differ only in how arguments are supplied, and the same state must give the same pixels."));

    private SceneRules() {}
}
