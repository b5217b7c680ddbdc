package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.real;

import glassay.api.Command;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexData;
import glassay.catalogue.kit.Operand;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Attribute;
import glassay.state.value.Vec4;
import java.util.List;
import net.jqwik.api.Arbitraries;

/** What becomes of texture coordinates before they select texels. */
final class MappingFeatures {
    static final List<Feature> ALL = List.of(
            Feature.of("wrap", Stage.WRAP, TexturePictureRules.WRAP, scene -> wrap(scene, GL_CLAMP_TO_EDGE))
                    .requires(TextureFeatures.TEXTURE),
            Feature.of(
                            "mirrored-repeat",
                            Stage.WRAP,
                            TexturePictureRules.MIRRORED_REPEAT,
                            scene -> wrap(scene, GL_MIRRORED_REPEAT))
                    .requires(TextureFeatures.TEXTURE),
            Feature.of("texture-matrix", Stage.MAPPING, TransformPictureRules.TEXTURE_MATRIX, MappingFeatures::matrices)
                    .requires(TextureFeatures.TEXTURE),
            Feature.of(
                            "projective-texture",
                            Stage.MAPPING,
                            TexturePictureRules.PROJECTIVE_TEXTURE,
                            MappingFeatures::projective)
                    .requires(TextureFeatures.TEXTURE, ShapeFeatures.TRIANGLES)
                    .excludes(Stage.CLIPPING),
            Feature.of("sprite-coordinates", Stage.MAPPING, PrimitivePictureRules.POINT_SPRITE, scene -> {
                        TextureFeatures.activate(scene, scene.next(between(0, scene.layers.size() - 1)));
                        scene.set(Command.TEX_ENV, GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, Operand.token(GL_TRUE));
                    })
                    .requires(TextureFeatures.TEXTURE, ShapeFeatures.SPRITES),
            Feature.of(
                            "normal-map",
                            Stage.MAPPING,
                            CubeMapPictureRules.NORMAL_MAP,
                            scene -> generate(scene, GL_NORMAL_MAP))
                    .requires(TextureFeatures.CUBE_MAP),
            Feature.of(
                            "reflection-map",
                            Stage.MAPPING,
                            CubeMapPictureRules.REFLECTION_MAP,
                            scene -> generate(scene, GL_REFLECTION_MAP))
                    .requires(TextureFeatures.CUBE_MAP, GeometryFeatures.MODEL_VIEW)
                    .excludes(Stage.NORMALS));

    private MappingFeatures() {}

    /** One axis at least has the given mode. */
    private static void wrap(SceneBuilder scene, int mode) {
        SceneBuilder.Layer layer = TextureFeatures.activate(scene, 0);
        int other = scene.next(Arbitraries.of(mode, GL_REPEAT, GL_CLAMP_TO_EDGE));
        boolean alongS = scene.next(FLAG);
        TextureFeatures.parameter(scene, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, alongS ? mode : other);
        TextureFeatures.parameter(scene, GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, alongS ? other : mode);
        layer.coordinates =
                TextureFeatures.coordinates(scene, layer.unit, scene.next(real(2, 6)), scene.next(real(2, 6)));
    }

    private static void matrices(SceneBuilder scene) {
        scene.gl().glMatrixMode(GL_TEXTURE);
        for (int index = 0; index < scene.layers.size(); index++) {
            TextureFeatures.activate(scene, index);
            GeometryFeatures.steps(scene);
        }
        scene.gl().glMatrixMode(GL_MODELVIEW);
    }

    /** The matrix gives q a constant factor, which is all that is sure to show where q is divided out at the vertices. */
    private static void projective(SceneBuilder scene) {
        SceneBuilder.Layer layer = TextureFeatures.activate(scene, 0);
        List<Vec4> withQ = layer.coordinates.values().stream()
                .map(old -> new Vec4(old.x(), old.y(), old.z(), scene.next(real(0.8f, 1.3f))))
                .toList();
        layer.coordinates = new VertexData(Attribute.TEXTURE_COORD, layer.unit, 4, withQ);
        scene.gl().glMatrixMode(GL_TEXTURE);
        scene.set(Command.LOAD_MATRIX, numbers(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, real(0.4f, 2.5f)));
        scene.gl().glMatrixMode(GL_MODELVIEW);
    }

    private static void generate(SceneBuilder scene, int mode) {
        LightingFeatures.sendNormals(scene);
        TextureFeatures.activate(scene, 0);
        scene.set(Command.TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, Operand.token(mode));
        scene.gl().glEnable(GL_TEXTURE_GEN_STR);
    }
}
