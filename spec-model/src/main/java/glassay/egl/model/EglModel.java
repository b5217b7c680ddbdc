package glassay.egl.model;

import static glassay.rule.Document.EGL;

import glassay.api.EglError;
import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglThread;
import glassay.engine.EglRequest;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import java.util.List;
import javax.microedition.khronos.egl.EGL10;

/** The executable specification of EGL. It sends each command to the area that defines it. */
public final class EglModel {
    public static final Rule LAST_ERROR = Rule.required(
            "egl.error.last-call",
            "eglGetError gives the result of the calling thread's last EGL call, and is itself a call that succeeds.",
            EGL.section("3.1")
                    .inferred(
                            "The section reports the latest function of the thread, and eglGetError is one, as JSR 239 and EGL 1.5 spell out."));

    private final DisplayState state;
    private final boolean sharesFramebuffers;
    private final ImageEffects effects;

    /** {@code sharesFramebuffers} is the implementation's choice under {@link Contexts#FRAMEBUFFERS}. */
    public EglModel(DisplayState state, boolean sharesFramebuffers, ImageEffects effects) {
        this.state = state;
        this.sharesFramebuffers = sharesFramebuffers;
        this.effects = effects;
    }

    /** The classes of the EGL model that declare rules. The rule book has every rule in their static fields. */
    public static List<Class<?>> ruleClasses() {
        return List.of(
                Configs.class,
                Contexts.class,
                CurrentContexts.class,
                Displays.class,
                EglModel.class,
                EglValidation.class,
                GlEffects.class,
                WaitAndSwap.class,
                SharedObjectRaces.class,
                RenderToTexture.class,
                Surfaces.class,
                Windows.class);
    }

    /** Everything that a call on a thread may do, the reference's choice first. No state changes until one is taken. */
    public Outcomes outcomes(EglThread thread, EglRequest request) {
        EglValidation call = new EglValidation(state, thread, request);
        Outcomes outcomes = switch (request.command()) {
            case GET_ERROR ->
                Outcomes.of(thread.errors().stream()
                        .map(error -> EglOutcomes.returning(LAST_ERROR, error.code(), EglNames.name(error.code())))
                        .toList());
            case GET_DISPLAY -> Displays.get(call);
            case INITIALIZE -> Displays.initialize(call);
            case TERMINATE -> Displays.terminate(call);
            case QUERY_STRING -> Displays.queryString(call);
            case GET_CONFIGS -> Configs.all(call);
            case CHOOSE_CONFIG -> Configs.choose(call);
            case GET_CONFIG_ATTRIB -> Configs.attribute(call);
            case CREATE_WINDOW_SURFACE ->
                request.number(EglRole.NATIVE) == EglRequest.WINDOW
                        ? Windows.create(call)
                        : Surfaces.createNative(call, EGL10.EGL_WINDOW_BIT, EglError.BAD_NATIVE_WINDOW);
            case CREATE_PIXMAP_SURFACE -> Surfaces.createNative(call, EGL10.EGL_PIXMAP_BIT, EglError.BAD_NATIVE_PIXMAP);
            case CREATE_PBUFFER_SURFACE -> Surfaces.createPbuffer(call);
            case DESTROY_SURFACE -> Surfaces.destroy(call);
            case QUERY_SURFACE -> Surfaces.query(call);
            case SURFACE_ATTRIB -> Surfaces.set(call, effects);
            case BIND_TEX_IMAGE -> RenderToTexture.bind(call, effects);
            case RELEASE_TEX_IMAGE -> RenderToTexture.release(call);
            case CREATE_CONTEXT -> Contexts.create(call, sharesFramebuffers);
            case DESTROY_CONTEXT -> Contexts.destroy(call);
            case QUERY_CONTEXT -> Contexts.query(call);
            case MAKE_CURRENT -> CurrentContexts.makeCurrent(call);
            case GET_CURRENT_CONTEXT -> CurrentContexts.context(call);
            case GET_CURRENT_SURFACE -> CurrentContexts.surface(call);
            case GET_CURRENT_DISPLAY -> CurrentContexts.display(call);
            case RELEASE_THREAD -> CurrentContexts.releaseThread(call);
            case WAIT_GL, WAIT_NATIVE -> WaitAndSwap.await(call);
            case SWAP_BUFFERS -> WaitAndSwap.swap(call, effects);
            case COPY_BUFFERS -> WaitAndSwap.copy(call);
            case SWAP_INTERVAL -> WaitAndSwap.swapInterval(call);
        };
        // A call counts as a test of its outcomes' rules alone.
        return Outcomes.of(outcomes.allowed());
    }
}
