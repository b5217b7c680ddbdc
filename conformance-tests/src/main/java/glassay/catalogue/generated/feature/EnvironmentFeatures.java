package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.Operand;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.BaseFormat;
import glassay.state.token.FogMode;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** Texture functions, combiners and fog. */
final class EnvironmentFeatures {
    static final List<Feature> ALL = List.of(
            Feature.of(
                            "texture-function",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.TEXTURE_FUNCTION,
                            EnvironmentFeatures::functions)
                    .needing(TextureFeatures.TEXTURE)
                    .shunning(Stage.UPDATE),
            Feature.of(
                            "combiner",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.COMBINER,
                            (draft, dice) -> combiners(draft, dice, List.of()))
                    .needing(TextureFeatures.TEXTURE),
            Feature.of(
                            "crossbar",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.CROSSBAR_SOURCE,
                            (draft, dice) -> combiners(
                                    draft,
                                    dice,
                                    draft.layers.stream()
                                            .map(layer -> GL_TEXTURE0 + layer.unit)
                                            .toList()))
                    .needing(TextureFeatures.UNITS),
            Feature.of("fog", Stage.FOG, FragmentPictureRules.FOG, EnvironmentFeatures::fog));

    private static final Arbitrary<Integer> FUNCTIONS = SceneValues.tokens(CombineFunction.class);
    private static final Arbitrary<Integer> ALPHA_FUNCTIONS =
            FUNCTIONS.filter(token -> token != GL_DOT3_RGB && token != GL_DOT3_RGBA);
    private static final Arbitrary<Integer> OPERANDS = SceneValues.tokens(CombineOperand.class);
    private static final Arbitrary<Integer> FOG_MODES = SceneValues.tokens(FogMode.class);

    private EnvironmentFeatures() {}

    /** GL_DECAL is defined only for RGB and RGBA (ES 1.1 table 3.15). */
    private static void functions(SceneBuilder draft, RandomSource dice) {
        for (int index = 0; index < draft.layers.size(); index++) {
            BaseFormat format = begin(draft, dice, index).shape.format().base();
            boolean decal = (format == BaseFormat.RGB || format == BaseFormat.RGBA) && dice.oneIn(4);
            set(draft, GL_TEXTURE_ENV_MODE, decal ? GL_DECAL : dice.pick(GL_REPLACE, GL_BLEND, GL_ADD));
        }
    }

    private static void combiners(SceneBuilder draft, RandomSource dice, List<Integer> units) {
        List<Integer> sources = new ArrayList<>(List.of(GL_CONSTANT, GL_PRIMARY_COLOR, GL_PREVIOUS));
        sources.addAll(units.isEmpty() ? List.of(GL_TEXTURE, GL_TEXTURE) : units);
        for (int index = 0; index < draft.layers.size(); index++) {
            begin(draft, dice, index);
            set(draft, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            int function = dice.draw(FUNCTIONS);
            int scale = dice.pick(1, 1, 1, 2, 4);
            set(draft, GL_COMBINE_RGB, function);
            set(draft, GL_COMBINE_ALPHA, dice.draw(ALPHA_FUNCTIONS));
            draft.pen.set(Command.TEX_ENV, GL_TEXTURE_ENV, GL_RGB_SCALE, CallWriter.numbers(scale));
            draft.pen.set(
                    Command.TEX_ENV, GL_TEXTURE_ENV, GL_ALPHA_SCALE, CallWriter.numbers(dice.pick(1, 1, 1, 2, 4)));
            for (int argument = 0; argument < 3; argument++) {
                set(draft, GL_SRC0_RGB + argument, dice.pick(sources));
                set(draft, GL_SRC0_ALPHA + argument, dice.pick(sources));
                set(draft, GL_OPERAND0_RGB + argument, dice.draw(OPERANDS));
                set(draft, GL_OPERAND0_ALPHA + argument, dice.pick(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA));
            }
        }
    }

    private static SceneBuilder.Layer begin(SceneBuilder draft, RandomSource dice, int index) {
        SceneBuilder.Layer layer = TextureFeatures.activate(draft, index);
        draft.pen.set(
                Command.TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, SceneBuilder.numbers(SceneBuilder.color(dice)));
        return layer;
    }

    private static void set(SceneBuilder draft, int pname, int token) {
        draft.pen.set(Command.TEX_ENV, GL_TEXTURE_ENV, pname, Operand.token(token));
    }

    private static void fog(SceneBuilder draft, RandomSource dice) {
        float near = dice.real(0, SceneBuilder.NEAR + 2);
        float far = dice.real(SceneBuilder.FAR - 1, 2 * SceneBuilder.FAR);
        boolean reversed = dice.oneIn(5);
        draft.pen.set(Command.FOG, GL_FOG_MODE, Operand.token(dice.draw(FOG_MODES)));
        draft.pen.set(Command.FOG, GL_FOG_DENSITY, CallWriter.numbers(dice.real(0.03f, 0.2f)));
        draft.pen.set(Command.FOG, GL_FOG_START, CallWriter.numbers(reversed ? far : near));
        draft.pen.set(Command.FOG, GL_FOG_END, CallWriter.numbers(reversed ? near : far));
        draft.pen.set(Command.FOG, GL_FOG_COLOR, SceneBuilder.numbers(SceneBuilder.color(dice)));
        draft.enable(GL_FOG);
    }
}
