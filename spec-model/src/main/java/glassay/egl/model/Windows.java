package glassay.egl.model;

import static glassay.api.EglError.BAD_ALLOC;
import static glassay.api.EglError.BAD_ATTRIBUTE;
import static glassay.api.EglError.BAD_MATCH;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL10.EGL_CONFIG_ID;
import static javax.microedition.khronos.egl.EGL10.EGL_HEIGHT;
import static javax.microedition.khronos.egl.EGL10.EGL_WIDTH;
import static javax.microedition.khronos.egl.EGL10.EGL_WINDOW_BIT;

import glassay.egl.state.Config;
import glassay.egl.state.DrawingSurface;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import java.util.Optional;

/** Surfaces on the platform's native window (EGL 1.1 §3.5.1, §3.5.5 and §3.9.1). */
public final class Windows {
    static final Rule CREATE = Rule.required(
            "egl.window.create",
            "A config that supports windows gives a new surface for a native window that matches it.",
            EGL.section("3.5.1"));
    static final Rule ONE_SURFACE = Rule.required(
            "egl.window.one-surface",
            "A native window that already has a surface gives EGL_BAD_ALLOC.",
            EGL.section("3.5.1"));
    static final Rule QUERY = Rule.required(
            "egl.window.query",
            "A window surface reports its config and its size, and writes nothing for the attributes of pbuffers.",
            EGL.section("3.5.5"));
    public static final Rule SWAP = Rule.required(
            "egl.window.swap",
            "Swapping the current window surface succeeds and copies its colours to the native window.",
            EGL.section("3.9.1"));

    private Windows() {}

    static Outcomes create(EglValidation call) {
        Optional<Config> config = call.config();
        config.ifPresent(each -> call.require(each.supports(EGL_WINDOW_BIT), Surfaces.NATIVE, BAD_MATCH));
        call.require(call.request.settings().isEmpty(), Surfaces.ATTRIBUTE, BAD_ATTRIBUTE);
        Optional<DrawingSurface> earlier = call.state.lastWindow();
        call.require(earlier.stream().allMatch(DrawingSurface::isMarkedForDeletion), ONE_SURFACE, BAD_ALLOC)
                // Only the platform knows whether its window has the config's attributes.
                .mayRefuse(true, CREATE, Legality.DECLINED, BAD_MATCH)
                .allocates();
        return call.thenOnly(() -> EglOutcomes.answer(
                earlier.isPresent() ? ONE_SURFACE : CREATE,
                Reply.ofValue(call.state.nextHandle()),
                reply -> reply.value() > 0 && call.state.surface(reply.value()).isEmpty(),
                "a new surface",
                reply -> call.state.add(DrawingSurface.window(reply.value(), config.orElseThrow()))));
    }

    /** {@code before} is what the room for the value holds. */
    static Outcome value(DrawingSurface window, int attribute, int before) {
        if (attribute != EGL_WIDTH && attribute != EGL_HEIGHT && attribute != EGL_CONFIG_ID) {
            return EglOutcomes.writing(QUERY, new int[] {before}, words -> words[0] == before, "nothing written");
        }
        return window.openSide(attribute)
                .map(most -> EglOutcomes.writing(
                        QUERY,
                        new int[] {window.get(attribute)},
                        words -> words[0] >= 1 && words[0] <= most,
                        "the size of the native window",
                        reply -> window.set(attribute, reply.words()[0])))
                .orElseGet(() -> EglOutcomes.writing(QUERY, window.get(attribute)));
    }

    /** EGL 1.1 leaves the colours undefined, and says nothing of the other buffers. */
    static Outcomes swap(EglValidation call, DrawingSurface window, ImageEffects effects) {
        return call.then(
                SWAP,
                () -> window.targets().stream()
                        .flatMap(target -> target.buffers().stream())
                        .forEach(effects::markUndefined));
    }
}
