package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.token;
import static glassay.catalogue.generated.scene.SceneValues.vec4;

import glassay.api.Command;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.token.BlendEquation;
import glassay.state.token.LogicOp;
import glassay.state.value.Vec4;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** How a fragment joins the stored colour. */
final class OutputFeatures {
    private static final Feature BLEND = Feature.of(
            "blend", Stage.BLEND, FragmentPictureRules.BLEND, scene -> blend(scene, source(scene), destination(scene)));

    static final List<Feature> ALL = List.of(
            BLEND,
            Feature.of("absent-alpha", Stage.BLEND, FragmentPictureRules.ABSENT_ALPHA, OutputFeatures::absentAlpha)
                    .onlyIf(capabilities -> capabilities.surface().bits().alpha() == 0)
                    .with(Feature.Trait.OPAQUE),
            Feature.of("blend-func-separate", Stage.BLEND, FragmentPictureRules.SEPARATE_FACTORS, scene -> {
                scene.send(
                        Command.BLEND_FUNC_SEPARATE,
                        source(scene),
                        destination(scene),
                        source(scene),
                        destination(scene));
                scene.enable(GL_BLEND);
            }),
            Feature.of("blend-subtract", Stage.EQUATION, FragmentPictureRules.SUBTRACTION, OutputFeatures::subtract)
                    .requires(BLEND),
            Feature.of(
                            "blend-equation-separate",
                            Stage.EQUATION,
                            FragmentPictureRules.SEPARATE_EQUATIONS,
                            OutputFeatures::equations)
                    .requires(BLEND),
            Feature.of("logic-op", Stage.BLEND, FragmentPictureRules.LOGIC_OP, OutputFeatures::logicOp),
            Feature.of("color-mask", Stage.MASK, FragmentPictureRules.WRITE_MASK, scene -> {
                scene.send(Command.COLOR_MASK, FLAG, FLAG, FLAG, FLAG);
                scene.undo(() -> scene.gl().glColorMask(true, true, true, true));
            }),
            Feature.of("dither", Stage.DITHER, FragmentPictureRules.DITHER, scene -> scene.enable(GL_DITHER))
                    .detects(Feature.Fault.UNDRAWN));

    private static final Arbitrary<Integer> DESTINATION_ALPHA = Arbitraries.of(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA);

    private OutputFeatures() {}

    private static void blend(SceneBuilder scene, Arbitrary<Integer> source, Arbitrary<Integer> destination) {
        scene.send(Command.BLEND_FUNC, source, destination);
        scene.enable(GL_BLEND);
    }

    private static Arbitrary<Integer> source(SceneBuilder scene) {
        Arbitrary<Integer> usual = factor(scene, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR);
        return scene.storesAlpha ? oneIn(9, GL_SRC_ALPHA_SATURATE, usual) : usual;
    }

    private static Arbitrary<Integer> destination(SceneBuilder scene) {
        return factor(scene, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR);
    }

    /** An alpha that is not stored has scenes of its own. */
    private static Arbitrary<Integer> factor(SceneBuilder scene, int otherColor, int oneMinusOtherColor) {
        Arbitrary<Integer> usual =
                Arbitraries.of(GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, otherColor, oneMinusOtherColor);
        return scene.storesAlpha ? oneIn(4, DESTINATION_ALPHA, usual) : usual;
    }

    private static void absentAlpha(SceneBuilder scene) {
        if (scene.next(FLAG)) {
            blend(
                    scene,
                    Arbitraries.of(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE),
                    destination(scene));
        } else {
            blend(scene, source(scene), DESTINATION_ALPHA);
        }
    }

    private static void subtract(SceneBuilder scene) {
        scene.send(Command.BLEND_EQUATION, Arbitraries.of(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT));
    }

    private static void equations(SceneBuilder scene) {
        scene.send(Command.BLEND_EQUATION_SEPARATE, token(BlendEquation.values()), token(BlendEquation.values()));
    }

    /** One step of error can change every bit of a component, but 0 and 1 are exact. */
    private static void logicOp(SceneBuilder scene) {
        Vec4 color = scene.next(vec4(between(0, 1)));
        if (scene.next(FLAG)) {
            scene.colors = scene.each(vertex -> color);
        }
        scene.send(Command.LOGIC_OP, token(LogicOp.values()));
        scene.enable(GL_COLOR_LOGIC_OP);
    }
}
