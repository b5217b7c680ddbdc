package glassay.model.primitive;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.state.token.GlError.*;

import glassay.api.Token;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.model.framebuffer.Completeness;
import glassay.model.vertex.CurrentValues;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.object.Pointer;
import glassay.state.token.ComponentType;
import glassay.state.token.PrimitiveMode;

/** The commands that write to the framebuffer. */
public final class Drawing extends Chapter {
    static final Rule MODE =
            Rule.required("draw.mode", "A draw takes exactly the seven kinds of primitive.", ES.section("2.6.1"));
    static final Rule INDEX_TYPE =
            Rule.required("draw.index-type", "Indices are unsigned bytes or unsigned shorts.", ES.section("2.8"));
    static final Rule FIRST = Rule.undefined(
            "draw.negative-first",
            "A negative first vertex is undefined; GL_INVALID_VALUE is advised.",
            ES.section("2.8"));
    static final Rule DELETED_BUFFER = Rule.allowing(
            "draw.deleted-buffer",
            "A draw from a buffer object that another context has deleted may give an error or any picture.",
            ES.section("2.9"));
    static final Rule RECTANGLE = Rule.required(
            "draw-texture.size",
            "glDrawTexOES takes exactly the rectangles of positive width and height.",
            OES_DRAW_TEXTURE.section("5.7"));
    static final Rule CLEAR_MASK = Rule.required(
            "clear.mask",
            "glClear takes any combination of the colour, depth and stencil bits, and no other bit.",
            ES.section("4.2.3"));

    private final Completeness completeness;
    private final CurrentValues currentValues;
    private final Renderer renderer;

    public Drawing(
            ContextState state,
            Decisions decisions,
            Completeness completeness,
            CurrentValues currentValues,
            Renderer renderer) {
        super(state, decisions);
        this.completeness = completeness;
        this.currentValues = currentValues;
        this.renderer = renderer;
    }

    public Outcomes arrays(int modeCode, int first, int count) {
        if (first < 0) {
            return validate().refuse(FIRST, INVALID_VALUE).undefined(FIRST);
        }
        Validation check = completeness.use(validate(count));
        PrimitiveMode mode = check.token(PrimitiveMode.class, modeCode, MODE);
        return mayFail(check, hasDeletedArray(state)).then(MODE, () -> {
            renderer.drawArrays(mode, first, count);
            currentValues.afterDraw();
        });
    }

    public Outcomes elements(int modeCode, int count, int typeCode, Pointer indices) {
        Validation check = completeness.use(validate(count));
        PrimitiveMode mode = check.token(PrimitiveMode.class, modeCode, MODE);
        ComponentType type = check.known(
                        Token.decode(ComponentType.class, typeCode).filter(ComponentType::isIndexType), INDEX_TYPE)
                .orElse(ComponentType.UNSIGNED_BYTE);
        return mayFail(check, isDeleted(indices) || hasDeletedArray(state)).then(MODE, () -> {
            renderer.drawElements(mode, type.indices(indices.bytes(count * type.bytes()), count));
            currentValues.afterDraw();
        });
    }

    private static Validation mayFail(Validation check, boolean deleted) {
        return check.permitRefusal(deleted, DELETED_BUFFER, INVALID_OPERATION, INVALID_VALUE, INVALID_ENUM);
    }

    static boolean hasDeletedArray(ContextState state) {
        return state.hasEnabledArray(array -> isDeleted(array.pointer()));
    }

    static boolean isDeleted(Pointer pointer) {
        return pointer instanceof Pointer.Stored stored && stored.buffer().isDeleted();
    }

    public Outcomes texture(Values v) {
        return completeness
                .use(validate())
                .require(v.number(3) > 0 && v.number(4) > 0, RECTANGLE, INVALID_VALUE)
                .then(
                        RECTANGLE,
                        () -> renderer.drawTexture(v.number(0), v.number(1), v.number(2), v.number(3), v.number(4)));
    }

    public Outcomes clear(int mask) {
        return completeness
                .use(validate())
                .require(
                        (mask & ~(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT)) == 0,
                        CLEAR_MASK,
                        INVALID_VALUE)
                .then(
                        CLEAR_MASK,
                        () -> renderer.clear(
                                (mask & GL_COLOR_BUFFER_BIT) != 0,
                                (mask & GL_DEPTH_BUFFER_BIT) != 0,
                                (mask & GL_STENCIL_BUFFER_BIT) != 0));
    }
}
