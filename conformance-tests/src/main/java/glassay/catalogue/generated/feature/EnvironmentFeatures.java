package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.random.RandomValues.token;
import static glassay.catalogue.generated.scene.SceneValues.COLOR;

import glassay.api.Command;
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
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Texture functions, combiners and fog. */
final class EnvironmentFeatures {
    static final List<Feature> ALL = List.of(
            Feature.of(
                            "texture-function",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.TEXTURE_FUNCTION,
                            EnvironmentFeatures::functions)
                    .requires(TextureFeatures.TEXTURE)
                    .excludes(Stage.UPDATE),
            Feature.of(
                            "combiner",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.COMBINER,
                            scene -> combiners(scene, List.of(GL_TEXTURE, GL_TEXTURE)))
                    .requires(TextureFeatures.TEXTURE),
            Feature.of(
                            "crossbar",
                            Stage.ENVIRONMENT,
                            TexturePictureRules.CROSSBAR_SOURCE,
                            EnvironmentFeatures::crossbar)
                    .requires(TextureFeatures.UNITS),
            Feature.of("fog", Stage.FOG, FragmentPictureRules.FOG, EnvironmentFeatures::fog));

    private static final Arbitrary<Integer> FUNCTION = token(CombineFunction.values());
    private static final Arbitrary<Integer> ALPHA_FUNCTION =
            FUNCTION.filter(each -> each != GL_DOT3_RGB && each != GL_DOT3_RGBA);
    private static final Arbitrary<Operand> SCALE = numbers(Arbitraries.of(1, 1, 1, 2, 4));

    private EnvironmentFeatures() {}

    /** GL_DECAL is defined only for RGB and RGBA (ES 1.1 table 3.15). */
    private static void functions(SceneBuilder scene) {
        for (int index = 0; index < scene.layers.size(); index++) {
            BaseFormat format = begin(scene, index).shape.format().base();
            Arbitrary<Integer> modes = Arbitraries.of(GL_REPLACE, GL_BLEND, GL_ADD);
            boolean canDecal = format == BaseFormat.RGB || format == BaseFormat.RGBA;
            set(scene, GL_TEXTURE_ENV_MODE, canDecal ? oneIn(4, GL_DECAL, modes) : modes);
        }
    }

    private static void crossbar(SceneBuilder scene) {
        combiners(
                scene,
                scene.layers.stream().map(layer -> GL_TEXTURE0 + layer.unit).toList());
    }

    private static void combiners(SceneBuilder scene, List<Integer> textures) {
        List<Integer> sources = new ArrayList<>(List.of(GL_CONSTANT, GL_PRIMARY_COLOR, GL_PREVIOUS));
        sources.addAll(textures);
        for (int index = 0; index < scene.layers.size(); index++) {
            begin(scene, index);
            set(scene, GL_TEXTURE_ENV_MODE, Arbitraries.just(GL_COMBINE));
            set(scene, GL_COMBINE_RGB, FUNCTION);
            Operand scale = scene.next(SCALE);
            set(scene, GL_COMBINE_ALPHA, ALPHA_FUNCTION);
            scene.set(Command.TEX_ENV, GL_TEXTURE_ENV, GL_RGB_SCALE, scale);
            scene.set(Command.TEX_ENV, GL_TEXTURE_ENV, GL_ALPHA_SCALE, SCALE);
            for (int argument = 0; argument < 3; argument++) {
                set(scene, GL_SRC0_RGB + argument, Arbitraries.of(sources));
                set(scene, GL_SRC0_ALPHA + argument, Arbitraries.of(sources));
                set(scene, GL_OPERAND0_RGB + argument, token(CombineOperand.values()));
                set(scene, GL_OPERAND0_ALPHA + argument, Arbitraries.of(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA));
            }
        }
    }

    private static SceneBuilder.Layer begin(SceneBuilder scene, int index) {
        SceneBuilder.Layer layer = TextureFeatures.activate(scene, index);
        scene.set(Command.TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, COLOR.map(SceneValues::operand));
        return layer;
    }

    private static void set(SceneBuilder scene, int pname, Arbitrary<Integer> tokens) {
        scene.set(Command.TEX_ENV, GL_TEXTURE_ENV, pname, tokens.map(Operand::token));
    }

    private static void fog(SceneBuilder scene) {
        float near = scene.next(real(0, SceneBuilder.NEAR + 2));
        float far = scene.next(real(SceneBuilder.FAR - 1, 2 * SceneBuilder.FAR));
        boolean reversed = scene.next(oneIn(5));
        scene.set(Command.FOG, GL_FOG_MODE, token(FogMode.values()).map(Operand::token));
        scene.set(Command.FOG, GL_FOG_DENSITY, numbers(real(0.03f, 0.2f)));
        scene.set(Command.FOG, GL_FOG_START, numbers(reversed ? far : near));
        scene.set(Command.FOG, GL_FOG_END, numbers(reversed ? near : far));
        scene.set(Command.FOG, GL_FOG_COLOR, COLOR.map(SceneValues::operand));
        scene.enable(GL_FOG);
    }
}
