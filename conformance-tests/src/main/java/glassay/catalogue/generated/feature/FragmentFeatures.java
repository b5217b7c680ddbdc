package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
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

/** The tests that fragments go through. Afterwards the depth buffer shows in blue, and the stencil buffer in green. */
final class FragmentFeatures {
    static final Feature DEPTH = Feature.of(
                    "depth-test", Stage.DEPTH, FragmentPictureRules.DEPTH_TEST, FragmentFeatures::depth)
            .given(profile -> profile.surface().bits().depth() > 0);

    static final List<Feature> ALL = List.of(
            Feature.of("scissor", Stage.SCISSOR, FragmentPictureRules.SCISSOR, (draft, dice) -> {
                Box box = SceneValues.box(dice);
                draft.gl().glScissor(box.x(), box.y(), box.width(), box.height());
                draft.enable(GL_SCISSOR_TEST);
            }),
            Feature.of(
                            "sample-coverage",
                            Stage.COVERAGE,
                            FragmentPictureRules.SAMPLE_COVERAGE,
                            FragmentFeatures::coverage)
                    .being(Feature.Trait.MULTISAMPLED)
                    .showing(Feature.Fault.UNDRAWN),
            Feature.of("alpha-test", Stage.ALPHA, FragmentPictureRules.ALPHA_TEST, (draft, dice) -> {
                draft.pen.set(
                        Command.ALPHA_FUNC,
                        dice.draw(SceneValues.COMPARISONS),
                        CallWriter.numbers(dice.real(0.2f, 0.8f)));
                draft.enable(GL_ALPHA_TEST);
            }),
            stencil(
                    "stencil-test",
                    FragmentPictureRules.STENCIL_TEST,
                    GL_KEEP,
                    GL_ZERO,
                    GL_REPLACE,
                    GL_INCR,
                    GL_DECR,
                    GL_INVERT),
            stencil("stencil-wrap", FragmentPictureRules.STENCIL_WRAP, GL_INCR_WRAP, GL_DECR_WRAP),
            DEPTH,
            Feature.of(
                            "depth-range",
                            Stage.DEPTH_RANGE,
                            TransformPictureRules.DEPTH_RANGE,
                            FragmentFeatures::depthRange)
                    .needing(DEPTH),
            Feature.of("polygon-offset", Stage.OFFSET, PrimitivePictureRules.POLYGON_OFFSET, FragmentFeatures::offset)
                    .needing(DEPTH));

    private FragmentFeatures() {}

    static void depthRange(SceneBuilder draft, RandomSource dice) {
        draft.pen.set(Command.DEPTH_RANGE, CallWriter.numbers(dice.real(-0.2f, 1.2f), dice.real(-0.2f, 1.2f)));
        draft.undo(() -> draft.gl().glDepthRangef(0, 1));
    }

    private static void coverage(SceneBuilder draft, RandomSource dice) {
        draft.pen.set(Command.SAMPLE_COVERAGE, CallWriter.numbers(dice.pick(0, 1, 2, 2) / 2f), dice.oneIn(2));
        for (int capability : List.of(GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE)) {
            if (dice.oneIn(2)) {
                draft.enable(capability);
            }
        }
    }

    private static Feature stencil(String name, Rule rule, int... actions) {
        return Feature.of(name, Stage.STENCIL, rule, (draft, dice) -> stencil(draft, dice, actions))
                .given(profile -> profile.surface().bits().stencil() > 0);
    }

    private static void stencil(SceneBuilder draft, RandomSource dice, int... actions) {
        draft.gl().glStencilFunc(dice.draw(SceneValues.COMPARISONS), dice.draw(SceneValues.STENCIL_VALUES), mask(dice));
        draft.gl().glStencilOp(dice.pick(actions), dice.pick(actions), dice.pick(actions));
        draft.gl().glStencilMask(mask(dice));
        draft.enable(GL_STENCIL_TEST);
        List<Integer> bits = List.of(1, 1 << dice.between(1, 7));
        draft.show(() -> {
            ScriptBuilder gl = draft.gl();
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
            showIn(gl, GL_STENCIL_TEST, Channel.GREEN, value -> {
                gl.glStencilFunc(
                        GL_EQUAL, (value & 1) * bits.get(0) | (value >> 1) * bits.get(1), bits.get(0) | bits.get(1));
                gl.fill();
            });
        });
    }

    private static int mask(RandomSource dice) {
        return dice.oneIn(3) ? dice.between(1, 0xFF) : -1;
    }

    private static void depth(SceneBuilder draft, RandomSource dice) {
        draft.gl()
                .glDepthFunc(
                        dice.oneIn(2)
                                ? dice.pick(GL_LESS, GL_LEQUAL, GL_GREATER, GL_GEQUAL)
                                : dice.draw(SceneValues.COMPARISONS));
        draft.gl().glDepthMask(!dice.oneIn(6));
        draft.enable(GL_DEPTH_TEST);
        float shift = dice.real(-0.2f, 0.2f);
        draft.show(() -> {
            ScriptBuilder gl = draft.gl();
            gl.glDepthFunc(GL_LESS);
            gl.glDepthMask(false);
            showIn(gl, GL_DEPTH_TEST, Channel.BLUE, value -> {
                float z = shift + (value - 2) * 0.4f;
                gl.draw(GL_TRIANGLE_STRIP, 3, -1, -1, z, 1, -1, z, -1, 1, z, 1, 1, z);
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
    private static void offset(SceneBuilder draft, RandomSource dice) {
        draft.pen.set(Command.POLYGON_OFFSET, CallWriter.numbers(dice.real(-12, 12), dice.real(-200, 200)));
        draft.enable(GL_POLYGON_OFFSET_FILL);
    }
}
