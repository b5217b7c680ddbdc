package glassay.harness.check;

import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE;
import static javax.microedition.khronos.opengles.GL11.GL_RGB_SCALE;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.record.Recordings;
import glassay.agent.record.GlRecorder;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.cli.output.Summary;
import glassay.judge.finding.Status;
import glassay.judge.program.PixelShare;
import glassay.report.run.Results;
import glassay.script.MemoryState;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the model cannot know is neither a failure nor a pass, and judging goes on once it knows again. */
class UnjudgedPixelsTest {
    @TempDir
    Path folder;

    private Path record(Backend backend, int frames, String pictures, Checks.Program program) throws Exception {
        return Checks.record(folder.resolve("program.glt"), backend, 16, 16, frames, pictures, program);
    }

    @Test
    void aFrameThatIsNeverClearedIsNoPass() throws Exception {
        Results results = Checks.asRecorded(record(new ReferenceBackend(), 1, "all", gl -> frame -> gl.glFlush()));
        assertThat(Checks.statuses(results)).containsExactly(Status.PASS, Status.INCONCLUSIVE);
        assertThat(results.headline()).startsWith("NO VERDICT");
        assertThat(new Summary(results, Optional.empty()).exitStatus()).isEqualTo(Summary.NO_VERDICT);
        assertThat(results.run().program().pixels().judged()).isZero();
    }

    @Test
    void theShareCountsDrawnPixelsApartFromTheBackground() throws Exception {
        Results results =
                Checks.asRecorded(record(new ReferenceBackend(), 1, "all", gl -> frame -> Checks.drawQuad(gl)));
        assertThat(results.run().program().pixels()).isEqualTo(new PixelShare(256, 256, 64, 64));
    }

    @Test
    void anUndefinedMatrixIsUnknownUntilItIsPopped() throws Exception {
        Path file = record(new ReferenceBackend(), 3, "all", gl -> frame -> {
            gl.glPushMatrix();
            gl.glTranslatef(frame == 1 ? Float.NaN : 0, 0, 0);
            Checks.drawQuad(gl);
            gl.glPopMatrix();
        });
        assertThat(Checks.statuses(Checks.asRecorded(file)))
                .containsExactly(Status.PASS, Status.PASS, Status.INCONCLUSIVE, Status.PASS);
    }

    @Test
    void aTextureWithAParameterThatWasWronglyAcceptedHidesOnlyWhatItCovers() throws Exception {
        Backend lenient = Checks.altering("glTexParameteri", (gl, arguments) -> gl.glDisable(GL_TEXTURE_2D));
        Path file = record(lenient, 2, "all", gl -> frame -> {
            Checks.upload(gl, 1);
            gl.glEnable(GL_TEXTURE_2D);
            if (frame == 1) {
                gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_LINEAR);
            }
            Checks.drawQuad(gl);
        });
        Results results = Checks.asRecorded(file);
        assertThat(Checks.statuses(results)).containsExactly(Status.FAIL, Status.PASS, Status.INCONCLUSIVE);
        assertThat(results.run().program().failures()).isOne();
        assertThat(results.run().program().pixels().judged()).isStrictlyBetween(256L, 256L + 192 + 1);
    }

    @Test
    void aTextureThatIsUploadedPastTheRecorderIsNoFailure() throws Exception {
        Backend uploading = Checks.altering("glFlush", (gl, arguments) -> Checks.upload(gl, 1));
        Path file = record(uploading, 2, "all", gl -> frame -> {
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glEnable(GL_TEXTURE_2D);
            if (frame == 0) {
                gl.glFlush();
            } else {
                Checks.upload(gl, 1);
            }
            Checks.drawQuad(gl);
        });
        Results results = Checks.asRecorded(file);
        assertThat(Checks.statuses(results)).containsExactly(Status.PASS, Status.INCONCLUSIVE, Status.PASS);
        assertThat(results.run().program().unjudged())
                .singleElement()
                .asString()
                .contains("GLUtils");
    }

    @Test
    void drawsThatAreRefusedOrHaveNoVerticesAreFollowedUnderAnUnknownTexture() throws Exception {
        Path file = record(new ReferenceBackend(), 1, "all", gl -> frame -> {
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glEnable(GL_TEXTURE_2D);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            Checks.drawQuad(gl);
            gl.glDrawArrays(GL_LINEAR, 0, 4);
        });
        assertThat(Checks.statuses(Checks.asRecorded(file))).containsExactly(Status.PASS, Status.INCONCLUSIVE);
    }

    @Test
    void aPaletteMatrixThatIsLoadedFromAnUnknownOneIsUnknown() throws Exception {
        Path file = record(new ReferenceBackend(), 1, "all", gl -> frame -> {
            gl.glScalef(Float.NaN, 1, 1);
            gl.glLoadPaletteFromModelViewMatrixOES();
            gl.glLoadIdentity();
            gl.glEnable(GL_MATRIX_PALETTE_OES);
            Checks.drawQuad(gl);
        });
        assertThat(Checks.asRecorded(file).cases().get(1).note()).contains("program.unknown-state");
    }

    @Test
    void aBindingThatWasWronglyAcceptedEndsAllJudging() throws Exception {
        Path file = record(
                Checks.altering("glMatrixMode", (gl, arguments) -> gl.glScalef(2, 2, 2)), 3, "all", gl -> frame -> {
                    if (frame == 1) {
                        gl.glMatrixMode(GL_LIGHT0);
                    }
                    Checks.drawQuad(gl);
                });
        Results results = Checks.asRecorded(file);
        assertThat(Checks.statuses(results))
                .containsExactly(Status.FAIL, Status.PASS, Status.INCONCLUSIVE, Status.INCONCLUSIVE);
        assertThat(results.run().program().unjudged())
                .singleElement()
                .asString()
                .contains("glMatrixMode", "nothing more");
    }

    @Test
    void framesWithoutPicturesAreDrawnWhereALaterOneBuildsOnThem() throws Exception {
        Path file = folder.resolve("trail.glt");
        GlRecorder recorder = Recordings.toFile(file.toFile(), "5");
        try (Backend.Context context = new ReferenceBackend().open(new Surface(16, 16, 8, 8, 8, 8, 16, 8, 0))) {
            Gles gl = (Gles) recorder.wrap(context.gl(), 16, 16);
            Checks.drawQuad(gl);
            for (int frame = 0; frame < 5; frame++) {
                gl.glTranslatef(0.125f, 0, 0);
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
                recorder.endFrame(false);
            }
            recorder.close();
        }
        assertThat(Checks.asRecorded(file).run().program().pixels()).isEqualTo(new PixelShare(256, 256, 96, 96));
    }

    @Test
    void texturesOfFourBitsAreNoFailureOfARecordingAndPassAReplay() throws Exception {
        Backend shallow = Checks.altering("glTexImage2D", (gl, arguments) -> {
            ByteBuffer texels = ByteBuffer.wrap(MemoryState.of(arguments[8]).content());
            IntStream.range(0, texels.capacity())
                    .forEach(i -> texels.put(i, (byte) (17 * Math.round((texels.get(i) & 0xFF) / 17f))));
            gl.glTexImage2D(
                    GL_TEXTURE_2D,
                    (int) arguments[1],
                    (int) arguments[2],
                    (int) arguments[3],
                    (int) arguments[4],
                    0,
                    (int) arguments[6],
                    (int) arguments[7],
                    texels);
        });
        Path file = record(shallow, 1, "all", gl -> frame -> {
            gl.glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_RGBA,
                    1,
                    1,
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    ScriptBuilder.bytes(42, 42, 42, 255));
            gl.glEnable(GL_TEXTURE_2D);
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            gl.glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, 4);
            Checks.drawQuad(gl);
        });
        assertThat(Checks.statuses(Checks.asRecorded(file))).containsExactly(Status.PASS, Status.INCONCLUSIVE);
        assertThat(Checks.replayed(file, shallow, 1, 1, 1).bugs()).isEmpty();
    }
}
