package glassay.model.texture;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.texture.CombineFunction;
import glassay.state.token.texture.CombineOperand;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.TextureFunction;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The texture environment of the active unit (ES 1.1 §3.7.12, OES_texture_env_crossbar). */
public final class TextureEnvironment extends Chapter {
    static final Rule TARGET = Rule.required(
            "tex-env.target",
            "The environment's target is GL_TEXTURE_ENV, or GL_POINT_SPRITE_OES for coordinate replacement alone.",
            ES.section("3.3 and 3.7.12"));
    static final Rule PARAMETER = Rule.required(
            "tex-env.parameter",
            "The environment has only its own parameters, each with only its own tokens, and the colour only in the vector forms.",
            ES.section("3.7.12"));
    static final Rule SCALE = Rule.required("tex-env.scale", "A combiner's scale is 1, 2 or 4.", ES.section("3.7.12"))
            .settles("enum-through-x");
    static final Rule INTEGER_SCALE = Rule.allowing(
            "tex-env.integer-scale",
            "A scale given as an integer is taken as it stands, or is converted like a colour and so refused.",
            ES.section("3.7.12")
                    .inferred(
                            "The section converts an integer scale as it does a colour, by which no integer would be a legal scale."));
    static final Rule UNIT_AT_LIMIT = Rule.allowing(
                    "crossbar.unit-at-limit",
                    "The source just past the last texture unit may be refused or accepted.",
                    OES_CROSSBAR
                            .section("Errors")
                            .inferred(
                                    "The range of units is given as 0 to MAX_TEXTURE_UNITS, which may or may not include its end."))
            .settles("crossbar-unit-range");
    static final Rule UNIT_PAST_LIMIT = Rule.tolerating(
                    "crossbar.unit-past-limit",
                    "A source further past the last unit gives GL_INVALID_ENUM; accepting up to GL_TEXTURE31, as JSR 239 describes, is tolerated.",
                    OES_CROSSBAR.section("Errors"))
            .settles("crossbar-unit-range");

    static final Rule SPRITE_QUERY = Rule.allowing(
            "tex-env.sprite-query",
            "Coordinate replacement is queried with the target that sets it, or with GL_TEXTURE_ENV, or with both.",
            ES.section("6.1.3 and table 6.15")
                    .inferred(
                            "The section takes only GL_TEXTURE_ENV, while the table lists a variable that §3.3 sets with another target."));

    /** Whether the query works with one of its two targets. */
    private record SpriteQuery(boolean spriteTarget) {}

    public TextureEnvironment(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes set(int target, int pname, Values values) {
        Validation check = target(target, pname);
        return switch (pname) {
            case GL_COORD_REPLACE_OES -> store(check, COORD_REPLACE, TextureObjects.flag(check, values));
            case GL_TEXTURE_ENV_MODE -> store(check, ENV_MODE, check.token(TextureFunction.class, values, PARAMETER));
            case GL_TEXTURE_ENV_COLOR ->
                store(
                        check.require(values.vector(), PARAMETER, INVALID_ENUM),
                        ENV_COLOR,
                        values.color().clamped());
            case GL_COMBINE_RGB -> store(check, COMBINE_RGB, check.token(CombineFunction.class, values, PARAMETER));
            case GL_COMBINE_ALPHA ->
                among(
                        check,
                        COMBINE_ALPHA,
                        EnumSet.complementOf(EnumSet.of(CombineFunction.DOT3_RGB, CombineFunction.DOT3_RGBA)),
                        values);
            case GL_SRC0_RGB, GL_SRC1_RGB, GL_SRC2_RGB -> source(check, SOURCES_RGB.get(pname - GL_SRC0_RGB), values);
            case GL_SRC0_ALPHA, GL_SRC1_ALPHA, GL_SRC2_ALPHA ->
                source(check, SOURCES_ALPHA.get(pname - GL_SRC0_ALPHA), values);
            case GL_OPERAND0_RGB, GL_OPERAND1_RGB, GL_OPERAND2_RGB ->
                store(
                        check,
                        OPERANDS_RGB.get(pname - GL_OPERAND0_RGB),
                        check.token(CombineOperand.class, values, PARAMETER));
            case GL_OPERAND0_ALPHA, GL_OPERAND1_ALPHA, GL_OPERAND2_ALPHA ->
                among(
                        check,
                        OPERANDS_ALPHA.get(pname - GL_OPERAND0_ALPHA),
                        EnumSet.of(CombineOperand.SRC_ALPHA, CombineOperand.ONE_MINUS_SRC_ALPHA),
                        values);
            case GL_RGB_SCALE -> scale(check, RGB_SCALE, values);
            case GL_ALPHA_SCALE -> scale(check, ALPHA_SCALE, values);
            default -> check.refuse(PARAMETER, INVALID_ENUM);
        };
    }

    public Outcomes get(int target, int pname, NumberFormat format) {
        QueryGroup group = pname == GL_COORD_REPLACE_OES ? QueryGroup.POINT_SPRITE : QueryGroup.TEX_ENV;
        boolean either =
                group == QueryGroup.POINT_SPRITE && (target == GL_TEXTURE_ENV || target == GL_POINT_SPRITE_OES);
        return read(
                either ? eitherTarget(target) : target(target, pname),
                state.vectorOf(ENV_MODE),
                group,
                pname,
                format,
                PARAMETER);
    }

    private Validation eitherTarget(int target) {
        boolean sprite = target == GL_POINT_SPRITE_OES;
        if (decisions.wasRefused(new SpriteQuery(!sprite))) {
            return validate();
        }
        return validate()
                .consistently(
                        new SpriteQuery(sprite),
                        SPRITE_QUERY,
                        sprite ? Legality.DECLINED : Legality.LEGAL,
                        INVALID_ENUM);
    }

    private Validation target(int target, int pname) {
        return validate()
                .require(
                        target == (pname == GL_COORD_REPLACE_OES ? GL_POINT_SPRITE_OES : GL_TEXTURE_ENV),
                        TARGET,
                        INVALID_ENUM);
    }

    private <T extends Token> Outcomes among(Validation check, Variable<T> variable, Set<T> accepted, Values values) {
        Optional<T> token = check.token(
                code -> accepted.stream().filter(each -> each.code() == code).findFirst(), values, PARAMETER);
        return store(check, variable, token.orElse(variable.initial()));
    }

    private Outcomes source(Validation check, Variable<CombineSource> variable, Values values) {
        CombineSource source =
                check.token(TextureEnvironment::decodeSource, values, PARAMETER).orElse(variable.initial());
        if (source instanceof CombineSource.Unit unit) {
            check.preferRefusal(unit.index() == capabilities.textureUnits(), UNIT_AT_LIMIT, INVALID_ENUM)
                    .preferRefusal(unit.index() > capabilities.textureUnits(), UNIT_PAST_LIMIT, INVALID_ENUM);
        }
        return store(check, variable, source);
    }

    private static Optional<CombineSource> decodeSource(int code) {
        return code >= GL_TEXTURE0 && code <= GL_TEXTURE31
                ? Optional.of(new CombineSource.Unit(code - GL_TEXTURE0))
                : Token.decode(CombineSource.Core.class, code).map(core -> core);
    }

    private Outcomes scale(Validation check, Variable<Float> variable, Values values) {
        float scale = values.number(0);
        check.require(scale == 1 || scale == 2 || scale == 4, SCALE, INVALID_VALUE)
                .permitRefusal(values.format() == NumberFormat.INT, INTEGER_SCALE, INVALID_VALUE);
        return store(check, variable, scale);
    }
}
