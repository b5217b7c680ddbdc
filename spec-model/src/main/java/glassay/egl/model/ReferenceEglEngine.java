package glassay.egl.model;

import glassay.api.EglError;
import glassay.api.Extension;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglCapabilities;
import glassay.egl.state.EglThread;
import glassay.egl.state.RenderingContext;
import glassay.engine.EglEngine;
import glassay.engine.EglRequest;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.ReferenceEngine;
import glassay.outcome.Outcome;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** The reference's EGL: the model, taking the first choice each time. */
public final class ReferenceEglEngine implements EglEngine {
    private final EglModel model;

    @SuppressWarnings("ThreadLocalUsage") // Each engine is a display of its own.
    private final ThreadLocal<Caller> callers = ThreadLocal.withInitial(Caller::new);

    private final Map<RenderingContext, Engine> engines = new WeakHashMap<>();

    /** A thread, with the engine of its current context at hand so that a GL call need not lock the display. */
    private static final class Caller {
        private final EglThread thread = new EglThread();
        private Optional<Engine> engine = Optional.empty();
    }

    /** Contexts that share objects take turns, since the names are in common. */
    private record TakingTurns(ReferenceEngine engine) implements Engine {
        @Override
        public Reply execute(Request request) {
            synchronized (engine.clientState().objects()) {
                return engine.execute(request);
            }
        }

        @Override
        public ContextState clientState() {
            return engine.clientState();
        }
    }

    public ReferenceEglEngine(Set<Extension> extensions) {
        this(extensions, EglCapabilities.REFERENCE);
    }

    /** With other configs. */
    public ReferenceEglEngine(Set<Extension> extensions, EglCapabilities capabilities) {
        model = new EglModel(
                new DisplayState(capabilities, DeviceCapabilities.reference(extensions, SurfaceFormat.DEFAULT)),
                true,
                ImageEffects.REFERENCE);
    }

    @Override
    public synchronized Reply execute(EglRequest request) {
        Caller caller = callers.get();
        Outcome outcome = model.outcomes(caller.thread, request).first();
        Reply reply = outcome.answer().give();
        try {
            outcome.take(reply);
        } catch (OutOfMemoryError tooLarge) {
            // Buffers are allocated before anything is bound to them, so what was current still is.
            caller.thread.setErrors(List.of(EglError.BAD_ALLOC));
            return Reply.NONE;
        }
        caller.thread.setErrors(List.of(outcome.error().orElse(EglError.SUCCESS)));
        caller.engine = caller.thread
                .current()
                .map(current -> engines.computeIfAbsent(
                        current.context(), context -> new TakingTurns(new ReferenceEngine(context.gl()))));
        return reply;
    }

    @Override
    public Optional<Engine> current(int context) {
        Caller caller = callers.get();
        return caller.thread
                .current()
                .filter(current -> current.context().handle() == context)
                .flatMap(unused -> caller.engine);
    }
}
