package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.color;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.Token;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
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

/** Texture parameters and the texture environment as state (ES 1.1 §3.7). */
public final class TextureSetters {
    private TextureSetters() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("texture"), parameters());
        StateSetterCases.add(all.under("tex-env"), environment());
        StateSetter crop =
                parameter(StateTable.CROP_RECT).to(numbers(1, 2, 30, 40)).to(numbers(7, -5, -3, 0));
        StateSetterCases.add(all.under("draw-texture").about(Extension.DRAW_TEXTURE), List.of(crop));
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

    public static List<StateSetter> environment() {
        Token[] withoutDot3 =
                EnumSet.range(CombineFunction.REPLACE, CombineFunction.SUBTRACT).toArray(Token[]::new);
        List<StateSetter> setters = new ArrayList<>(List.of(
                oneOf(StateTable.ENV_MODE, TextureFunction.values(), GL_SUBTRACT)
                        .refusingCall("bad-target", GL_TEXTURE_2D, GL_TEXTURE_ENV_MODE, token(GL_ADD))
                        .refusingCall("sprite-target", GL_POINT_SPRITE_OES, GL_TEXTURE_ENV_MODE, token(GL_ADD))
                        .refusingCall("bad-parameter", GL_TEXTURE_ENV, GL_TEXTURE_WRAP_S, token(GL_ADD)),
                environment(StateTable.ENV_COLOR)
                        .to(color(0.125, 0.25, 0.625, 0.875))
                        .to(color(1, 0.75, 0, 0.375)),
                flag(environment(StateTable.COORD_REPLACE))
                        .refusingCall("environment-target", GL_TEXTURE_ENV, GL_COORD_REPLACE_OES, token(GL_FALSE)),
                oneOf(StateTable.COMBINE_RGB, CombineFunction.values(), GL_DECAL),
                oneOf(StateTable.COMBINE_ALPHA, withoutDot3, GL_DOT3_RGB, GL_DOT3_RGBA),
                scale(StateTable.RGB_SCALE),
                scale(StateTable.ALPHA_SCALE)));
        for (List<? extends Variable<?>> sources : List.of(StateTable.SOURCES_RGB, StateTable.SOURCES_ALPHA)) {
            sources.forEach(source -> setters.add(oneOf(source, CombineSource.Core.values(), GL_SRC_COLOR)));
        }
        StateTable.OPERANDS_RGB.forEach(operand -> setters.add(oneOf(operand, CombineOperand.values(), GL_DST_COLOR)));
        Token[] ofAlpha = {CombineOperand.SRC_ALPHA, CombineOperand.ONE_MINUS_SRC_ALPHA};
        StateTable.OPERANDS_ALPHA.forEach(operand -> setters.add(oneOf(operand, ofAlpha, GL_SRC_COLOR)));
        return setters;
    }

    private static StateSetter parameter(Variable<?> variable) {
        return StateSetter.named(Command.TEX_PARAMETER, variable);
    }

    private static StateSetter environment(Variable<?> variable) {
        return StateSetter.named(Command.TEX_ENV, variable);
    }

    private static StateSetter oneOf(Variable<?> variable, Token[] legal, int... refused) {
        return environment(variable).toEach(legal).refusingTokens(refused);
    }

    private static StateSetter flag(StateSetter setter) {
        return setter.to(token(GL_TRUE)).to(token(GL_FALSE));
    }

    private static StateSetter scale(Variable<Float> variable) {
        return environment(variable)
                .toEach(2, 4, 1)
                .refusing("three", numbers(3))
                .refusing("zero", numbers(0));
    }
}
