package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static glassay.rule.Document.EGL15;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.egl.state.DrawingSurface;
import glassay.egl.state.EglThread;
import glassay.outcome.Legality;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL10;

/** Waiting and posting (EGL 1.1 §3.8 and §3.9). The model finishes each command at once, and a pbuffer is never posted. */
public final class WaitAndSwap {
    static final Rule WAIT = Rule.required(
            "egl.wait.succeeds",
            "Waiting for GL or for the core native engine succeeds, with a current context or without.",
            EGL.section("3.8"));
    static final Rule ENGINE = Rule.allowing(
            "egl.wait.unknown-engine",
            "An unknown engine gives EGL_BAD_PARAMETER, or is ignored because only a pbuffer or nothing is current.",
            EGL.section("3.8"));
    public static final Rule TARGET = Rule.tolerating(
                    "egl.wait.improper-target",
                    "eglWaitNative has no effect on a pbuffer; by JSR 239 a bind target that is none of the platform's makes it undefined.",
                    EGL.section("3.8"))
            .settles("improper-bind-target");
    static final Rule SWAP =
            Rule.required("egl.swap.pbuffer", "Swapping the current pbuffer succeeds.", EGL.section("3.9.1"));
    public static final Rule SWAPPED = Rule.allowing(
            "egl.swap.contents",
            "The text has it both ways: swapping a pbuffer does nothing, or leaves its contents undefined.",
            EGL.section("3.9.1"));
    static final Rule READ_SURFACE = Rule.allowing(
            "egl.swap.read-surface",
            "A surface that is current only for reading can be posted, or as in later versions gives EGL_BAD_SURFACE.",
            EGL15.section("3.10.3")
                    .inferred(
                            "EGL 1.5 demands the draw surface, and EGL 1.1 only a surface that is bound to the context."));
    static final Rule BOUND = Rule.tolerating(
                    "egl.swap.current-surface",
                    "Posting a surface that is not bound to the calling thread's context gives EGL_BAD_SURFACE; by JSR 239 swapping a pbuffer gives no error.",
                    EGL.section("3.9.4"))
            .settles("swap-not-current");
    static final Rule COPY = Rule.tolerating(
                    "egl.copy.no-pixmap",
                    "Copying to something that is no native pixmap should give EGL_BAD_NATIVE_PIXMAP; an implementation may be unable to tell.",
                    EGL.section("3.9.4"))
            .settles("invalid-native-object");
    static final Rule INTERVAL = Rule.required(
            "egl.swap.interval",
            "Any swap interval is accepted and clamped; without a current context the call gives EGL_BAD_CONTEXT.",
            EGL.section("3.9.3 and 3.9.4"));

    private WaitAndSwap() {}

    static Outcomes await(EglValidation call) {
        boolean hasTarget = call.request.command() == EglCommand.WAIT_NATIVE;
        boolean unknown = hasTarget && call.request.number(EglRole.TOKEN) != EGL10.EGL_CORE_NATIVE_ENGINE;
        call.needsValidDrawSurface().preferRefusal(unknown, ENGINE, BAD_PARAMETER);
        Outcomes defined = call.then(WAIT, () -> {});
        return hasTarget ? defined.or(EglOutcomes.anything(TARGET, Legality.TOLERATED)) : defined;
    }

    static Outcomes swap(EglValidation call, ImageEffects effects) {
        Optional<DrawingSurface> surface = posted(call);
        if (surface.filter(DrawingSurface::isWindow).isPresent()) {
            return Windows.swap(call, surface.get(), effects);
        }
        return call.then(
                SWAP,
                () -> surface.orElseThrow().targets().stream()
                        .flatMap(level -> level.buffers().stream())
                        .forEach(buffer -> effects.markUncertain(buffer, SWAPPED)));
    }

    static Outcomes copy(EglValidation call) {
        posted(call);
        return call.refuseNativeObject(COPY, BAD_NATIVE_PIXMAP);
    }

    static Outcomes swapInterval(EglValidation call) {
        return call.initializedDisplay()
                .require(call.thread.current().isPresent(), INTERVAL, BAD_CONTEXT)
                .then(INTERVAL, () -> {});
    }

    private static Optional<DrawingSurface> posted(EglValidation call) {
        Optional<DrawingSurface> found = call.surface();
        Optional<EglThread.Current> current = call.thread.current();
        found.filter(DrawingSurface::isWindow)
                .ifPresent(window ->
                        call.require(current.filter(each -> each.holds(window)).isPresent(), BOUND, BAD_SURFACE));
        found.ifPresent(surface -> call.preferRefusal(
                        current.filter(each -> each.holds(surface)).isEmpty(), BOUND, BAD_SURFACE)
                .permitRefusal(
                        current.filter(each -> each.read().equals(surface)
                                        && !each.draw().equals(surface))
                                .isPresent(),
                        READ_SURFACE,
                        BAD_SURFACE));
        return found;
    }
}
