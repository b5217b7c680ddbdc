package glassay.model;

import glassay.api.Command;
import glassay.api.ErrorCode;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.raster.Rasterizer;
import glassay.raster.Renderer;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.token.GlError;
import java.util.List;

/** The reference implementation: the model, taking the first choice each time. */
public final class ReferenceEngine implements Engine {
    private final Model model;

    /** A context of its own on a new surface. */
    public ReferenceEngine(DeviceCapabilities capabilities) {
        this(new ContextState(capabilities));
    }

    public ReferenceEngine(ContextState state) {
        this(state, new Rasterizer(state));
    }

    /** With any renderer for that state. */
    public ReferenceEngine(ContextState state, Renderer renderer) {
        model = new Model(state, Decisions.forgotten(), renderer);
    }

    @Override
    public Reply execute(Request request) {
        if (request.command() == Command.GET_ERROR && model.errors().isClear()) {
            return Reply.NONE;
        }
        try {
            Outcome outcome = model.outcomes(request).first();
            Reply reply = outcome.answer().give();
            outcome.take(reply);
            outcome.error().ifPresent(this::record);
            return reply;
        } catch (OutOfMemoryError tooLarge) {
            // Every store is allocated before it replaces the old one, so the context stays usable.
            record(GlError.OUT_OF_MEMORY);
            return Reply.NONE;
        } finally {
            model.errors().keepOneFlag();
        }
    }

    @Override
    public ContextState clientState() {
        return model.state();
    }

    private void record(ErrorCode error) {
        model.errors().record(List.of(error));
    }
}
