package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;

import glassay.api.EglError;
import glassay.api.EglRole;
import glassay.api.ErrorCode;
import glassay.egl.state.Config;
import glassay.egl.state.DisplayState;
import glassay.egl.state.DrawingSurface;
import glassay.egl.state.EglThread;
import glassay.egl.state.RenderingContext;
import glassay.egl.state.Resource;
import glassay.engine.EglRequest;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import java.util.Optional;

/** One EGL call being checked, with the lookups of its handles. */
final class EglValidation extends Validation {
    static final Rule DISPLAY = Rule.required(
            "egl.display.valid", "A handle that is no display gives EGL_BAD_DISPLAY.", EGL.section("3.1"));
    static final Rule INITIALIZED = Rule.required(
            "egl.display.initialized",
            "A display that is not initialised gives EGL_NOT_INITIALIZED, or EGL_BAD_DISPLAY where the command's own text does not choose.",
            EGL.section("3.1"));
    static final Rule HANDLE = Rule.required(
            "egl.handle.valid",
            "A config, surface or context that does not exist, or no longer does, gives the error of its kind.",
            EGL.section("3.1"));
    static final Rule DESTROYED_WHILE_CURRENT = Rule.tolerating(
            "egl.handle.destroyed-while-current",
            "The handle of a destroyed surface or context stays valid while it is current; by EGL 1.5 it dies at once.",
            EGL.section("3.5.4 and 3.7.2"));
    static final Rule RESOURCES = Rule.allowing(
            "egl.error.resources",
            "Creating a surface or a context, or making them current, may fail for want of resources.",
            EGL.section("3.1"));

    final EglRequest request;
    final EglThread thread;
    final DisplayState state;

    EglValidation(DisplayState state, EglThread thread, EglRequest request) {
        super(state.gl(), Decisions.forgotten());
        this.state = state;
        this.thread = thread;
        this.request = request;
    }

    /** Success stays the matter of the command's own rule. */
    @Override
    public Validation permitRefusal(boolean when, Rule rule, ErrorCode... errors) {
        return mayRefuse(when, rule, secondChoice(rule), errors);
    }

    @Override
    public Validation allocates() {
        return mayRefuse(true, RESOURCES, Legality.DECLINED, BAD_ALLOC);
    }

    @Override
    public Outcomes then(Rule rule, Runnable effect) {
        return thenOnly(() -> EglOutcomes.done(rule, effect));
    }

    /** For a call that flushes to the current surface. */
    Validation needsValidDrawSurface() {
        return permitRefusal(
                thread.current()
                        .filter(current -> current.draw().isMarkedForDeletion())
                        .isPresent(),
                DESTROYED_WHILE_CURRENT,
                EglError.BAD_CURRENT_SURFACE);
    }

    Validation knownDisplay() {
        return require(state.handles().contains(request.number(EglRole.DISPLAY)), DISPLAY, BAD_DISPLAY);
    }

    Validation initializedDisplay() {
        return knownDisplay().require(state.isInitialized(), INITIALIZED, NOT_INITIALIZED, BAD_DISPLAY);
    }

    /** The config of a call, on a display that must be initialised. */
    Optional<Config> config() {
        initializedDisplay();
        Optional<Config> config = state.capabilities().config(request.number(EglRole.CONFIG));
        require(config.isPresent(), HANDLE, BAD_CONFIG);
        return config;
    }

    Optional<DrawingSurface> surface(int handle) {
        return validHandle(state.surface(handle), BAD_SURFACE);
    }

    /** The only surface of a call, on a display that must be initialised. */
    Optional<DrawingSurface> surface() {
        initializedDisplay();
        return surface(request.number(EglRole.SURFACE));
    }

    Optional<RenderingContext> context() {
        return validHandle(state.context(request.number(EglRole.CONTEXT)), BAD_CONTEXT);
    }

    /**
     * The outcomes of a call with a native object that stands for nothing. An implementation that cannot tell takes the
     * object for a good one (EGL 1.1 §3.1), so it still owes the error of any other fault.
     */
    Outcomes refuseNativeObject(Rule rule, EglError error) {
        Outcome[] undetected = isValid() ? EglOutcomes.anything(rule, secondChoice(rule)) : new Outcome[0];
        return refuse(rule, error).or(undetected);
    }

    private <T extends Resource> Optional<T> validHandle(Optional<T> resource, EglError error) {
        require(resource.isPresent(), HANDLE, error)
                .permitRefusal(
                        resource.filter(Resource::isMarkedForDeletion).isPresent(), DESTROYED_WHILE_CURRENT, error);
        return resource;
    }
}
