package glassay.model.transform;

import static glassay.rule.Document.*;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.token.MatrixMode;
import glassay.state.value.Matrix;
import glassay.state.value.MatrixStack;
import glassay.state.variable.Variable;
import java.util.Optional;

/** The matrix stacks and the palette (ES 1.1 §2.10.2, OES_matrix_palette). */
public final class Matrices extends Chapter {
    static final Rule MODE = Rule.required(
            "matrix.mode",
            "glMatrixMode takes only the model-view, projection and texture modes.",
            ES.section("2.10.2"));
    static final Rule CHANGE = Rule.required(
            "matrix.change",
            "The matrix commands replace the current matrix, or multiply it on the right.",
            ES.section("2.10.2"));
    static final Rule VOLUME = Rule.required(
            "matrix.volume",
            "A view volume has extent on every axis, and a frustum's near and far distances are positive.",
            ES.section("2.10.2"));
    static final Rule OVERFLOW = Rule.required(
            "matrix.overflow",
            "glPushMatrix gives GL_STACK_OVERFLOW exactly when the stack is full.",
            ES.section("2.10.2"));
    static final Rule UNDERFLOW = Rule.required(
            "matrix.underflow",
            "glPopMatrix gives GL_STACK_UNDERFLOW exactly when the stack has one matrix.",
            ES.section("2.10.2"));
    static final Rule PALETTE_STACK = Rule.undefined(
            "palette.stack",
            "The palette has no stack and cannot be read, so pushing, popping and querying in its mode are undefined.",
            OES_PALETTE
                    .section("Issues")
                    .inferred("The issues rule out a stack and a query, and name no error for trying either."));
    static final Rule PALETTE_INDEX = Rule.required(
            "palette.index",
            "glCurrentPaletteMatrixOES takes exactly the indices below GL_MAX_PALETTE_MATRICES_OES.",
            OES_PALETTE.section("Errors"));
    static final Rule PALETTE_LOAD = Rule.required(
            "palette.load",
            "glLoadPaletteFromModelViewMatrixOES copies the model-view matrix to the current palette matrix.",
            OES_PALETTE.section("Additions to Chapter 2"));
    static final Rule QUERY = Rule.required(
            "query-matrix.value",
            "glQueryMatrixxOES gives each element of the current matrix as a mantissa and a power of two.",
            OES_QUERY_MATRIX.section("New Procedures and Functions"));

    public Matrices(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes mode(int mode) {
        return storeToken(MATRIX_MODE, MatrixMode.class, mode, MODE);
    }

    public Outcomes loadIdentity() {
        return validate().then(CHANGE, () -> setCurrent(Matrix.IDENTITY));
    }

    public Outcomes load(Values elements) {
        return validate().then(CHANGE, () -> setCurrent(Transforms.of(elements)));
    }

    public Outcomes multiply(Values elements) {
        return multiply(validate(), Transforms.of(elements));
    }

    public Outcomes translate(Values by) {
        return multiply(validate(), Transforms.translation(by.numbers()));
    }

    public Outcomes scale(Values by) {
        return multiply(validate(), Transforms.scaling(by.numbers()));
    }

    public Outcomes rotate(Values by) {
        Matrix rotation = Transforms.rotation(by.number(0), by.number(1), by.number(2), by.number(3));
        return multiply(
                validate(),
                capabilities.isCommonLite()
                        ? Transforms.inFixedPoint(rotation, by.number(0), by.number(1), by.number(2), by.number(3))
                        : rotation);
    }

    public Outcomes frustum(Values v) {
        Validation check = volume(v).require(v.number(4) > 0 && v.number(5) > 0, VOLUME, INVALID_VALUE);
        return project(
                check,
                v,
                Transforms.frustum(v.number(0), v.number(1), v.number(2), v.number(3), v.number(4), v.number(5)));
    }

    public Outcomes ortho(Values v) {
        return project(
                volume(v),
                v,
                Transforms.ortho(v.number(0), v.number(1), v.number(2), v.number(3), v.number(4), v.number(5)));
    }

    public Outcomes push() {
        if (inPalette()) {
            return validate().refuse(PALETTE_STACK, STACK_OVERFLOW).undefined(PALETTE_STACK);
        }
        Limit limit = depthLimit(state.get(MATRIX_MODE));
        MatrixStack stack = state.get(stack());
        return validate()
                .require(stack.depth() < capabilities.limit(limit), OVERFLOW, STACK_OVERFLOW)
                .then(OVERFLOW, () -> state.set(stack(), stack.pushed()));
    }

    public Outcomes pop() {
        if (inPalette()) {
            return validate().refuse(PALETTE_STACK, STACK_UNDERFLOW).undefined(PALETTE_STACK);
        }
        Optional<MatrixStack> below = state.get(stack()).below();
        return validate()
                .require(below.isPresent(), UNDERFLOW, STACK_UNDERFLOW)
                .then(UNDERFLOW, () -> state.set(stack(), below.orElseThrow()));
    }

    public Outcomes currentPaletteMatrix(int index) {
        return validate()
                .require(
                        index >= 0 && index < capabilities.limit(Limit.MAX_PALETTE_MATRICES),
                        PALETTE_INDEX,
                        INVALID_VALUE)
                .then(PALETTE_INDEX, () -> state.set(CURRENT_PALETTE_MATRIX, index));
    }

    public Outcomes loadPaletteFromModelView() {
        return validate()
                .then(
                        PALETTE_LOAD,
                        () -> state.setPaletteMatrix(
                                state.get(CURRENT_PALETTE_MATRIX),
                                state.get(MODELVIEW).top()));
    }

    public Outcomes query() {
        Outcomes outcomes = Outcomes.answer(QUERY, new MantissasAndExponents(current()));
        return inPalette() ? outcomes.undefined(PALETTE_STACK) : outcomes;
    }

    private Validation volume(Values v) {
        return validate()
                .require(
                        v.number(0) != v.number(1) && v.number(2) != v.number(3) && v.number(4) != v.number(5),
                        VOLUME,
                        INVALID_VALUE);
    }

    private Outcomes project(Validation check, Values planes, Matrix projection) {
        return multiply(check, capabilities.isCommonLite() ? Transforms.inFixedPoint(projection, planes) : projection);
    }

    private Outcomes multiply(Validation check, Matrix right) {
        return check.then(CHANGE, () -> setCurrent(current().times(right)));
    }

    private boolean inPalette() {
        return state.get(MATRIX_MODE) == MatrixMode.PALETTE;
    }

    public static Limit depthLimit(MatrixMode mode) {
        return switch (mode) {
            case PROJECTION -> Limit.MAX_PROJECTION_STACK_DEPTH;
            case TEXTURE -> Limit.MAX_TEXTURE_STACK_DEPTH;
            default -> Limit.MAX_MODELVIEW_STACK_DEPTH;
        };
    }

    private Variable<MatrixStack> stack() {
        return stack(state.get(MATRIX_MODE));
    }

    public static Variable<MatrixStack> stack(MatrixMode mode) {
        return switch (mode) {
            case PROJECTION -> PROJECTION;
            case TEXTURE -> TEXTURE_MATRIX;
            default -> MODELVIEW;
        };
    }

    private Matrix current() {
        return inPalette()
                ? state.paletteMatrix(state.get(CURRENT_PALETTE_MATRIX))
                : state.get(stack()).top();
    }

    private void setCurrent(Matrix given) {
        Matrix matrix = capabilities.isCommonLite() ? given.inFixedPoint(i -> 0) : given;
        if (inPalette()) {
            state.setPaletteMatrix(state.get(CURRENT_PALETTE_MATRIX), matrix);
        } else {
            state.set(stack(), state.get(stack()).withTop(matrix));
        }
    }
}
