package glassay.model.transform;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_EXTENDED_PALETTE;
import static glassay.rule.Document.OES_PALETTE;

import glassay.api.Extension;
import glassay.rule.Rule;

/** The rules of transformation and clipping that only a picture can show to be broken. */
public final class TransformPictureRules {

    public static final Rule TRANSFORM = Rule.required(
            "picture.transform",
            "Vertices are multiplied by the model-view and then the projection matrix, and divided by w.",
            ES.section("2.10"));
    public static final Rule VIEWPORT = Rule.required(
            "picture.viewport",
            "The viewport maps normalised device coordinates to its own rectangle.",
            ES.section("2.10.1"));
    public static final Rule NORMALS = Rule.required(
            "picture.normals",
            "A normal is multiplied by the inverse model-view matrix, and rescaled or normalised if that is enabled.",
            ES.section("2.10.3"));
    public static final Rule CLIPPING = Rule.required(
            "picture.clipping",
            "Only what lies within the view volume and each enabled clip plane is drawn.",
            ES.section("2.11"));
    public static final Rule POINT_CLIPPING = Rule.required(
            "picture.point-clipping",
            "A point of any size is drawn whole if its vertex lies in the clip volume, and otherwise not at all.",
            ES.section("2.11"));
    public static final Rule DEPTH_RANGE = Rule.required(
            "picture.depth-range",
            "The depth range maps z from -1 and 1 to its near and far values.",
            ES.section("2.10.1"));
    public static final Rule SKINNING = Rule.required(
                    "picture.extended-palette.skinning",
                    "Each of at least four vertex units can weight a vertex and its normal by any of at least 32 palette matrices.",
                    OES_EXTENDED_PALETTE.section("Overview"))
            .of(Extension.EXTENDED_MATRIX_PALETTE);
    public static final Rule TEXTURE_MATRIX = Rule.required(
            "picture.texture-matrix",
            "Each unit's texture coordinates are multiplied by its own texture matrix.",
            ES.section("2.10.2"));
    public static final Rule PALETTE = Rule.required(
            "picture.palette",
            "With the matrix palette, a vertex is the weighted sum of what each indexed matrix makes of it, and its normal follows those matrices.",
            OES_PALETTE.section("Overview"));

    private TransformPictureRules() {}
}
