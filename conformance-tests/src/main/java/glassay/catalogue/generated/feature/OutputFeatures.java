package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.token.BlendEquation;
import glassay.state.token.LogicOp;
import glassay.state.value.Vec4;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** How a fragment joins the stored colour. */
final class OutputFeatures {
    private static final Feature BLEND = Feature.of("blend", Stage.BLEND, FragmentPictureRules.BLEND, (draft, dice) -> {
        draft.gl().glBlendFunc(source(draft, dice), destination(draft, dice));
        draft.enable(GL_BLEND);
    });

    static final List<Feature> ALL = List.of(
            BLEND,
            Feature.of("absent-alpha", Stage.BLEND, FragmentPictureRules.ABSENT_ALPHA, OutputFeatures::absentAlpha)
                    .given(profile -> profile.surface().bits().alpha() == 0)
                    .being(Feature.Trait.OPAQUE, Feature.Trait.SOLITARY),
            Feature.of("blend-func-separate", Stage.BLEND, FragmentPictureRules.SEPARATE_FACTORS, (draft, dice) -> {
                draft.gl()
                        .glBlendFuncSeparate(
                                source(draft, dice),
                                destination(draft, dice),
                                source(draft, dice),
                                destination(draft, dice));
                draft.enable(GL_BLEND);
            }),
            Feature.of(
                            "blend-subtract",
                            Stage.EQUATION,
                            FragmentPictureRules.SUBTRACTION,
                            (draft, dice) ->
                                    draft.gl().glBlendEquation(dice.pick(GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT)))
                    .needing(BLEND),
            Feature.of(
                            "blend-equation-separate",
                            Stage.EQUATION,
                            FragmentPictureRules.SEPARATE_EQUATIONS,
                            OutputFeatures::equations)
                    .needing(BLEND),
            Feature.of("logic-op", Stage.BLEND, FragmentPictureRules.LOGIC_OP, OutputFeatures::logicOp),
            Feature.of("color-mask", Stage.MASK, FragmentPictureRules.WRITE_MASK, (draft, dice) -> {
                draft.gl().glColorMask(dice.oneIn(2), dice.oneIn(2), dice.oneIn(2), dice.oneIn(2));
                draft.undo(() -> draft.gl().glColorMask(true, true, true, true));
            }),
            Feature.of("dither", Stage.DITHER, FragmentPictureRules.DITHER, (draft, dice) -> draft.enable(GL_DITHER))
                    .showing(Feature.Fault.UNDRAWN));

    private static final Arbitrary<Integer> EQUATIONS = SceneValues.tokens(BlendEquation.class);
    private static final Arbitrary<Integer> LOGIC_OPS = SceneValues.tokens(LogicOp.class);

    private OutputFeatures() {}

    private static int source(SceneBuilder draft, RandomSource dice) {
        return draft.storesAlpha && dice.oneIn(9)
                ? GL_SRC_ALPHA_SATURATE
                : factor(draft, dice, GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR);
    }

    private static int destination(SceneBuilder draft, RandomSource dice) {
        return factor(draft, dice, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR);
    }

    /** An alpha that is not stored has scenes of its own. */
    private static int factor(SceneBuilder draft, RandomSource dice, int otherColor, int oneMinusOtherColor) {
        return draft.storesAlpha && dice.oneIn(4)
                ? dice.pick(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA)
                : dice.pick(GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, otherColor, oneMinusOtherColor);
    }

    private static void absentAlpha(SceneBuilder draft, RandomSource dice) {
        if (dice.oneIn(2)) {
            draft.gl()
                    .glBlendFunc(
                            dice.pick(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE),
                            destination(draft, dice));
        } else {
            draft.gl().glBlendFunc(source(draft, dice), dice.pick(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA));
        }
        draft.enable(GL_BLEND);
    }

    private static void equations(SceneBuilder draft, RandomSource dice) {
        draft.gl().glBlendEquationSeparate(dice.draw(EQUATIONS), dice.draw(EQUATIONS));
    }

    /** One step of doubt can change every bit of a component, but 0 and 1 have none. */
    private static void logicOp(SceneBuilder draft, RandomSource dice) {
        Vec4 color = new Vec4(dice.between(0, 1), dice.between(0, 1), dice.between(0, 1), dice.between(0, 1));
        if (dice.oneIn(2)) {
            draft.colors = draft.each(vertex -> color);
        }
        draft.gl().glLogicOp(dice.draw(LOGIC_OPS));
        draft.enable(GL_COLOR_LOGIC_OP);
    }
}
