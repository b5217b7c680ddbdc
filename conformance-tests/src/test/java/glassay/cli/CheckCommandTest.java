package glassay.cli;

import static javax.microedition.khronos.opengles.GL10.GL_FOG_HINT;
import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_NICEST;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.harness.check.Checks;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    @TempDir
    Path folder;

    private String printed = "";

    /** A port that draws no strips, and whose process ends at a line. */
    public static final class Port implements Backend {
        @Override
        public Context open(Surface surface) {
            return Checks.altering("glDrawArrays", (gl, arguments) -> {
                        if (arguments[0].equals(GL_LINES)) {
                            Runtime.getRuntime().halt(1);
                        }
                    })
                    .open(surface);
        }
    }

    /** A port whose process ends when a context that has had a hint is closed. */
    public static final class DyingPort implements Backend {
        @Override
        public Context open(Surface surface) {
            AtomicBoolean hinted = new AtomicBoolean();
            Object gl = Checks.altering("glHint", (unused, arguments) -> hinted.set(true))
                    .open(surface)
                    .gl();
            return Context.of(gl, () -> {
                if (hinted.get()) {
                    Runtime.getRuntime().halt(1);
                }
            });
        }
    }

    /** A port that never returns from a hint. */
    public static final class HangingPort implements Backend {
        @Override
        public Context open(Surface surface) {
            return Checks.altering("glHint", (gl, arguments) -> new Semaphore(0).acquireUninterruptibly())
                    .open(surface);
        }
    }

    private Path record(String name, Consumer<Gles> more) throws Exception {
        return Checks.record(folder.resolve(name), new ReferenceBackend(), 16, 16, 3, "all", gl -> frame -> {
            Checks.drawQuad(gl);
            more.accept(gl);
        });
    }

    private int check(Object... arguments) {
        StringWriter out = new StringWriter();
        int status = Glassay.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(out))
                .execute(Stream.concat(Stream.of("check", "--out", folder.resolve("out")), Stream.of(arguments))
                        .map(String::valueOf)
                        .toArray(String[]::new));
        printed = out.toString();
        return status;
    }

    @Test
    void aSoundProgramPassesAndAMistakeFailsInEveryReport() throws Exception {
        assertThat(check(record("sound.glt", gl -> {}))).isZero();
        assertThat(printed).startsWith("PASS:").contains("100.0% of the drawn pixels");
        assertThat(check(record("<b>.glt", Gles::glPopMatrix), "--frames", "2-3"))
                .isOne();
        assertThat(printed).contains("Fault (error): glPopMatrix()", "2 times, first in frame 2");
        assertThat(Stream.of("index.html", "summary.md", "junit.xml", "results.jsonl"))
                .allSatisfy(name -> assertThat(folder.resolve("out").resolve(name))
                        .content(StandardCharsets.UTF_8)
                        .contains("matrix.underflow"));
        assertThat(folder.resolve("out/index.html"))
                .content(StandardCharsets.UTF_8)
                .doesNotContain("<b>");
        assertThat(ResultsFile.read(folder.resolve("out/results.jsonl"))
                        .run()
                        .program()
                        .failures())
                .isOne();
    }

    @Test
    void oneBaselineGatesSeveralGamesAndNotTheirOwnFaults() throws Exception {
        Path baseline = folder.resolve("baseline.txt");
        List<Path> games = List.of(record("one.glt", Gles::glPopMatrix), record("two.glt", gl -> {}));
        for (Path game : games) {
            assertThat(check(game, "--backend", Port.class.getName(), "--write-baseline", baseline))
                    .isOne();
        }
        assertThat(check(games.get(0), "--backend", Port.class.getName(), "--baseline", baseline))
                .as(printed)
                .isZero();
        assertThat(check(games.get(0), "--backend", "reference", "--baseline", baseline))
                .isOne();
        assertThat(printed).contains("UNEXPECTED PASS").doesNotContain("two-glt");
    }

    @Test
    @Tag("slow")
    void aCrashInAReplayIsNamedAndReduced() throws Exception {
        assertThat(check(record("lines.glt", gl -> gl.glDrawArrays(GL_LINES, 0, 2)), "--backend", Port.class.getName()))
                .isOne();
        assertThat(printed).contains("Bug 1 (crash)", "glDrawArrays(GL_LINES, 0, 2)", "(1 call)", "3 inconclusive");
    }

    @Test
    @Tag("slow")
    void aHangInAReplayIsNamedAndReduced() throws Exception {
        assertThat(check(
                        record("hint.glt", gl -> gl.glHint(GL_FOG_HINT, GL_NICEST)),
                        "--backend",
                        HangingPort.class.getName(),
                        "--timeout",
                        "1"))
                .as(printed)
                .isOne();
        assertThat(printed)
                .contains("Bug 1 (hang)", "glHint(GL_FOG_HINT, GL_NICEST)", "(1 call)", "1 timeout", "3 inconclusive");
    }

    @Test
    @Tag("slow")
    void aCrashAfterTheLastCallIsNoPass() throws Exception {
        assertThat(check(
                        record("hint.glt", gl -> gl.glHint(GL_FOG_HINT, GL_NICEST)),
                        "--backend",
                        DyingPort.class.getName()))
                .as(printed)
                .isOne();
        assertThat(printed).contains("Bug 1 (crash)", "Context.close");
    }

    @Test
    void aMistakeThatLeavesNothingToJudgeStillFails() throws Exception {
        IntBuffer swapped = ByteBuffer.allocateDirect(Integer.BYTES).asIntBuffer();
        assertThat(check(record("order.glt", gl -> gl.glDeleteTextures(1, swapped))))
                .as(printed)
                .isOne();
        assertThat(printed).contains("program.byte-order", "4 inconclusive");
    }

    @Test
    void anOutputFolderThatCannotBeMadeIsNamed() throws Exception {
        Files.writeString(folder.resolve("out"), "");
        assertThat(check(record("game.glt", gl -> {}))).isEqualTo(2);
        assertThat(printed).contains("Name another folder with --out");
    }

    @Test
    void aRecordingThatEndsInACallNamesIt() throws Exception {
        Path cut = folder.resolve("cut.glt");
        Backend dying = Checks.altering(
                "glDrawElements",
                (gl, arguments) ->
                        assertThatNoException().isThrownBy(() -> Files.copy(folder.resolve("whole.glt"), cut)));
        Checks.record(folder.resolve("whole.glt"), dying, 16, 16, 2, "all", gl -> frame -> {
            Checks.drawQuad(gl);
            if (frame == 1) {
                gl.glDrawElements(
                        GL_LINES,
                        2,
                        GL_UNSIGNED_SHORT,
                        ByteBuffer.allocateDirect(4).asShortBuffer());
            }
        });
        assertThat(check(cut)).isOne();
        assertThat(printed)
                .contains(
                        "is cut off",
                        "Bug 1 (crash)",
                        "glDrawElements(GL_LINES",
                        "1 pass, 1 crash",
                        "program.byte-order");
        check(cut, "--backend", "reference");
        assertThat(printed).contains("shows no bug");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frames 0-2      | They count from 1
            --frames 3-2      | chooses no frame
            --frames 9-       | ends with frame 3
            --every -1        | must not be negative
            --classpath .     | Add --backend NAME
            --backend lwgl    | Unknown backend
            """)
    void wrongUsageSaysWhy(String options, String message) throws Exception {
        assertThat(check(Stream.concat(Stream.of(record("game.glt", gl -> {})), Stream.of(options.split(" ")))
                        .toArray()))
                .isEqualTo(2);
        assertThat(printed).startsWith("glassay: ").contains(message);
    }

    @Test
    void aFileThatIsNoTraceIsRefused() throws IOException {
        assertThat(check(Files.writeString(folder.resolve("notes.glt"), "glFinish()")))
                .isEqualTo(2);
        assertThat(printed).contains("notes.glt").doesNotContain("Exception");
        assertThat(check(folder.resolve("missing.glt"))).isEqualTo(2);
        assertThat(printed).contains("missing.glt").doesNotContain("Exception");
    }
}
