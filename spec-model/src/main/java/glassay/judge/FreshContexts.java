package glassay.judge;

import static glassay.api.Gles.*;

import glassay.api.Signature;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.Observation;
import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.state.Profile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Finds an implementation that hands out the same context again, by a clear colour that one script leaves for the next. */
public final class FreshContexts {
    static final Rule FRESH = Rule.required(
            "egl.context.fresh",
            "Each new context starts from the initial state, whatever was done in the ones before it.",
            Document.EGL.section("3.7.1"));

    /** Magenta, which every colour depth holds exactly. */
    private static final byte[] MARK = {-1, 0, -1};

    private FreshContexts() {}

    /** {@code replay} runs a script in what should be a new context. */
    public static Judgement judge(Profile profile, Function<Script, List<Observation>> replay) {
        List<Observation> marking =
                replay.apply(Recorder.record(profile, Recording.class, gl -> gl.glClearColor(1, 0, 1, 1)));
        Script look = Recorder.record(profile, Recording.class, gl -> {
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.allocateDirect(Integer.BYTES));
        });
        List<Observation> seen = replay.apply(look);
        if (marking.isEmpty() || seen.size() < look.calls().size()) {
            return Judgement.of(Status.INCONCLUSIVE, "the implementation did not survive a clear and a read");
        }
        boolean marked = seen.get(1).memories().values().stream()
                .anyMatch(pixel -> Arrays.equals(MARK, Arrays.copyOf(pixel.content(), MARK.length)));
        return Judgement.of(
                marked
                        ? List.of(new Finding(
                                Finding.Kind.FAILURE,
                                FRESH,
                                0,
                                0,
                                "eglCreateContext",
                                "a new context",
                                "the initial clear colour",
                                "the clear colour of the context before"))
                        : List.of(),
                Status.PASS,
                "",
                Map.of(new Signature("eglCreateContext", List.of()), Set.of(FRESH)));
    }
}
