package glassay.judge;

import static glassay.api.Gles.*;

import glassay.model.pixel.Reads;
import glassay.script.Observation;
import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.state.Profile;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;

/** If not even a cleared surface can be read back, a wrong picture says nothing about the feature that it shows. */
public final class PlainReads {
    private static final int SIDE = 8;

    private PlainReads() {}

    /** Whether a colour of zeros and ones comes back. {@code replay} runs a script in a new context. */
    public static boolean work(Profile profile, Function<Script, List<Observation>> replay) {
        Script script = Recorder.record(profile, Recording.class, gl -> {
            gl.glDisable(GL_DITHER);
            gl.glClearColor(1, 1, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glReadPixels(
                    0,
                    0,
                    SIDE,
                    SIDE,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    ByteBuffer.allocateDirect(SIDE * SIDE * Integer.BYTES));
        });
        return Judge.judge(profile, script, replay.apply(script)).findings().stream()
                .noneMatch(finding -> finding.kind() == Finding.Kind.FAILURE
                        && finding.picture().isPresent());
    }

    public static boolean blamesATile(Finding finding) {
        return finding.kind() == Finding.Kind.FAILURE
                && finding.picture().isPresent()
                && !finding.rule().equals(Reads.PIXELS);
    }

    /** The judgement with its wrong tiles put down to the read. */
    public static Judgement blameTheRead(Judgement judgement) {
        List<Finding> findings = judgement.findings().stream()
                .map(finding -> blamesATile(finding)
                        ? new Finding(
                                finding.kind(),
                                Reads.PIXELS,
                                finding.step(),
                                finding.shownAt(),
                                finding.entryPoint(),
                                finding.call(),
                                finding.expected(),
                                finding.observed(),
                                finding.picture())
                        : finding)
                .toList();
        return new Judgement(
                judgement.status(),
                findings,
                "Not even a cleared surface is read back right, so this picture says nothing about its own rules.",
                judgement.exercised(),
                judgement.lostAt());
    }
}
