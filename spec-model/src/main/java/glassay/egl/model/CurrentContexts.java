package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.engine.EglRequest.NONE;
import static glassay.rule.Document.EGL;
import static glassay.rule.Document.EGL15;

import glassay.api.EglRole;
import glassay.egl.state.DrawingSurface;
import glassay.egl.state.EglThread;
import glassay.egl.state.RenderingContext;
import glassay.egl.state.Resource;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;

/** What is current to which thread (EGL 1.1 §3.7.3). */
final class CurrentContexts {
    static final Rule MAKE = Rule.required(
            "egl.current.make",
            "eglMakeCurrent binds a context and its two surfaces to the calling thread, or with none of the three releases them.",
            EGL.section("3.7.3"));
    static final Rule ALL_OR_NONE = Rule.required(
            "egl.current.all-or-none",
            "A context and both surfaces go together or give EGL_BAD_MATCH, unless EGL_KHR_surfaceless_context lets a context go alone.",
            EGL.section("3.7.3"));
    static final Rule COMPATIBLE = Rule.required(
            "egl.current.compatible",
            "A surface whose buffers are not as deep as the context's gives EGL_BAD_MATCH.",
            EGL.section("2.2 and 3.7.3"));
    static final Rule OTHER_THREAD = Rule.required(
            "egl.current.other-thread",
            "A context or a surface that is current to another thread gives EGL_BAD_ACCESS.",
            EGL.section("3.7.3"));
    static final Rule SECOND = Rule.allowing(
            "egl.current.second-context",
            "An implementation need not have more than one current context at a time.",
            EGL.section("3.7.3"));
    static final Rule TWO_SURFACES = Rule.allowing(
            "egl.current.two-surfaces",
            "A draw and a read surface that do not fit into graphics memory together give EGL_BAD_MATCH.",
            EGL.section("3.7.3"));
    static final Rule TERMINATED = Rule.allowing(
            "egl.current.release-after-terminate",
            "Releasing the context on a terminated display succeeds, as later versions demand, or gives EGL_NOT_INITIALIZED.",
            EGL15.section("3.7.3")
                    .inferred(
                            "EGL 1.5 lets this call take an uninitialised display, and EGL 1.1 makes no such exception."));
    static final Rule QUERY = Rule.required(
            "egl.current.query",
            "Each thread is told its own current context, surfaces and display, or without error that it has none.",
            EGL.section("3.7.3"));
    static final Rule DEAD_HANDLE = Rule.tolerating(
            "egl.current.dead-handle",
            "A destroyed surface or context is reported while it is current; by EGL 1.5 it has no valid handle to report.",
            EGL.section("3.5.4 and 3.7.2"));
    static final Rule RELEASE_THREAD = Rule.required(
            "egl.current.release-thread",
            "eglReleaseThread releases the calling thread's context, and succeeds at any time.",
            EGL15.section("3.12"));

    private CurrentContexts() {}

    static Outcomes makeCurrent(EglValidation call) {
        List<Integer> surfaces = List.of(call.request.number(1), call.request.number(2));
        boolean noSurfaces = surfaces.equals(List.of(NONE, NONE));
        boolean noContext = call.request.number(EglRole.CONTEXT) == NONE;
        call.needsValidDrawSurface();
        if (noSurfaces && noContext) {
            boolean terminated = !call.state.isInitialized();
            return call.knownDisplay()
                    .permitRefusal(terminated, TERMINATED, NOT_INITIALIZED, BAD_DISPLAY)
                    .then(terminated ? TERMINATED : MAKE, () -> call.state.release(call.thread));
        }
        call.initializedDisplay().allocates();
        Optional<RenderingContext> context = noContext ? Optional.empty() : call.context();
        List<DrawingSurface> found = surfaces.stream()
                .filter(handle -> handle != NONE)
                .flatMap(handle -> call.surface(handle).stream())
                .toList();
        call.require(
                Stream.concat(context.stream(), found.stream())
                        .flatMap(resource -> call.state.user(resource).stream())
                        .allMatch(call.thread::equals),
                OTHER_THREAD,
                BAD_ACCESS);
        if (noSurfaces && call.state.capabilities().advertised().contains("EGL_KHR_surfaceless_context")) {
            return call.preferRefusal(true, ALL_OR_NONE, BAD_MATCH)
                    .thenOnly(() -> EglOutcomes.done(ALL_OR_NONE, () -> {})
                            .under(ALL_OR_NONE)
                            .legality(Legality.UNDEFINED));
        }
        return call.require(!noContext && !surfaces.contains(NONE), ALL_OR_NONE, BAD_MATCH)
                .require(
                        context.stream()
                                .allMatch(each -> found.stream()
                                        .allMatch(surface -> surface.config().isCompatibleWith(each.config()))),
                        COMPATIBLE,
                        BAD_MATCH)
                .mayRefuse(found.stream().distinct().count() > 1, TWO_SURFACES, Legality.DECLINED, BAD_MATCH)
                .mayRefuse(call.state.hasContextOnOtherThread(call.thread), SECOND, Legality.DECLINED, BAD_ACCESS)
                .thenOnly(() -> {
                    EglThread.Current next = new EglThread.Current(context.orElseThrow(), found.get(0), found.get(1));
                    Outcome made = EglOutcomes.done(MAKE, () -> call.state.makeCurrent(call.thread, next));
                    // A size that the implementation chose and has not reported leaves the viewport unknown.
                    return found.stream().anyMatch(DrawingSurface::hasOpenSide)
                            ? made.under(Surfaces.LARGEST).legality(Legality.UNDEFINED)
                            : made;
                });
    }

    static Outcomes context(EglValidation call) {
        return report(call.thread.current().map(EglThread.Current::context), EglRole.CONTEXT, "the current context");
    }

    static Outcomes surface(EglValidation call) {
        boolean read = call.request.number(EglRole.TOKEN) == EGL10.EGL_READ;
        return report(
                call.thread.current().map(current -> read ? current.read() : current.draw()),
                EglRole.SURFACE,
                read ? "the read surface" : "the draw surface");
    }

    static Outcomes display(EglValidation call) {
        Set<Integer> handles = call.state.handles();
        return Outcomes.of(
                call.thread.current().isEmpty()
                        ? EglOutcomes.returning(QUERY, NONE, EglRole.DISPLAY.none())
                        : EglOutcomes.answer(
                                QUERY,
                                Reply.ofValue(Collections.min(handles)),
                                reply -> handles.contains(reply.value()),
                                "the context's display"));
    }

    static Outcomes releaseThread(EglValidation call) {
        return Outcomes.of(EglOutcomes.done(RELEASE_THREAD, () -> call.state.release(call.thread)));
    }

    private static Outcomes report(Optional<Resource> current, EglRole role, String description) {
        Outcome none = EglOutcomes.returning(QUERY, NONE, role.none());
        if (current.isEmpty()) {
            return Outcomes.of(none);
        }
        Outcome handle = EglOutcomes.returning(QUERY, current.get().handle(), description);
        return current.get().isMarkedForDeletion()
                ? Outcomes.of(handle, none.under(DEAD_HANDLE).legality(Legality.TOLERATED))
                : Outcomes.of(handle);
    }
}
