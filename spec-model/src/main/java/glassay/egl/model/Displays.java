package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL10.*;

import glassay.api.EglRole;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import java.util.function.Predicate;

/** Initialisation and versioning (EGL 1.1 §3.2 and §3.3). */
final class Displays {
    static final Rule GET =
            Rule.required("egl.display.get", "EGL_DEFAULT_DISPLAY gives a display.", EGL.section("3.2"));
    static final Rule UNKNOWN = Rule.allowing(
                    "egl.display.unknown",
                    "An object that stands for no display gives EGL_NO_DISPLAY, or anything where the implementation cannot tell.",
                    EGL.section("3.1 and 3.2"))
            .settles("invalid-native-object");
    static final Rule INITIALIZE = Rule.required(
            "egl.display.initialize",
            "eglInitialize reports the version, and on an initialised display does nothing else.",
            EGL.section("3.2"));
    static final Rule TERMINATE = Rule.required(
            "egl.display.terminate",
            "eglTerminate marks every surface and context for deletion, and succeeds on a terminated display too.",
            EGL.section("3.2"));
    static final Rule STRINGS = Rule.required(
            "egl.display.strings",
            "A display has a vendor, a list of extensions, and a version that starts with its two numbers; no other string.",
            EGL.section("3.3"));

    private Displays() {}

    static Outcomes get(EglValidation call) {
        if (call.request.number(EglRole.NATIVE) != EglRequest.DEFAULT_DISPLAY) {
            return Outcomes.of(EglOutcomes.returning(UNKNOWN, EglRequest.NONE, "EGL_NO_DISPLAY"))
                    .or(EglOutcomes.anything(UNKNOWN, Legality.UNDEFINED));
        }
        return Outcomes.of(EglOutcomes.answer(
                GET,
                Reply.ofValue(1),
                reply -> reply.value() > 0,
                "a display",
                reply -> call.state.handles().add(reply.value())));
    }

    static Outcomes initialize(EglValidation call) {
        Validation check = call.knownDisplay();
        return call.request.array(EglRole.VERSION).isEmpty()
                ? check.then(INITIALIZE, call.state::initialize)
                : check.thenOnly(() -> EglOutcomes.writing(
                                INITIALIZE, 1, call.state.capabilities().minor())
                        .andThen(call.state::initialize));
    }

    static Outcomes terminate(EglValidation call) {
        return call.knownDisplay().then(TERMINATE, call.state::terminate);
    }

    static Outcomes queryString(EglValidation call) {
        int name = call.request.number(EglRole.TOKEN);
        String version = "1." + call.state.capabilities().minor();
        return call.knownDisplay()
                .require(call.state.isInitialized(), EglValidation.INITIALIZED, NOT_INITIALIZED)
                .require(name == EGL_VENDOR || name == EGL_VERSION || name == EGL_EXTENSIONS, STRINGS, BAD_PARAMETER)
                .thenOnly(() -> name == EGL_VERSION
                        ? text(
                                version + " glassay reference",
                                text -> text.equals(version) || text.startsWith(version + " "),
                                "\"" + version + "\", alone or before a space")
                        : text(
                                name == EGL_VENDOR
                                        ? "glassay"
                                        : String.join(
                                                " ", call.state.capabilities().advertised()),
                                unused -> true,
                                "a string"));
    }

    private static Outcome text(String preferred, Predicate<String> admits, String description) {
        return EglOutcomes.answer(
                STRINGS,
                Reply.ofReference(preferred),
                reply -> reply.reference() instanceof String text && admits.test(text),
                description);
    }
}
