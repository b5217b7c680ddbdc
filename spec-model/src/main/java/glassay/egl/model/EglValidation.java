package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;

import glassay.api.EglError;
import glassay.api.EglRole;
import glassay.egl.state.Config;
import glassay.egl.state.DisplayState;
import glassay.egl.state.EglThread;
import glassay.egl.state.Pbuffer;
import glassay.egl.state.RenderingContext;
import glassay.egl.state.Resource;
import glassay.engine.EglRequest;
import glassay.outcome.Legality;
import glassay.rule.Rule;
import glassay.rule.Strength;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One call being checked. It collects every reason for which the call must or may fail, before any state changes. */
final class EglValidation {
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
    static final Rule DOOMED = Rule.tolerating(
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

    private final List<EglOutcome> required = new ArrayList<>();
    private final List<EglOutcome> preferred = new ArrayList<>();
    private final List<EglOutcome> permitted = new ArrayList<>();

    EglValidation(DisplayState state, EglThread thread, EglRequest request) {
        this.state = state;
        this.thread = thread;
        this.request = request;
    }

    /** Unless the condition holds, the call must fail with one of the errors. */
    EglValidation require(boolean condition, Rule rule, EglError... errors) {
        return add(!condition, required, rule, Legality.LEGAL, errors);
    }

    /** When the condition holds, the reference refuses. Accepting is legal or a warning, by the rule's strength. */
    EglValidation preferRefusal(boolean when, Rule rule, EglError... errors) {
        return add(when, preferred, rule, Legality.LEGAL, errors);
    }

    /** When the condition holds, the reference accepts. Refusing is legal or a warning, by the rule's strength. */
    EglValidation permitRefusal(boolean when, Rule rule, EglError... errors) {
        return add(when, permitted, rule, standing(rule), errors);
    }

    /** When the condition holds, the implementation may turn the call down, and the case then shows nothing. */
    EglValidation mayDecline(boolean when, Rule rule, EglError... errors) {
        return add(when, permitted, rule, Legality.DECLINED, errors);
    }

    EglValidation allocates() {
        return mayDecline(true, RESOURCES, BAD_ALLOC);
    }

    /** For a call that flushes to the current surface. */
    EglValidation needsLivingDrawSurface() {
        return permitRefusal(
                thread.current().filter(current -> current.draw().isDoomed()).isPresent(),
                DOOMED,
                EglError.BAD_CURRENT_SURFACE);
    }

    EglValidation knownDisplay() {
        return require(state.handles().contains(request.number(EglRole.DISPLAY)), DISPLAY, BAD_DISPLAY);
    }

    EglValidation initializedDisplay() {
        return knownDisplay().require(state.isInitialized(), INITIALIZED, NOT_INITIALIZED, BAD_DISPLAY);
    }

    Optional<Config> config() {
        Optional<Config> config = state.profile().config(request.number(EglRole.CONFIG));
        require(config.isPresent(), HANDLE, BAD_CONFIG);
        return config;
    }

    Optional<Pbuffer> surface(int handle) {
        return living(state.surface(handle), BAD_SURFACE);
    }

    /** The only surface of a call, on a display that must be initialised. */
    Optional<Pbuffer> surface() {
        return initializedDisplay().surface(request.number(EglRole.SURFACE));
    }

    Optional<RenderingContext> context() {
        return living(state.context(request.number(EglRole.CONTEXT)), BAD_CONTEXT);
    }

    /**
     * The outcomes of a call with a native object that stands for nothing. An implementation that cannot tell takes the
     * object for a good one (EGL 1.1 §3.1), so it still owes the error of any other fault.
     */
    List<EglOutcome> refuseNativeObject(Rule rule, EglError error) {
        List<EglOutcome> undetected = required.isEmpty() ? EglOutcome.anything(rule, standing(rule)) : List.of();
        return Stream.concat(require(false, rule, error).allowing(List.of()).stream(), undetected.stream())
                .toList();
    }

    /** The outcomes, the reference's first, given the one that the call has if it succeeds. It is asked for only if it may. */
    List<EglOutcome> then(Supplier<EglOutcome> success) {
        return thenAnyOf(() -> List.of(success.get()));
    }

    /** The same for a call that may succeed in several ways. */
    List<EglOutcome> thenAnyOf(Supplier<List<EglOutcome>> successes) {
        return allowing(required.isEmpty() ? successes.get() : List.of());
    }

    /** The outcomes of a call that may be ignored before its arguments are looked at. */
    List<EglOutcome> orIgnored(Rule rule) {
        return allowing(List.of(EglOutcome.done(rule, () -> {})));
    }

    private List<EglOutcome> allowing(List<EglOutcome> successes) {
        Stream<EglOutcome> accepted = successes.stream()
                .map(success -> preferred.isEmpty() || success.standing() != Legality.LEGAL
                        ? success
                        : success.under(
                                preferred.get(0).rule(),
                                standing(preferred.get(0).rule())));
        return Stream.of(required.stream(), preferred.stream(), accepted, permitted.stream())
                .flatMap(Function.identity())
                .toList();
    }

    /** That of the outcome which a rule admits beside the reference's. */
    private static Legality standing(Rule rule) {
        return rule.strength() == Strength.TOLERATE ? Legality.TOLERATED : Legality.LEGAL;
    }

    private <T extends Resource> Optional<T> living(Optional<T> resource, EglError error) {
        require(resource.isPresent(), HANDLE, error)
                .permitRefusal(resource.filter(Resource::isDoomed).isPresent(), DOOMED, error);
        return resource;
    }

    private EglValidation add(
            boolean when, List<EglOutcome> refusals, Rule rule, Legality standing, EglError... errors) {
        if (when) {
            Arrays.stream(errors)
                    .forEach(error -> refusals.add(EglOutcome.refusal(rule, standing, error, request.command())));
        }
        return this;
    }
}
