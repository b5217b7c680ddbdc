package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL10.*;

import glassay.api.EglRole;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.rule.Rule;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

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

    static List<EglOutcome> get(EglValidation call) {
        if (call.request.number(EglRole.NATIVE) != EglRequest.DEFAULT_DISPLAY) {
            return Stream.concat(
                            Stream.of(EglOutcome.returning(UNKNOWN, EglRequest.NONE, "EGL_NO_DISPLAY")),
                            EglOutcome.anything(UNKNOWN, Legality.UNDEFINED).stream())
                    .toList();
        }
        return List.of(EglOutcome.answer(GET, Reply.ofValue(1), reply -> reply.value() > 0, "a display")
                .then(reply -> call.state.handles().add(reply.value())));
    }

    static List<EglOutcome> initialize(EglValidation call) {
        int[] version = call.request.array(EglRole.VERSION).isPresent()
                ? new int[] {1, call.state.profile().minor()}
                : new int[0];
        return call.knownDisplay()
                .then(() -> (version.length == 0
                                ? EglOutcome.done(INITIALIZE, () -> {})
                                : EglOutcome.writing(INITIALIZE, version))
                        .then(unused -> call.state.initialize()));
    }

    static List<EglOutcome> terminate(EglValidation call) {
        return call.knownDisplay().then(() -> EglOutcome.done(TERMINATE, call.state::terminate));
    }

    static List<EglOutcome> queryString(EglValidation call) {
        int name = call.request.number(EglRole.TOKEN);
        String version = "1." + call.state.profile().minor();
        return call.knownDisplay()
                .require(call.state.isInitialized(), EglValidation.INITIALIZED, NOT_INITIALIZED)
                .require(name == EGL_VENDOR || name == EGL_VERSION || name == EGL_EXTENSIONS, STRINGS, BAD_PARAMETER)
                .then(() -> name == EGL_VERSION
                        ? text(
                                version + " glassay reference",
                                text -> text.equals(version) || text.startsWith(version + " "),
                                "\"" + version + "\", alone or before a space")
                        : text(
                                name == EGL_VENDOR
                                        ? "glassay"
                                        : String.join(" ", call.state.profile().advertised()),
                                unused -> true,
                                "a string"));
    }

    private static EglOutcome text(String preferred, Predicate<String> admits, String description) {
        return EglOutcome.answer(
                STRINGS,
                Reply.ofReference(preferred),
                reply -> reply.reference() instanceof String text && admits.test(text),
                description);
    }
}
