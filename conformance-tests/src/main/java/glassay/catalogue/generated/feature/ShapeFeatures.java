package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.vector;

import glassay.api.Command;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexData;
import glassay.catalogue.kit.Operand;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.value.Vec4;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Triangles, lines and points. A scene without one of these draws triangles. */
public final class ShapeFeatures {
    public static final Feature TRIANGLES =
            Feature.of("triangles", Stage.SHAPE, PrimitivePictureRules.SMOOTH_SHADING, ShapeFeatures::triangles);
    public static final Feature MULTISAMPLED_TRIANGLES = Feature.of(
                    "multisampled-triangles", Stage.SHAPE, PrimitivePictureRules.MULTISAMPLING, scene -> {
                        triangles(scene);
                        if (scene.next(oneIn(3))) {
                            scene.gl().glDisable(GL_MULTISAMPLE);
                        }
                    })
            .with(Feature.Trait.MULTISAMPLED);
    static final Feature SPRITES = Feature.of(
                    "sprites", Stage.SHAPE, PrimitivePictureRules.POINT_SPRITE, ShapeFeatures::sprites)
            .onlyIf(reaches(Limit.ALIASED_POINT_SIZE_RANGE));

    private static final Arbitrary<Float> WIDE =
            Combinators.combine(between(2, 8), real(-0.45f, 0.45f)).as((whole, offset) -> whole + offset);

    static final List<Feature> ALL = List.of(
            TRIANGLES,
            Feature.of("color-clamp", Stage.SHAPE, LightingPictureRules.COLOR_CLAMP, ShapeFeatures::beyondRange)
                    .excludes(Stage.MODEL, Stage.LIGHTS),
            Feature.of("lines", Stage.SHAPE, PrimitivePictureRules.LINES, scene -> lines(scene, real(0.2f, 1.4f)))
                    .detects(Feature.Fault.ROTATED),
            Feature.of("wide-lines", Stage.SHAPE, PrimitivePictureRules.LINE_WIDTH, scene -> lines(scene, WIDE))
                    .onlyIf(reaches(Limit.ALIASED_LINE_WIDTH_RANGE)),
            Feature.of("smooth-lines", Stage.SHAPE, PrimitivePictureRules.LINE_WIDTH, scene -> {
                        scene.enable(GL_LINE_SMOOTH);
                        lines(scene, real(1, 9));
                    })
                    .onlyIf(reaches(Limit.SMOOTH_LINE_WIDTH_RANGE)),
            Feature.of("points", Stage.SHAPE, PrimitivePictureRules.POINT_PLACE, scene -> points(scene, between(2, 9)))
                    .onlyIf(reaches(Limit.ALIASED_POINT_SIZE_RANGE)),
            // The array of sizes has no form for a buffer object, which the layouts of "arrays" might choose.
            Feature.of("point-sizes", Stage.SHAPE, PrimitivePictureRules.POINT_SIZE, ShapeFeatures::sizes)
                    .onlyIf(reaches(Limit.ALIASED_POINT_SIZE_RANGE))
                    .excludes(Stage.MODEL),
            Feature.of("smooth-points", Stage.SHAPE, PrimitivePictureRules.SMOOTH_POINT, scene -> {
                        scene.enable(GL_POINT_SMOOTH);
                        points(scene, real(4, 15));
                    })
                    .onlyIf(reaches(Limit.SMOOTH_POINT_SIZE_RANGE)),
            SPRITES,
            Feature.of(
                            "point-attenuation",
                            Stage.SHADING,
                            PrimitivePictureRules.POINT_ATTENUATION,
                            ShapeFeatures::attenuation)
                    .requires(SPRITES),
            MULTISAMPLED_TRIANGLES,
            Feature.of(
                            "multisampled-lines",
                            Stage.SHAPE,
                            PrimitivePictureRules.MULTISAMPLE_LINE,
                            scene -> lines(scene, real(1, 10)))
                    .onlyIf(reaches(Limit.SMOOTH_LINE_WIDTH_RANGE))
                    .with(Feature.Trait.MULTISAMPLED),
            Feature.of("multisampled-points", Stage.SHAPE, PrimitivePictureRules.MULTISAMPLE_POINT, scene -> {
                        points(scene, real(5, 16));
                        scene.set(Command.POINT_PARAMETER, GL_POINT_FADE_THRESHOLD_SIZE, numbers(real(0, 12)));
                    })
                    .onlyIf(reaches(Limit.SMOOTH_POINT_SIZE_RANGE))
                    .with(Feature.Trait.MULTISAMPLED));

    /** Narrower points and lines have too few pixels that are certain. */
    private static final int USEFUL_WIDTH = 8;

    private ShapeFeatures() {}

    private static Predicate<DeviceCapabilities> reaches(Limit range) {
        return capabilities -> capabilities.limit(range, 1) >= USEFUL_WIDTH;
    }

    private static void triangles(SceneBuilder scene) {
        scene.shape(Mesh.triangles(Mesh.INSIDE));
    }

    private static void beyondRange(SceneBuilder scene) {
        triangles(scene);
        scene.colors =
                scene.perVertex(Combinators.combine(vector(2), real(-1, 2)).as(SceneValues::vec4));
    }

    private static void lines(SceneBuilder scene, Arbitrary<Float> widths) {
        float width = scene.next(widths);
        scene.shape(Mesh.lines(Mesh.INSIDE));
        scene.set(Command.LINE_WIDTH, Operand.numbers(width));
    }

    private static void points(SceneBuilder scene, Arbitrary<? extends Number> sizes) {
        Operand size = scene.next(numbers(sizes));
        scene.shape(Mesh.POINTS);
        scene.set(Command.POINT_SIZE, size);
    }

    private static void sprites(SceneBuilder scene) {
        scene.enable(GL_POINT_SPRITE_OES);
        // Any other size may be rounded, which would blur the edges.
        points(scene, real(3, 14).map(Math::round));
    }

    private static void sizes(SceneBuilder scene) {
        points(scene, real(2, 9));
        if (scene.next(FLAG)) {
            List<Vec4> sizes = scene.perVertex(real(0.3f, 10).map(size -> new Vec4(size, 0, 0, 0)));
            scene.arrays.add(new VertexData(Attribute.POINT_SIZE, 1, sizes));
        }
    }

    /** Each term is about 1 in the middle of the view volume. */
    private static void attenuation(SceneBuilder scene) {
        float middle = (SceneBuilder.NEAR + SceneBuilder.FAR) / 2;
        Arbitrary<Float> linear = real(0, 1).map(term -> term / middle);
        Arbitrary<Float> quadratic = linear.map(term -> term / middle);
        scene.set(Command.POINT_PARAMETER, GL_POINT_DISTANCE_ATTENUATION, numbers(real(0.05f, 1), linear, quadratic));
        scene.set(Command.POINT_PARAMETER, GL_POINT_SIZE_MIN, numbers(real(1, 6)));
        scene.set(Command.POINT_PARAMETER, GL_POINT_SIZE_MAX, numbers(real(6, 16)));
    }
}
