package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.RandomTextures;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.Operand;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.BiConsumer;

/** glDrawTexOES, which takes the place of the mesh. */
final class RectangleFeatures {
    static final List<Feature> ALL = List.of(
            rectangle("draw-texture", PrimitivePictureRules.DRAW_TEXTURE, (draft, dice) -> {})
                    .showing(Feature.Fault.UNDRAWN),
            rectangle(
                    "draw-texture-color",
                    PrimitivePictureRules.DRAW_TEXTURE_COLOR,
                    (draft, dice) -> draft.pen.set(Command.COLOR, SceneBuilder.numbers(SceneBuilder.color(dice)))),
            rectangle("draw-texture-depth", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, FragmentFeatures::depthRange)
                    .needing(TextureFeatures.FIRST_UNIT, FragmentFeatures.DEPTH),
            rectangle("draw-texture-units", PrimitivePictureRules.DRAW_TEXTURE_UNITS, (draft, dice) -> {})
                    .needing(TextureFeatures.UNITS)
                    .showing(Feature.Fault.UNDRAWN));

    private RectangleFeatures() {}

    private static Feature rectangle(String name, Rule rule, BiConsumer<SceneBuilder, RandomSource> more) {
        return Feature.of(name, Stage.RECTANGLE, rule, more.andThen(RectangleFeatures::crop))
                .needing(TextureFeatures.FIRST_UNIT)
                .shunning(
                        Stage.SHAPE,
                        Stage.VIEWPORT,
                        Stage.MODEL,
                        Stage.CLIPPING,
                        Stage.CULLING,
                        Stage.LIGHTS,
                        Stage.MAPPING,
                        Stage.FOG,
                        Stage.DEPTH_RANGE,
                        Stage.OFFSET)
                .being(Feature.Trait.SOLITARY);
    }

    private static void crop(SceneBuilder draft, RandomSource dice) {
        List<int[]> crops = draft.layers.stream()
                .map(layer -> {
                    Box part = RandomTextures.part(dice, layer.shape);
                    return dice.oneIn(3)
                            ? new int[] {part.x(), part.y() + part.height(), part.width(), -part.height()}
                            : new int[] {part.x(), part.y(), part.width(), part.height()};
                })
                .toList();
        Box box = SceneValues.box(dice);
        // Each pixel that the rectangle overlaps has its centre inside, so both ways to read §5.7 cover the same.
        float inset = dice.oneIn(2) ? 0 : dice.real(0.1f, 0.4f);
        Operand place = CallWriter.numbers(
                box.x() + inset,
                box.y() + inset,
                dice.real(-0.2f, 1.2f),
                box.width() - 2 * inset,
                box.height() - 2 * inset);
        draft.drawing = columns -> {
            for (int index = 0; index < crops.size(); index++) {
                TextureFeatures.activate(draft, index);
                draft.gl().glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, crops.get(index), 0);
            }
            draft.pen.set(Command.DRAW_TEX, place);
        };
    }
}
