package glassay.model.fragment;

import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;

import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.Comparison;
import glassay.state.token.LogicOp;
import glassay.state.token.StencilAction;
import glassay.state.value.Box;
import glassay.state.value.ColorMask;
import glassay.state.value.Vec4;

/** The tests that a fragment meets, the logical operation, the write masks and the clear values. */
public final class FragmentTests extends Chapter {
    static final Rule COMPARISON = Rule.required(
            "fragment.comparison",
            "The alpha, stencil and depth tests take only the eight comparison functions.",
            ES.section("4.1.4 to 4.1.6"));
    static final Rule ACTION = Rule.required(
            "stencil.actions", "Each argument of glStencilOp takes exactly the stencil actions.", ES.section("4.1.5"));
    static final Rule OPERATION = Rule.required(
            "fragment.logic-op", "glLogicOp takes only the sixteen logical operations.", ES.section("table 4.2"));

    public FragmentTests(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes scissor(Box box) {
        return store(validate(box.width(), box.height()), SCISSOR_BOX, box);
    }

    public Outcomes sampleCoverage(float value, boolean invert) {
        return validate().then(SAMPLE_COVERAGE_VALUE.rule(), () -> {
            state.set(SAMPLE_COVERAGE_VALUE, Vec4.clamp(value));
            state.set(SAMPLE_COVERAGE_INVERT, invert);
        });
    }

    public Outcomes alphaFunc(int func, float reference) {
        Validation check = validate();
        Comparison comparison = check.token(Comparison.class, func, COMPARISON);
        return check.then(ALPHA_FUNC.rule(), () -> {
            state.set(ALPHA_FUNC, comparison);
            state.set(ALPHA_REF, Vec4.clamp(reference));
        });
    }

    public Outcomes stencilFunc(int func, int reference, int mask) {
        Validation check = validate();
        Comparison comparison = check.token(Comparison.class, func, COMPARISON);
        return check.then(STENCIL_FUNC.rule(), () -> {
            state.set(STENCIL_FUNC, comparison);
            state.set(STENCIL_REF, reference);
            state.set(STENCIL_VALUE_MASK, mask);
        });
    }

    public Outcomes stencilOp(int fail, int depthFail, int depthPass) {
        Validation check = validate();
        StencilAction onFail = check.token(StencilAction.class, fail, ACTION);
        StencilAction onDepthFail = check.token(StencilAction.class, depthFail, ACTION);
        StencilAction onDepthPass = check.token(StencilAction.class, depthPass, ACTION);
        return check.then(ACTION, () -> {
            state.set(STENCIL_FAIL, onFail);
            state.set(STENCIL_DEPTH_FAIL, onDepthFail);
            state.set(STENCIL_DEPTH_PASS, onDepthPass);
        });
    }

    public Outcomes depthFunc(int func) {
        return storeToken(DEPTH_FUNC, Comparison.class, func, COMPARISON);
    }

    public Outcomes logicOp(int opcode) {
        return storeToken(LOGIC_OP, LogicOp.class, opcode, OPERATION);
    }

    public Outcomes colorMask(ColorMask mask) {
        return store(validate(), COLOR_MASK, mask);
    }

    public Outcomes depthMask(boolean flag) {
        return store(validate(), DEPTH_MASK, flag);
    }

    public Outcomes stencilMask(int mask) {
        return store(validate(), STENCIL_WRITE_MASK, mask);
    }

    public Outcomes clearColor(Values rgba) {
        return store(validate(), CLEAR_COLOR, rgba.numbers().clamped());
    }

    public Outcomes clearDepth(float depth) {
        return store(validate(), CLEAR_DEPTH, Vec4.clamp(depth));
    }

    public Outcomes clearStencil(int value) {
        return store(validate(), CLEAR_STENCIL, value);
    }
}
