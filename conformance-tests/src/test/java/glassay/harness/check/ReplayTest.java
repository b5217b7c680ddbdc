package glassay.harness.check;

import static javax.microedition.khronos.egl.EGL10.EGL_ALPHA_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_DEFAULT_DISPLAY;
import static javax.microedition.khronos.egl.EGL10.EGL_HEIGHT;
import static javax.microedition.khronos.egl.EGL10.EGL_NONE;
import static javax.microedition.khronos.egl.EGL10.EGL_NO_CONTEXT;
import static javax.microedition.khronos.egl.EGL10.EGL_NO_SURFACE;
import static javax.microedition.khronos.egl.EGL10.EGL_PBUFFER_BIT;
import static javax.microedition.khronos.egl.EGL10.EGL_SURFACE_TYPE;
import static javax.microedition.khronos.egl.EGL10.EGL_WIDTH;
import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_EXTENSIONS;
import static javax.microedition.khronos.opengles.GL10.GL_FIXED;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LESS;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_COLOR_ATTACHMENT0_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_INCR_WRAP;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.Gles;
import glassay.assurance.CommonLiteEngine;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.finding.Status;
import glassay.report.baseline.Expectation;
import glassay.report.result.CaseResult;
import glassay.report.run.ProgramReport;
import glassay.report.run.Results;
import glassay.script.Argument;
import glassay.script.Script;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    @TempDir
    Path folder;

    private static EGLConfig config(EGL11 egl, EGLDisplay display) {
        EGLConfig[] configs = new EGLConfig[1];
        egl.eglChooseConfig(
                display,
                new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_ALPHA_SIZE, 8, EGL_NONE},
                configs,
                1,
                new int[1]);
        return configs[0];
    }

    /** One context loads a texture on a thread of its own, and another draws with it. */
    private static void loadAndDraw(EGL11 egl, boolean finishes) {
        EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        egl.eglInitialize(display, null);
        EGLConfig config = config(egl, display);
        IntFunction<EGLSurface> pbuffer = side ->
                egl.eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE});
        EGLContext main = egl.eglCreateContext(display, config, EGL_NO_CONTEXT, null);
        EGLSurface screen = pbuffer.apply(16);
        egl.eglMakeCurrent(display, screen, screen, main);
        Gles gl = (Gles) main.getGL();
        int[] name = new int[1];
        gl.glGenTextures(1, name, 0);
        CompletableFuture.runAsync(() -> {
                    EGLContext loader = egl.eglCreateContext(display, config, main, null);
                    EGLSurface small = pbuffer.apply(1);
                    egl.eglMakeCurrent(display, small, small, loader);
                    Gles loading = (Gles) loader.getGL();
                    loading.glBindTexture(GL_TEXTURE_2D, name[0]);
                    Checks.upload(loading, 1);
                    if (finishes) {
                        loading.glFinish();
                    }
                    egl.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                })
                .join();
        gl.glBindTexture(GL_TEXTURE_2D, name[0]);
        gl.glEnable(GL_TEXTURE_2D);
        for (int frame = 0; frame < 2; frame++) {
            Checks.drawQuad(gl);
            egl.eglSwapBuffers(display, screen);
        }
    }

    @Test
    void contextsThatShareAreJudgedAsRecordedAndInAReplay() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("shared.glt"), egl -> loadAndDraw(egl, true));
        for (Results results :
                List.of(Checks.asRecorded(file), Checks.replayed(file, new ReferenceBackend(), 1, 9, 1))) {
            assertThat(Checks.statuses(results)).containsExactly(Status.PASS, Status.PASS, Status.PASS);
            assertThat(results.run().program().faults()).isEmpty();
            assertThat(results.run().program().pixels().drawnAndJudged()).isEqualTo(128);
        }
    }

    @Test
    void aTextureThatAnotherContextHasNotFinishedIsTheProgramsFault() throws IOException {
        Results results =
                Checks.asRecorded(Checks.recordEgl(folder.resolve("race.glt"), egl -> loadAndDraw(egl, false)));
        assertThat(results.run().program().faults())
                .extracting(ProgramReport.Fault::rule)
                .containsExactly("egl.share.unfinished");
        assertThat(results.bugs()).isEmpty();
    }

    /** A program's display, with its config. */
    private record Display(EGL11 egl, EGLDisplay display, EGLConfig config) {
        static Display of(EGL11 egl) {
            EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
            egl.eglInitialize(display, null);
            return new Display(egl, display, ReplayTest.config(egl, display));
        }

        EGLSurface pbuffer() {
            return egl.eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, 16, EGL_HEIGHT, 16, EGL_NONE});
        }

        EGLContext context(EGLContext sharer) {
            return egl.eglCreateContext(display, config, sharer, null);
        }

        Gles use(EGLContext context, EGLSurface surface) {
            egl.eglMakeCurrent(display, surface, surface, context);
            return (Gles) context.getGL();
        }
    }

    @Test
    void objectsOutliveALoaderThatEndsBeforeItsSharerIsFirstCurrent() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("loader.glt"), egl -> {
            Display display = Display.of(egl);
            EGLContext loader = display.context(EGL_NO_CONTEXT);
            EGLContext main = display.context(loader);
            EGLSurface screen = display.pbuffer();
            Gles gl = display.use(loader, screen);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            Checks.upload(gl, 1);
            gl.glFinish();
            egl.eglMakeCurrent(display.display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            egl.eglDestroyContext(display.display, loader);
            gl = display.use(main, screen);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glEnable(GL_TEXTURE_2D);
            Checks.drawQuad(gl);
            egl.eglSwapBuffers(display.display, screen);
        });
        assertThat(Checks.statuses(Checks.asRecorded(file))).containsExactly(Status.PASS, Status.PASS);
        assertThat(Checks.statuses(Checks.replayed(file, new ReferenceBackend(), 1, 9, 1)))
                .containsExactly(Status.PASS, Status.PASS);
    }

    @Test
    void twoSurfacesThatAreDrawnBeforeEitherIsSwappedBothGetAPicture() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("two.glt"), egl -> {
            Display display = Display.of(egl);
            EGLContext context = display.context(EGL_NO_CONTEXT);
            List<EGLSurface> surfaces = List.of(display.pbuffer(), display.pbuffer());
            for (int round = 0; round < 2; round++) {
                surfaces.forEach(surface -> Checks.drawQuad(display.use(context, surface)));
                for (EGLSurface surface : surfaces) {
                    display.use(context, surface);
                    egl.eglSwapBuffers(display.display, surface);
                }
            }
        });
        assertThat(Checks.replayed(file, new ReferenceBackend(), 1, 99, 1)
                        .run()
                        .program()
                        .pictures())
                .isEqualTo(4);
    }

    @Test
    void whatALostContextDrawsIsUnknownToAnotherOnTheSameSurface() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("lost.glt"), egl -> {
            Display display = Display.of(egl);
            EGLContext sound = display.context(EGL_NO_CONTEXT);
            EGLSurface screen = display.pbuffer();
            display.use(sound, screen).glClear(GL_COLOR_BUFFER_BIT);
            egl.eglSwapBuffers(display.display, screen);
            display.use(sound, screen).glClear(GL_COLOR_BUFFER_BIT);
            Gles gl = display.use(display.context(EGL_NO_CONTEXT), screen);
            gl.glDeleteTextures(1, ByteBuffer.allocateDirect(Integer.BYTES).asIntBuffer());
            Checks.drawQuad(gl);
            display.use(sound, screen);
            egl.eglSwapBuffers(display.display, screen);
        });
        assertThat(Checks.statuses(Checks.asRecorded(file)))
                .containsExactly(Status.INCONCLUSIVE, Status.PASS, Status.INCONCLUSIVE);
    }

    @Test
    void aReplayFinishesWhereTheProgramWaitedForGl() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("wait.glt"), egl -> {
            Display display = Display.of(egl);
            Checks.upload(display.use(display.context(EGL_NO_CONTEXT), display.pbuffer()), 1);
            egl.eglWaitGL();
        });
        AtomicInteger finishes = new AtomicInteger();
        Backend counting = Checks.altering("glFinish", (gl, arguments) -> finishes.incrementAndGet());
        Checks.replayed(file, counting, 1, 1, 0);
        assertThat(finishes).hasValue(1);
    }

    private Path record(Backend backend, Checks.Program program) throws Exception {
        return Checks.record(folder.resolve("program.glt"), backend, 16, 16, 2, "all", program);
    }

    @Test
    void aPictureDoesNotBringBackAFramebufferThatWasDeletedWhileBound() throws Exception {
        Path file = record(new ReferenceBackend(), gl -> frame -> {
            int[] name = new int[1];
            Checks.drawQuad(gl);
            gl.glGenFramebuffersOES(1, name, 0);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, name[0]);
            gl.glDeleteFramebuffersOES(1, name, 0);
        });
        assertThat(Checks.statuses(Checks.replayed(file, new ReferenceBackend(), 1, 2, 1)))
                .containsOnly(Status.PASS);
    }

    @Test
    void aBackendWithoutAnExtensionThatTheProgramWasToldOfIsNoFaultOfTheProgram() throws Exception {
        Path file = record(new ReferenceBackend(), gl -> frame -> {
            gl.glGetString(GL_EXTENSIONS);
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR_WRAP);
            gl.glLineWidth(-1);
            Checks.drawQuad(gl);
        });
        Results results = Checks.replayed(file, new ReferenceBackend(Set.of()), 1, 2, 1);
        assertThat(results.run().program().faults())
                .extracting(fault -> fault.kind() + " " + fault.call())
                .containsExactly("error glLineWidth(-1)", "disputed glStencilOp(GL_KEEP, GL_KEEP, GL_INCR_WRAP)");
        assertThat(results.bugs()).isEmpty();
    }

    @Test
    void aProgramOfFloatsGivesNoVerdictOnCommonLite() throws Exception {
        Backend lite = new ReferenceBackend(
                Extension.IMPLEMENTED, surface -> new CommonLiteEngine(surface, CommonLiteEngine.VERSION, 16));
        Path file = record(new ReferenceBackend(), gl -> frame -> Checks.drawQuad(gl));
        assertThat(Checks.statuses(Checks.replayed(file, lite, 1, 2, 1))).containsOnly(Status.INCONCLUSIVE);
    }

    @Test
    void aWrongPictureOfSeveralContextsIsReducedToAScriptWithoutEgl() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("shared.glt"), egl -> loadAndDraw(egl, true));
        Results results = Checks.replayed(file, Checks.alteringWithEgl("glDrawArrays", (gl, arguments) -> {}), 1, 1, 1);

        assertThat(results.bugs()).singleElement().satisfies(bug -> {
            assertThat(bug.methods()).containsExactly("glDrawArrays");
            assertThat(Checks.folderOf(file).resolve(bug.reproducer()))
                    .content(StandardCharsets.UTF_8)
                    .contains("glDrawArrays")
                    .doesNotContain("eglMakeCurrent");
        });
    }

    @Test
    void callsOfEglAfterTheLastSwapAreInTheLastFrame() throws IOException {
        Path file = Checks.recordEgl(folder.resolve("end.glt"), egl -> {
            loadAndDraw(egl, true);
            egl.eglTerminate(EGL11.EGL_NO_DISPLAY);
        });

        for (Results results :
                List.of(Checks.asRecorded(file), Checks.replayed(file, new ReferenceBackend(), 1, 2, 1))) {
            assertThat(results.run().program().frames()).isEqualTo(2);
            assertThat(results.run().program().unjudged())
                    .singleElement()
                    .extracting(call -> call.first().frame())
                    .isEqualTo(2);
        }
    }

    @Test
    void aLongProgramOfShortLivedTexturesNeedsFewNamesAndKeepsThemApart() throws Exception {
        int textures = 3000;
        Path file = Checks.record(
                folder.resolve("names.glt"), new ReferenceBackend(), 16, 16, textures, "none", gl -> frame -> {
                    int[] name = new int[1];
                    gl.glGenTextures(1, name, 0);
                    gl.glBindTexture(GL_TEXTURE_2D, name[0]);
                    gl.glIsTexture(name[0]);
                    // The first is kept, so its name must not go to another.
                    gl.glDeleteTextures(Math.min(frame, 1), name, 0);
                    gl.glIsTexture(1);
                });
        Set<String> names = new HashSet<>();
        List<Argument> asked = new ArrayList<>();
        Host host = new ForwardingHost(new LocalHost(new ReferenceBackend())) {
            @Override
            public Replay replay(Script script) {
                script.calls().forEach(call -> names.addAll(call.defined()));
                script.calls().stream()
                        .filter(call -> call.is(Command.IS_TEXTURE))
                        .forEach(call -> asked.add(call.arguments().get(0)));
                return super.replay(script);
            }
        };

        assertThat(Checks.statuses(Checks.check(file, new CheckOptions.Backend("port", host, true), 1, textures, 0)))
                .containsExactly(Status.PASS);
        assertThat(names).hasSizeLessThan(textures / 2);
        assertThat(Collections.frequency(asked, new Argument.Name("texture1"))).isEqualTo(textures + 1);
    }

    @Test
    void aKnownCauseThatSpreadsToAnotherTokenIsLarger() throws Exception {
        Path file = record(new ReferenceBackend(), gl -> frame -> {
            gl.glDepthFunc(GL_LESS);
            gl.glDepthFunc(GL_ALWAYS);
        });
        Results results =
                Checks.replayed(file, Checks.altering("glDepthFunc", (gl, arguments) -> gl.glDisable(0)), 1, 2, 0);
        assertThat(Expectation.of(results.cases().get(0)))
                .singleElement()
                .asString()
                .endsWith("glDepthFunc calls=4");
    }

    @Test
    void theFirstWrongDrawOfARecordingIsNotConfusedByATextureThatIsRenderedTo() throws Exception {
        Backend blind = Checks.altering("glDrawElements", (gl, arguments) -> {});
        Path file = record(blind, gl -> frame -> {
            Checks.drawQuad(gl);
            gl.glColor4f(1, 0, 0, 1);
            gl.glDrawElements(GL_TRIANGLE_STRIP, 4, GL_UNSIGNED_SHORT, ScriptBuilder.shorts(0, 1, 2, 3));
            gl.glColor4f(1, 1, 1, 1);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            Checks.upload(gl, 16);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1, 0);
            Checks.drawQuad(gl);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
        });
        assertThat(Checks.asRecorded(file).cases().get(1).note()).startsWith("The first wrong draw is glDrawElements");
    }

    @Test
    void objectsKeepTheirIdentityWhereAnotherImplementationNumbersThemOtherwise() throws Exception {
        Backend sparse = Checks.altering("glGenTextures", (gl, arguments) -> {
            gl.glGenTextures(7, new int[7], 0);
            gl.glGenTextures((int) arguments[0], (int[]) arguments[1], (int) arguments[2]);
        });
        Path file =
                Checks.record(folder.resolve("game.glt"), sparse, 24, 32, 2, "none", gl -> new Game(gl, 24, 32)::draw);
        List<Object> bound = new ArrayList<>();
        Backend watched = Checks.altering("glBindTexture", (gl, arguments) -> {
            bound.add(arguments[1]);
            gl.glBindTexture((int) arguments[0], (int) arguments[1]);
        });
        assertThat(Checks.replayed(file, watched, 1, 2, 1).bugs()).isEmpty();
        assertThat(bound.subList(bound.size() - 4, bound.size())).containsExactly(1, 2, 3, 5);
    }

    @Test
    void aProgramOfManyPartsAndNewBuffersKeepsItsState() throws Exception {
        Path file =
                Checks.record(folder.resolve("long.glt"), new ReferenceBackend(), 16, 16, 2000, "none", gl -> frame -> {
                    if (frame == 0) {
                        gl.glEnableClientState(GL_COLOR_ARRAY);
                        gl.glColorPointer(
                                4,
                                GL_FIXED,
                                0,
                                ScriptBuilder.direct(IntStream.generate(() -> 0x8000)
                                        .limit(16)
                                        .toArray()));
                    }
                    Checks.drawQuad(gl);
                });
        Results results = Checks.replayed(file, new ReferenceBackend(), 1999, 2000, 1);
        assertThat(results.cases())
                .extracting(CaseResult::id)
                .containsExactly("long-glt.calls", "long-glt.frame.1999", "long-glt.frame.2000");
        assertThat(Checks.statuses(results)).containsOnly(Status.PASS);
        assertThat(results.run().program().pixels().drawnAndJudged()).isEqualTo(128);
    }

    @Test
    void theFirstWrongDrawIsNamedWithAndWithoutABackend() throws Exception {
        Backend blind = Checks.altering("glDrawElements", (gl, arguments) -> {});
        Path file = Checks.record(folder.resolve("game.glt"), blind, 48, 64, 3, "3", gl -> new Game(gl, 48, 64)::draw);
        for (Results results : List.of(Checks.asRecorded(file), Checks.replayed(file, blind, 3, 3, 1))) {
            assertThat(results.bugs())
                    .singleElement()
                    .extracting(bug -> bug.example().result().note())
                    .asString()
                    .startsWith(
                            "The first wrong draw is glDrawElements(GL_TRIANGLES, 288, GL_UNSIGNED_SHORT, 0) in frame 3");
        }
    }

    @Test
    void aWrongCallLateInAProgramIsCountedAndReducedToItself() throws Exception {
        Backend refusing = Checks.altering("glTexSubImage2D", (gl, arguments) -> gl.glEnable(0));
        Path file = Checks.record(
                folder.resolve("game.glt"), new ReferenceBackend(), 8, 8, 21, "none", gl -> new Game(gl, 8, 8)::draw);
        Results results = Checks.replayed(file, refusing, 7, 21, 0);
        assertThat(results.bugs()).singleElement().satisfies(bug -> {
            assertThat(bug.methods()).containsExactly("glTexSubImage2D");
            assertThat(bug.example().result().note()).contains("3 times, first in frame 11");
            assertThat(bug.example().finding().minimal().calls()).isEqualTo(2);
        });
    }
}
