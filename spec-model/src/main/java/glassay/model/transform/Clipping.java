package glassay.model.transform;

import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;

import glassay.api.NumberFormat;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.token.GlError;
import glassay.state.value.Box;
import glassay.state.value.EyeVector;
import glassay.state.variable.StateVector;
import java.util.OptionalInt;

/** The viewport and the clip planes (ES 1.1 §2.10.1 and §2.11). */
public final class Clipping extends Chapter {
    static final Rule PLANE =
            Rule.required("clip.plane", "The clip plane commands take only the planes that exist.", ES.section("2.11"));

    public Clipping(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes viewport(Box box) {
        int width = (int) Math.min(box.width(), (double) capabilities.limit(Limit.MAX_VIEWPORT_DIMS, 0));
        int height = (int) Math.min(box.height(), (double) capabilities.limit(Limit.MAX_VIEWPORT_DIMS, 1));
        return store(validate(box.width(), box.height()), VIEWPORT, new Box(box.x(), box.y(), width, height));
    }

    public Outcomes depthRange(Values range) {
        return store(validate(), DEPTH_RANGE, range.numbers().clamped());
    }

    /** Under a singular model-view matrix the plane is undefined, and the reference keeps it as given. */
    public Outcomes clipPlane(int plane, Values equation) {
        Validation check = validate();
        EyeVector inEye = state.get(MODELVIEW)
                .top()
                .inverse()
                .map(inverse -> inverse.transposed().times(equation.numbers()))
                .orElse(new EyeVector(equation.numbers(), Double.POSITIVE_INFINITY));
        return store(check, plane(check, plane), CLIP_PLANE, inEye);
    }

    public Outcomes getClipPlane(int plane, NumberFormat format) {
        Validation check = validate();
        StateVector vector = plane(check, plane);
        return check.then(() -> read(vector, CLIP_PLANE, format));
    }

    private StateVector plane(Validation check, int plane) {
        OptionalInt index = capabilities.clipPlane(plane);
        check.require(index.isPresent(), PLANE, GlError.INVALID_ENUM);
        return state.clipPlane(index.orElse(0));
    }
}
