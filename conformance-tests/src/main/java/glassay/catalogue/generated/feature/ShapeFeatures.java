package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexArrays;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.value.Vec4;
import java.util.List;
import java.util.function.Predicate;

/** Triangles, lines and points. A scene without one of these draws triangles. */
public final class ShapeFeatures {
    public static final Feature TRIANGLES =
            Feature.of("triangles", Stage.SHAPE, PrimitivePictureRules.SMOOTH_SHADING, ShapeFeatures::triangles);
    public static final Feature MULTISAMPLED_TRIANGLES = Feature.of(
                    "multisampled-triangles", Stage.SHAPE, PrimitivePictureRules.MULTISAMPLING, (draft, dice) -> {
                        triangles(draft, dice);
                        if (dice.oneIn(3)) {
                            draft.gl().glDisable(GL_MULTISAMPLE);
                        }
                    })
            .being(Feature.Trait.MULTISAMPLED);
    static final Feature SPRITES = Feature.of(
                    "sprites", Stage.SHAPE, PrimitivePictureRules.POINT_SPRITE, (draft, dice) -> {
                        draft.enable(GL_POINT_SPRITE_OES);
                        // Any other size may be rounded, which would blur the edges.
                        points(draft, dice, Math.round(dice.real(3, 14)));
                    })
            .given(reaches(Limit.ALIASED_POINT_SIZE_RANGE))
            .being(Feature.Trait.SOLITARY);

    static final List<Feature> ALL = List.of(
            TRIANGLES,
            Feature.of("color-clamp", Stage.SHAPE, LightingPictureRules.COLOR_CLAMP, ShapeFeatures::beyondRange)
                    .shunning(Stage.MODEL, Stage.LIGHTS)
                    .being(Feature.Trait.SOLITARY),
            Feature.of(
                            "lines",
                            Stage.SHAPE,
                            PrimitivePictureRules.LINES,
                            (draft, dice) -> lines(draft, dice, dice.real(0.2f, 1.4f)))
                    .showing(Feature.Fault.TURNED),
            Feature.of(
                            "wide-lines",
                            Stage.SHAPE,
                            PrimitivePictureRules.LINE_WIDTH,
                            (draft, dice) -> lines(draft, dice, dice.between(2, 8) + dice.real(-0.45f, 0.45f)))
                    .given(reaches(Limit.ALIASED_LINE_WIDTH_RANGE)),
            Feature.of("smooth-lines", Stage.SHAPE, PrimitivePictureRules.LINE_WIDTH, (draft, dice) -> {
                        draft.enable(GL_LINE_SMOOTH);
                        lines(draft, dice, dice.real(1, 9));
                    })
                    .given(reaches(Limit.SMOOTH_LINE_WIDTH_RANGE))
                    .being(Feature.Trait.SOLITARY),
            Feature.of(
                            "points",
                            Stage.SHAPE,
                            PrimitivePictureRules.POINT_PLACE,
                            (draft, dice) -> points(draft, dice, dice.between(2, 9)))
                    .given(reaches(Limit.ALIASED_POINT_SIZE_RANGE))
                    .being(Feature.Trait.SOLITARY),
            // The array of sizes has no form for a buffer object, which the layouts of "arrays" might choose.
            Feature.of("point-sizes", Stage.SHAPE, PrimitivePictureRules.POINT_SIZE, ShapeFeatures::sizes)
                    .given(reaches(Limit.ALIASED_POINT_SIZE_RANGE))
                    .shunning(Stage.MODEL)
                    .being(Feature.Trait.SOLITARY),
            Feature.of("smooth-points", Stage.SHAPE, PrimitivePictureRules.SMOOTH_POINT, (draft, dice) -> {
                        draft.enable(GL_POINT_SMOOTH);
                        points(draft, dice, dice.real(4, 15));
                    })
                    .given(reaches(Limit.SMOOTH_POINT_SIZE_RANGE))
                    .being(Feature.Trait.SOLITARY),
            SPRITES,
            Feature.of(
                            "point-attenuation",
                            Stage.SHADING,
                            PrimitivePictureRules.POINT_ATTENUATION,
                            ShapeFeatures::attenuation)
                    .needing(SPRITES)
                    .being(Feature.Trait.SOLITARY),
            MULTISAMPLED_TRIANGLES,
            Feature.of(
                            "multisampled-lines",
                            Stage.SHAPE,
                            PrimitivePictureRules.MULTISAMPLE_LINE,
                            (draft, dice) -> lines(draft, dice, dice.real(1, 10)))
                    .given(reaches(Limit.SMOOTH_LINE_WIDTH_RANGE))
                    .being(Feature.Trait.MULTISAMPLED),
            Feature.of("multisampled-points", Stage.SHAPE, PrimitivePictureRules.MULTISAMPLE_POINT, (draft, dice) -> {
                        points(draft, dice, dice.real(5, 16));
                        draft.pen.set(
                                Command.POINT_PARAMETER,
                                GL_POINT_FADE_THRESHOLD_SIZE,
                                CallWriter.numbers(dice.real(0, 12)));
                    })
                    .given(reaches(Limit.SMOOTH_POINT_SIZE_RANGE))
                    .being(Feature.Trait.MULTISAMPLED));

    /** Narrower points and lines have too few pixels that are certain. */
    private static final int USEFUL_WIDTH = 8;

    private ShapeFeatures() {}

    private static Predicate<DeviceCapabilities> reaches(Limit range) {
        return profile -> profile.limit(range, 1) >= USEFUL_WIDTH;
    }

    private static void triangles(SceneBuilder draft, RandomSource dice) {
        draft.shape(Mesh.triangles(dice, Mesh.INSIDE), dice);
    }

    private static void beyondRange(SceneBuilder draft, RandomSource dice) {
        triangles(draft, dice);
        draft.colors = draft.each(vertex -> SceneBuilder.vec4(Mesh.vector(dice, 2), dice.real(-1, 2)));
    }

    private static void lines(SceneBuilder draft, RandomSource dice, float width) {
        draft.shape(Mesh.lines(dice, Mesh.INSIDE), dice);
        draft.pen.set(Command.LINE_WIDTH, CallWriter.numbers(width));
    }

    private static void points(SceneBuilder draft, RandomSource dice, float size) {
        draft.shape(Mesh.points(dice), dice);
        draft.pen.set(Command.POINT_SIZE, CallWriter.numbers(size));
    }

    private static void sizes(SceneBuilder draft, RandomSource dice) {
        points(draft, dice, dice.real(2, 9));
        if (dice.oneIn(2)) {
            draft.columns.add(new VertexArrays.Column(
                    Attribute.POINT_SIZE, 1, draft.each(vertex -> new Vec4(dice.real(0.3f, 10), 0, 0, 0))));
        }
    }

    /** Each term is about 1 in the middle of the view volume. */
    private static void attenuation(SceneBuilder draft, RandomSource dice) {
        float middle = (SceneBuilder.NEAR + SceneBuilder.FAR) / 2;
        draft.pen.set(
                Command.POINT_PARAMETER,
                GL_POINT_DISTANCE_ATTENUATION,
                CallWriter.numbers(dice.real(0.05f, 1), dice.real(0, 1) / middle, dice.real(0, 1) / middle / middle));
        draft.pen.set(Command.POINT_PARAMETER, GL_POINT_SIZE_MIN, CallWriter.numbers(dice.real(1, 6)));
        draft.pen.set(Command.POINT_PARAMETER, GL_POINT_SIZE_MAX, CallWriter.numbers(dice.real(6, 16)));
    }
}
