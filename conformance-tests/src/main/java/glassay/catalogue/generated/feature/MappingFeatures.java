package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexArrays;
import glassay.catalogue.kit.Operand;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Attribute;
import glassay.state.value.Vec4;
import java.util.List;

/** What becomes of texture coordinates before they select texels. */
final class MappingFeatures {
    static final List<Feature> ALL = List.of(
            Feature.of(
                            "wrap",
                            Stage.WRAP,
                            TexturePictureRules.WRAP,
                            (draft, dice) -> wrap(draft, dice, GL_CLAMP_TO_EDGE))
                    .needing(TextureFeatures.TEXTURE),
            Feature.of(
                            "mirrored-repeat",
                            Stage.WRAP,
                            TexturePictureRules.MIRRORED_REPEAT,
                            (draft, dice) -> wrap(draft, dice, GL_MIRRORED_REPEAT))
                    .needing(TextureFeatures.TEXTURE),
            Feature.of("texture-matrix", Stage.MAPPING, TransformPictureRules.TEXTURE_MATRIX, MappingFeatures::matrices)
                    .needing(TextureFeatures.TEXTURE),
            Feature.of(
                            "projective-texture",
                            Stage.MAPPING,
                            TexturePictureRules.PROJECTIVE_TEXTURE,
                            MappingFeatures::projective)
                    .needing(TextureFeatures.TEXTURE, ShapeFeatures.TRIANGLES)
                    .shunning(Stage.CLIPPING),
            Feature.of("sprite-coordinates", Stage.MAPPING, PrimitivePictureRules.POINT_SPRITE, (draft, dice) -> {
                        TextureFeatures.activate(draft, dice.between(0, draft.layers.size() - 1));
                        draft.pen.set(
                                Command.TEX_ENV, GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, Operand.token(GL_TRUE));
                    })
                    .needing(TextureFeatures.TEXTURE, ShapeFeatures.SPRITES),
            Feature.of(
                            "normal-map",
                            Stage.MAPPING,
                            CubeMapPictureRules.NORMAL_MAP,
                            (draft, dice) -> generate(draft, GL_NORMAL_MAP))
                    .needing(TextureFeatures.CUBE_MAP)
                    .being(Feature.Trait.SOLITARY),
            Feature.of(
                            "reflection-map",
                            Stage.MAPPING,
                            CubeMapPictureRules.REFLECTION_MAP,
                            (draft, dice) -> generate(draft, GL_REFLECTION_MAP))
                    .needing(TextureFeatures.CUBE_MAP, GeometryFeatures.MODEL_VIEW)
                    .shunning(Stage.NORMALS)
                    .being(Feature.Trait.SOLITARY));

    private MappingFeatures() {}

    /** One axis at least has the given mode. */
    private static void wrap(SceneBuilder draft, RandomSource dice, int mode) {
        SceneBuilder.Layer layer = TextureFeatures.activate(draft, 0);
        int other = dice.pick(mode, GL_REPEAT, GL_CLAMP_TO_EDGE);
        boolean alongS = dice.oneIn(2);
        TextureFeatures.parameter(draft, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, alongS ? mode : other);
        TextureFeatures.parameter(draft, GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, alongS ? other : mode);
        layer.coordinates = TextureFeatures.coordinates(draft, dice, layer.unit, dice.real(2, 6), dice.real(2, 6));
    }

    private static void matrices(SceneBuilder draft, RandomSource dice) {
        draft.gl().glMatrixMode(GL_TEXTURE);
        for (int index = 0; index < draft.layers.size(); index++) {
            TextureFeatures.activate(draft, index);
            GeometryFeatures.steps(draft, dice);
        }
        draft.gl().glMatrixMode(GL_MODELVIEW);
    }

    /** The matrix gives q a constant factor, which is all that is sure to show where q is divided out at the vertices. */
    private static void projective(SceneBuilder draft, RandomSource dice) {
        SceneBuilder.Layer layer = TextureFeatures.activate(draft, 0);
        List<Vec4> before = layer.coordinates.values();
        layer.coordinates = new VertexArrays.Column(
                Attribute.TEXTURE_COORD,
                layer.unit,
                4,
                draft.each(vertex -> new Vec4(
                        before.get(vertex).x(),
                        before.get(vertex).y(),
                        before.get(vertex).z(),
                        dice.real(0.8f, 1.3f))));
        draft.gl().glMatrixMode(GL_TEXTURE);
        draft.pen.set(
                Command.LOAD_MATRIX,
                CallWriter.numbers(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, dice.real(0.4f, 2.5f)));
        draft.gl().glMatrixMode(GL_MODELVIEW);
    }

    private static void generate(SceneBuilder draft, int mode) {
        LightingFeatures.sendNormals(draft);
        TextureFeatures.activate(draft, 0);
        draft.pen.set(Command.TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, Operand.token(mode));
        draft.gl().glEnable(GL_TEXTURE_GEN_STR);
    }
}
