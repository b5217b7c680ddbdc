package glassay.model.fragment;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;
import static glassay.state.token.BlendFactor.*;
import static glassay.state.token.GlError.INVALID_ENUM;

import glassay.api.Extension;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.BlendEquation;
import glassay.state.token.BlendFactor;

/** The blend functions and equations (ES 1.1 §4.1.7 and the three blend extensions). */
public final class Blending extends Chapter {
    static final Rule FACTORS = Rule.required(
            "blend.factors",
            "glBlendFunc takes exactly the ES 1.1 blend functions, with GL_SRC_ALPHA_SATURATE for the source only.",
            ES.section("4.1.7"));
    static final Rule OWN_COLOR = Rule.tolerating(
                    "blend.own-color",
                    "glBlendFunc refuses a source factor from the source colour and a destination factor from the destination colour; accepting them is tolerated.",
                    ES.section("4.1.7"))
            .settles("blend-color-factors-core");
    static final Rule OWN_COLOR_EXTENDED = Rule.allowing(
                    "blend-func-separate.core-own-color",
                    "With this extension glBlendFunc may accept or refuse a factor from the colour that it weights.",
                    OES_BLEND_FUNC
                            .section("table 4.blendfunc")
                            .inferred(
                                    "The table serves glBlendFunc too and lacks the restriction of ES 1.1 §4.1.7, which the extension does not expressly lift."))
            .settles("blend-color-factors-core");
    static final Rule SEPARATE_FACTORS = Rule.required(
                    "blend-func-separate.factors",
                    "glBlendFuncSeparate takes exactly the eleven blend functions, with GL_SRC_ALPHA_SATURATE for the two sources only.",
                    OES_BLEND_FUNC.section("table 4.blendfunc"))
            .settles("blend-saturate", "blend-constant-factors");
    static final Rule SEPARATE_OWN_COLOR = Rule.tolerating(
                    "blend-func-separate.own-color",
                    "glBlendFuncSeparate accepts a factor from the colour that it weights; refusing it, as ES 1.1 does, is tolerated.",
                    OES_BLEND_FUNC.section("table 4.blendfunc"))
            .settles("blend-color-factors-separate");
    static final Rule EQUATIONS = Rule.required(
                    "blend-subtract.equations",
                    "glBlendEquation takes exactly addition, subtraction and reverse subtraction, for colour and alpha alike.",
                    OES_BLEND_SUBTRACT.section("Errors"))
            .settles("blend-modes", "blend-equation-query");
    static final Rule SEPARATE_EQUATIONS = Rule.required(
                    "blend-equation-separate.equations",
                    "Each argument of glBlendEquationSeparate takes exactly addition, subtraction and reverse subtraction.",
                    OES_BLEND_EQUATION.section("Errors"))
            .settles("blend-modes");

    public Blending(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes func(int source, int destination) {
        Validation check = validate();
        Factors factors = factors(check, source, destination, FACTORS);
        if (capabilities.has(Extension.BLEND_FUNC_SEPARATE)) {
            check.permitRefusal(factors.weightOwnColor(), OWN_COLOR_EXTENDED, INVALID_ENUM);
        } else {
            check.preferRefusal(factors.weightOwnColor(), OWN_COLOR, INVALID_ENUM);
        }
        return check.then(FACTORS, () -> setFactors(factors, factors));
    }

    public Outcomes funcSeparate(int sourceRgb, int destinationRgb, int sourceAlpha, int destinationAlpha) {
        Validation check = validate();
        Factors rgb = factors(check, sourceRgb, destinationRgb, SEPARATE_FACTORS);
        Factors alpha = factors(check, sourceAlpha, destinationAlpha, SEPARATE_FACTORS);
        return check.permitRefusal(rgb.weightOwnColor() || alpha.weightOwnColor(), SEPARATE_OWN_COLOR, INVALID_ENUM)
                .then(SEPARATE_FACTORS, () -> setFactors(rgb, alpha));
    }

    public Outcomes equation(int mode) {
        return equations(mode, mode, EQUATIONS);
    }

    public Outcomes equationSeparate(int modeRgb, int modeAlpha) {
        return equations(modeRgb, modeAlpha, SEPARATE_EQUATIONS);
    }

    private Outcomes equations(int modeRgb, int modeAlpha, Rule rule) {
        Validation check = validate();
        BlendEquation rgb = check.token(BlendEquation.class, modeRgb, rule);
        BlendEquation alpha = check.token(BlendEquation.class, modeAlpha, rule);
        return check.then(rule, () -> {
            state.set(BLEND_EQUATION_RGB, rgb);
            state.set(BLEND_EQUATION_ALPHA, alpha);
        });
    }

    private record Factors(BlendFactor source, BlendFactor destination) {
        boolean weightOwnColor() {
            return source == SRC_COLOR
                    || source == ONE_MINUS_SRC_COLOR
                    || destination == DST_COLOR
                    || destination == ONE_MINUS_DST_COLOR;
        }
    }

    private static Factors factors(Validation check, int source, int destination, Rule rule) {
        check.require(destination != GL_SRC_ALPHA_SATURATE, rule, INVALID_ENUM);
        return new Factors(
                check.token(BlendFactor.class, source, rule), check.token(BlendFactor.class, destination, rule));
    }

    private void setFactors(Factors rgb, Factors alpha) {
        state.set(BLEND_SRC_RGB, rgb.source());
        state.set(BLEND_DST_RGB, rgb.destination());
        state.set(BLEND_SRC_ALPHA, alpha.source());
        state.set(BLEND_DST_ALPHA, alpha.destination());
    }
}
