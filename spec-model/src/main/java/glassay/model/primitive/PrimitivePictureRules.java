package glassay.model.primitive;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_DRAW_TEXTURE;

import glassay.rule.Rule;

/** The rules of points, lines, triangles and texture rectangles that only a picture can show to be broken. */
public final class PrimitivePictureRules {

    public static final Rule CULLING = Rule.required(
            "picture.culling",
            "A triangle faces the front or the back by its winding, and is dropped if that face is culled.",
            ES.section("3.5.1"));
    public static final Rule NO_AREA =
            Rule.required("picture.no-area", "A triangle without area makes no fragments.", ES.section("appendix B"));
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
    public static final Rule OFFSET_UNIT = Rule.required(
            "picture.polygon-offset.unit",
            "One unit of polygon offset separates every depth of a triangle from that of the same triangle without it.",
            ES.section("3.5.2"));
    public static final Rule MULTISAMPLING = Rule.required(
            "picture.multisampling",
            "A multisampled triangle covers the samples inside it, or with multisampling off all those of the pixels it covers.",
            ES.section("3.2.1 and 3.5.3"));
    public static final Rule MULTISAMPLE_LINE = Rule.required(
            "picture.multisample-line",
            "A multisampled line covers the samples within a rectangle of its width.",
            ES.section("3.4.4"));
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
    public static final Rule DRAW_TEXTURE_ALONE = Rule.required(
            "picture.draw-texture-no-polygon",
            "Clip planes, culling and polygon offset do not apply to the rectangle of glDrawTexOES.",
            OES_DRAW_TEXTURE.section("5.7 and Issues"));
    public static final Rule DRAW_TEXTURE_FOG = Rule.required(
            "picture.draw-texture-fog",
            "The fragments of glDrawTexOES are fogged as at a distance of 0.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule DRAW_TEXTURE_COLOR = Rule.required(
            "picture.draw-texture-color",
            "The fragments of glDrawTexOES have the current colour.",
            OES_DRAW_TEXTURE.section("5.7"));
    public static final Rule DRAW_TEXTURE_UNITS = Rule.required(
            "picture.draw-texture-units",
            "glDrawTexOES gives every unit, not only the first, the coordinates of its own crop rectangle.",
            OES_DRAW_TEXTURE.section("5.7"));

    private PrimitivePictureRules() {}
}
