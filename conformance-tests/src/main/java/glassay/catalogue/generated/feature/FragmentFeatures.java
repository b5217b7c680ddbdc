package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.BOX;
import static glassay.catalogue.generated.scene.SceneValues.COMPARISON;
import static glassay.catalogue.generated.scene.SceneValues.STENCIL_VALUE;

import glassay.api.Command;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.rule.Rule;
import glassay.state.image.Channel;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.IntConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The tests that fragments go through. Afterwards the depth buffer shows in blue, and the stencil buffer in green. */
final class FragmentFeatures {
    private static final Arbitrary<Integer> CORE_ACTION =
            Arbitraries.of(GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT);
    private static final Arbitrary<Integer> MASK = oneIn(3, between(1, 0xFF), Arbitraries.just(-1));
    private static final Arbitrary<Integer> DEPTH_FUNCTION =
            oneIn(2, Arbitraries.of(GL_LESS, GL_LEQUAL, GL_GREATER, GL_GEQUAL), COMPARISON);

    static final Feature DEPTH = Feature.of(
                    "depth-test", Stage.DEPTH, FragmentPictureRules.DEPTH_TEST, FragmentFeatures::depth)
            .onlyIf(capabilities -> capabilities.surface().bits().depth() > 0);

    static final List<Feature> ALL = List.of(
            Feature.of("scissor", Stage.SCISSOR, FragmentPictureRules.SCISSOR, scene -> {
                Box box = scene.next(BOX);
                scene.gl().glScissor(box.x(), box.y(), box.width(), box.height());
                scene.enable(GL_SCISSOR_TEST);
            }),
            Feature.of(
                            "sample-coverage",
                            Stage.COVERAGE,
                            FragmentPictureRules.SAMPLE_COVERAGE,
                            FragmentFeatures::coverage)
                    .with(Feature.Trait.MULTISAMPLED)
                    .detects(Feature.Fault.UNDRAWN),
            Feature.of("alpha-test", Stage.ALPHA, FragmentPictureRules.ALPHA_TEST, scene -> {
                scene.set(Command.ALPHA_FUNC, COMPARISON, numbers(real(0.2f, 0.8f)));
                scene.enable(GL_ALPHA_TEST);
            }),
            stencil("stencil-test", FragmentPictureRules.STENCIL_TEST, CORE_ACTION),
            stencil("stencil-wrap", FragmentPictureRules.STENCIL_WRAP, Arbitraries.of(GL_INCR_WRAP, GL_DECR_WRAP)),
            DEPTH,
            Feature.of(
                            "depth-range",
                            Stage.DEPTH_RANGE,
                            TransformPictureRules.DEPTH_RANGE,
                            FragmentFeatures::depthRange)
                    .requires(DEPTH),
            Feature.of("polygon-offset", Stage.OFFSET, PrimitivePictureRules.POLYGON_OFFSET, FragmentFeatures::offset)
                    .requires(DEPTH));

    private FragmentFeatures() {}

    static void depthRange(SceneBuilder scene) {
        scene.set(Command.DEPTH_RANGE, numbers(real(-0.2f, 1.2f), real(-0.2f, 1.2f)));
        scene.undo(() -> scene.gl().glDepthRangef(0, 1));
    }

    private static void coverage(SceneBuilder scene) {
        scene.set(Command.SAMPLE_COVERAGE, numbers(Arbitraries.of(0, 0.5, 1, 1)), FLAG);
        for (int capability : List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE)) {
            if (scene.next(FLAG)) {
                scene.enable(capability);
            }
        }
    }

    private static Feature stencil(String name, Rule rule, Arbitrary<Integer> actions) {
        return Feature.of(name, Stage.STENCIL, rule, scene -> stencil(scene, actions))
                .onlyIf(capabilities -> capabilities.surface().bits().stencil() > 0);
    }

    private static void stencil(SceneBuilder scene, Arbitrary<Integer> actions) {
        scene.send(Command.STENCIL_FUNC, COMPARISON, STENCIL_VALUE, MASK);
        scene.send(Command.STENCIL_OP, actions, actions, actions);
        scene.send(Command.STENCIL_MASK, MASK);
        scene.enable(GL_STENCIL_TEST);
        List<Integer> bits = List.of(1, 1 << scene.next(between(1, 7)));
        scene.show(() -> {
            ScriptBuilder gl = scene.gl();
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
            showIn(gl, GL_STENCIL_TEST, Channel.GREEN, value -> {
                gl.glStencilFunc(
                        GL_EQUAL, (value & 1) * bits.get(0) | (value >> 1) * bits.get(1), bits.get(0) | bits.get(1));
                gl.fill();
            });
        });
    }

    private static void depth(SceneBuilder scene) {
        scene.gl().glDepthFunc(scene.next(DEPTH_FUNCTION));
        scene.gl().glDepthMask(!scene.next(oneIn(6)));
        scene.enable(GL_DEPTH_TEST);
        float shift = scene.next(real(-0.2f, 0.2f));
        scene.show(() -> {
            ScriptBuilder gl = scene.gl();
            gl.glDepthFunc(GL_LESS);
            gl.glDepthMask(false);
            showIn(gl, GL_DEPTH_TEST, Channel.BLUE, value -> {
                float z = shift + (value - 2) * 0.4f;
                gl.slope(z, z);
            });
        });
    }

    /** Clears one component, and draws each of three more values of it where a test passes. */
    private static void showIn(ScriptBuilder gl, int test, Channel channel, IntConsumer drawing) {
        gl.glColorMask(false, channel == Channel.GREEN, channel == Channel.BLUE, false);
        gl.clear(0);
        gl.glEnable(test);
        for (int value = 1; value <= 3; value++) {
            gl.glColor4f(0, value / 3f, value / 3f, 1);
            drawing.accept(value);
        }
        gl.glDisable(test);
        gl.glColorMask(true, true, true, true);
    }

    /** The unit is known only within a factor, so the slope does most of the work. */
    private static void offset(SceneBuilder scene) {
        scene.set(Command.POLYGON_OFFSET, numbers(real(-12, 12), real(-200, 200)));
        scene.enable(GL_POLYGON_OFFSET_FILL);
    }
}
