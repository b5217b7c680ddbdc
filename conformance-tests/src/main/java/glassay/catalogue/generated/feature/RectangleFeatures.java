package glassay.catalogue.generated.feature;

import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.BOX;
import static glassay.catalogue.generated.scene.SceneValues.COLOR;

import glassay.api.Command;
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
import java.util.function.Consumer;

/** glDrawTexOES, which takes the place of the mesh. */
final class RectangleFeatures {
    static final List<Feature> ALL = List.of(
            rectangle("draw-texture", PrimitivePictureRules.DRAW_TEXTURE, scene -> {})
                    .detects(Feature.Fault.UNDRAWN),
            rectangle(
                    "draw-texture-color",
                    PrimitivePictureRules.DRAW_TEXTURE_COLOR,
                    scene -> scene.set(Command.COLOR, COLOR.map(SceneValues::operand))),
            rectangle("draw-texture-depth", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, FragmentFeatures::depthRange)
                    .requires(TextureFeatures.FIRST_UNIT, FragmentFeatures.DEPTH),
            rectangle("draw-texture-units", PrimitivePictureRules.DRAW_TEXTURE_UNITS, scene -> {})
                    .requires(TextureFeatures.UNITS)
                    .detects(Feature.Fault.UNDRAWN));

    private RectangleFeatures() {}

    private static Feature rectangle(String name, Rule rule, Consumer<SceneBuilder> more) {
        return Feature.of(name, Stage.RECTANGLE, rule, more.andThen(RectangleFeatures::crop))
                .requires(TextureFeatures.FIRST_UNIT)
                .excludes(
                        Stage.SHAPE,
                        Stage.VIEWPORT,
                        Stage.MODEL,
                        Stage.CLIPPING,
                        Stage.CULLING,
                        Stage.LIGHTS,
                        Stage.MAPPING,
                        Stage.FOG,
                        Stage.DEPTH_RANGE,
                        Stage.OFFSET);
    }

    private static void crop(SceneBuilder scene) {
        List<int[]> crops = scene.layers.stream()
                .map(layer -> {
                    Box part = scene.next(RandomTextures.part(layer.shape));
                    return scene.next(oneIn(3))
                            ? new int[] {part.x(), part.y() + part.height(), part.width(), -part.height()}
                            : new int[] {part.x(), part.y(), part.width(), part.height()};
                })
                .toList();
        Box box = scene.next(BOX);
        // Each pixel that the rectangle overlaps has its centre inside, so both ways to read §5.7 cover the same.
        float inset = scene.next(FLAG) ? 0 : scene.next(real(0.1f, 0.4f));
        Operand place = Operand.numbers(
                box.x() + inset,
                box.y() + inset,
                scene.next(real(-0.2f, 1.2f)),
                box.width() - 2 * inset,
                box.height() - 2 * inset);
        scene.drawing = columns -> {
            for (int index = 0; index < crops.size(); index++) {
                TextureFeatures.activate(scene, index);
                scene.gl().cropRectangle(crops.get(index));
            }
            scene.set(Command.DRAW_TEX, place);
        };
    }
}
