package glassay.harness.check;

import static javax.microedition.khronos.opengles.GL10.GL_LESS;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.certify.BaselineGate;
import glassay.report.gate.BaselineFile;
import glassay.report.gate.BaselineOutcome;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckBaselineTest {
    @TempDir
    Path folder;

    private Path record(String name, Checks.Program program) throws Exception {
        Files.createDirectories(folder.resolve(name).getParent());
        return Checks.record(folder.resolve(name), new ReferenceBackend(), 16, 16, 3, "none", program);
    }

    private TraceCheck.Outcome check(Path file, Backend backend, BaselineGate gate) {
        return TraceCheck.run(new CheckOptions(
                file,
                new CheckOptions.Backend("port", new LocalHost(backend), true),
                1,
                3,
                1,
                gate,
                folder.resolve("out")));
    }

    private void write(Path file, Backend backend) throws IOException {
        BaselineGate.Rewrite rewrite = new BaselineGate.Rewrite(
                BaselineFile.blank(), BaselineFile.Granularity.CASE, folder.resolve("games.txt"));
        TraceCheck.Outcome outcome =
                check(file, backend, new BaselineGate(Optional.empty(), Optional.of(rewrite), List::of));
        outcome.gate().write(outcome.results());
    }

    private boolean meets(Path file, Backend backend) throws IOException {
        BaselineGate gate = new BaselineGate(
                Optional.of(BaselineFile.read(folder.resolve("games.txt")).baseline()), Optional.empty(), List::of);
        return BaselineOutcome.of(check(file, backend, gate).results())
                .orElseThrow()
                .isMet();
    }

    /** It refuses some line widths, which are no tokens. */
    private static Backend refusing(IntPredicate widths) {
        return Checks.altering(
                "glLineWidthx",
                (gl, arguments) -> gl.glLineWidthx(widths.test((int) arguments[0]) ? 0 : (int) arguments[0]));
    }

    /** It leaves out some draws, counted in each context. */
    private static Backend dropping(IntPredicate draws) {
        return surface -> {
            AtomicInteger count = new AtomicInteger();
            return Checks.altering(
                            "glDrawArrays",
                            (gl, arguments) -> gl.glDrawArrays(
                                    (int) arguments[0],
                                    0,
                                    draws.test(count.getAndIncrement()) ? 0 : (int) arguments[2]))
                    .open(surface);
        };
    }

    @Test
    void aKnownCauseThatComesInMoreCallsIsWorse() throws Exception {
        Path game = record("game.glt", gl -> frame -> gl.glLineWidthx(1 + frame));
        write(game, refusing(width -> width <= 2));

        assertThat(meets(game, refusing(width -> width <= 1))).isTrue();
        assertThat(meets(game, refusing(width -> width <= 2))).isTrue();
        assertThat(meets(game, refusing(width -> width <= 3))).isFalse();
    }

    @Test
    void aKnownWrongPictureThatComesInMoreFramesOrReadsIsWorse() throws Exception {
        Path game = record("game.glt", gl -> frame -> {
            Checks.drawQuad(gl);
            gl.glReadPixels(0, 0, 16, 16, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.allocateDirect(16 * 16 * 4));
            Checks.drawQuad(gl);
        });
        write(game, dropping(draw -> draw == 0));

        assertThat(meets(game, dropping(draw -> draw == 0))).isTrue();
        assertThat(meets(game, dropping(draw -> draw == 0 || draw == 2)))
                .as("another frame")
                .isFalse();
        assertThat(meets(game, dropping(draw -> draw <= 1)))
                .as("another read in that frame")
                .isFalse();
    }

    @Test
    void recordingsWithLikeNamesHaveCasesOfTheirOwn() throws Exception {
        Backend port = refusing(width -> true);
        List<Path> sound = List.of(
                record("two/game.glt", gl -> frame -> gl.glDepthFunc(GL_LESS)),
                record("one/game-.glt", gl -> frame -> gl.glDepthFunc(GL_LESS)),
                record("level-1.glt", gl -> frame -> gl.glDepthFunc(GL_LESS)),
                record("a--b.glt", gl -> frame -> gl.glDepthFunc(GL_LESS)));
        List<Path> failing = List.of(
                record("one/game.glt", gl -> frame -> gl.glLineWidthx(1)),
                record("one/game+.glt", gl -> frame -> gl.glLineWidthx(1)),
                record("level.1.glt", gl -> frame -> gl.glLineWidthx(1)),
                record("a/b.glt", gl -> frame -> gl.glLineWidthx(1)));
        for (int i = 0; i < sound.size(); i++) {
            write(failing.get(i), port);
            write(sound.get(i), port);

            assertThat(meets(failing.get(i), port)).isTrue();
            assertThat(meets(sound.get(i), port)).isTrue();
        }
        assertThat(Files.readString(folder.resolve("games.txt"))).contains("fail case one--game-glt.calls");
    }
}
