package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.color;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.Token;
import glassay.catalogue.kit.state.StateSetter;
import glassay.state.StateTable;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TextureFunction;
import glassay.state.token.texture.Wrap;
import glassay.state.variable.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Pixel storage, texture parameters and the texture environment (ES 1.1 §3.6 and §3.7). */
public final class TextureSetters {
    private TextureSetters() {}

    public static List<StateSetter> pixelStorage() {
        return Stream.of(StateTable.PACK_ALIGNMENT, StateTable.UNPACK_ALIGNMENT)
                .map(alignment -> StateSetter.named(Command.PIXEL_STORE, alignment)
                        .to(1)
                        .to(2)
                        .to(8)
                        .to(4)
                        .refusing("zero", 0)
                        .refusing("three", 3)
                        .refusing("sixteen", 16)
                        .refusing("negative", -4)
                        .refusingCall("desktop-parameter", alignment.pname() - 1, 2))
                .toList();
    }

    public static List<StateSetter> parameters() {
        return List.of(
                parameter(StateTable.MIN_FILTER)
                        .toEach(MinFilter.values())
                        .refusingTokens(GL_REPEAT)
                        .refusingCall("bad-target", GL_TEXTURE_1D, GL_TEXTURE_MIN_FILTER, token(GL_LINEAR))
                        .refusingCall("bad-parameter", GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, token(GL_LINEAR)),
                parameter(StateTable.MAG_FILTER).toEach(MagFilter.values()).refusingTokens(GL_LINEAR_MIPMAP_LINEAR),
                parameter(StateTable.WRAP_S).toEach(Wrap.values()).refusingTokens(GL_LINEAR, GL_CLAMP),
                parameter(StateTable.WRAP_T).toEach(Wrap.values()).refusingTokens(GL_LINEAR, GL_CLAMP),
                flag(parameter(StateTable.GENERATE_MIPMAP)),
                StateSetter.of(Command.ACTIVE_TEXTURE, GL_ACTIVE_TEXTURE, GL_CLIENT_ACTIVE_TEXTURE)
                        .to(GL_TEXTURE1)
                        .to(GL_TEXTURE0)
                        .refusing("index-for-token", 0)
                        .refusing("before-first", GL_TEXTURE0 - 1));
    }

    public static StateSetter crop() {
        return parameter(StateTable.CROP_RECT).to(numbers(1, 2, 30, 40)).to(numbers(7, -5, -3, 0));
    }

    public static List<StateSetter> environment() {
        List<StateSetter> settings = new ArrayList<>(List.of(
                environment(StateTable.ENV_MODE)
                        .toEach(TextureFunction.values())
                        .refusingTokens(GL_SUBTRACT)
                        .refusingCall("bad-target", GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, token(GL_ADD))
                        .refusingCall("sprite-target", GL_POINT_SPRITE_OES, GL_TEXTURE_ENV_MODE, token(GL_ADD))
                        .refusingCall("bad-parameter", GL_TEXTURE_ENV, GL_TEXTURE_WRAP_S, token(GL_ADD)),
                environment(StateTable.ENV_COLOR)
                        .to(color(0.125, 0.25, 0.625, 0.875))
                        .to(color(1, 0.75, 0, 0.375)),
                flag(environment(StateTable.COORD_REPLACE))
                        .refusingCall("environment-target", GL_TEXTURE_ENV, GL_COORD_REPLACE_OES, token(GL_FALSE)),
                environment(StateTable.COMBINE_RGB)
                        .toEach(CombineFunction.values())
                        .refusingTokens(GL_DECAL),
                environment(StateTable.COMBINE_ALPHA)
                        .toEach(EnumSet.range(CombineFunction.REPLACE, CombineFunction.SUBTRACT)
                                .toArray(Token[]::new))
                        .refusingTokens(GL_DOT3_RGB, GL_DOT3_RGBA),
                scale(StateTable.RGB_SCALE),
                scale(StateTable.ALPHA_SCALE)));
        Stream.concat(StateTable.SOURCES_RGB.stream(), StateTable.SOURCES_ALPHA.stream())
                .map(source ->
                        environment(source).toEach(CombineSource.Core.values()).refusingTokens(GL_SRC_COLOR))
                .forEach(settings::add);
        StateTable.OPERANDS_RGB.stream()
                .map(operand ->
                        environment(operand).toEach(CombineOperand.values()).refusingTokens(GL_DST_COLOR))
                .forEach(settings::add);
        StateTable.OPERANDS_ALPHA.stream()
                .map(operand -> environment(operand)
                        .toEach(CombineOperand.SRC_ALPHA, CombineOperand.ONE_MINUS_SRC_ALPHA)
                        .refusingTokens(GL_SRC_COLOR))
                .forEach(settings::add);
        return settings;
    }

    private static StateSetter parameter(Variable<?> variable) {
        return StateSetter.named(Command.TEX_PARAMETER, variable);
    }

    private static StateSetter environment(Variable<?> variable) {
        return StateSetter.named(Command.TEX_ENV, variable);
    }

    private static StateSetter flag(StateSetter setting) {
        return setting.to(token(GL_TRUE)).to(token(GL_FALSE));
    }

    private static StateSetter scale(Variable<Float> variable) {
        return environment(variable)
                .toEach(2, 4, 1)
                .refusing("three", numbers(3))
                .refusing("zero", numbers(0));
    }
}
