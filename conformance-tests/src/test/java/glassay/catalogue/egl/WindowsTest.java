package glassay.catalogue.egl;

import static javax.microedition.khronos.egl.EGL10.EGL_PBUFFER_BIT;
import static javax.microedition.khronos.egl.EGL10.EGL_WINDOW_BIT;
import static javax.microedition.khronos.opengles.GL11.GL_SCISSOR_BOX;
import static javax.microedition.khronos.opengles.GL11.GL_VIEWPORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import glassay.agent.ContextSource;
import glassay.agent.EglContexts;
import glassay.agent.WindowSource;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.Catalogue;
import glassay.egl.binding.EglBinding;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.text.JavaPlatform;
import glassay.script.text.JavaText;
import glassay.script.text.ScriptText;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases about windows, and the cases about GL on a port that has only a window. */
class WindowsTest {
    /** It has pbuffers too, and a window that can be seen. */
    private static class Sound extends WindowedEgl implements WindowSource {
        Sound() {
            super(EGL_WINDOW_BIT | EGL_PBUFFER_BIT);
        }

        @Override
        public Object nativeWindow(int width, int height) {
            return NATIVE_WINDOW;
        }
    }

    /** A bootstrap class that supplies the window. */
    public static final class Bootstrap implements Runnable, BiFunction<Integer, Integer, Object> {
        @Override
        public void run() {}

        @Override
        public Object apply(Integer width, Integer height) {
            return EglBinding.NATIVE_WINDOW;
        }
    }

    @Test
    void aSoundEglPassesEveryCaseAndMeetsEveryRule() {
        Collection<Judgement> all = run(new Sound(), "egl.window.").values();
        assertThat(all).hasSize(12).allMatch(judgement -> judgement.status() == Status.PASS);
        assertThat(all.stream()
                        .flatMap(each -> each.exercised().values().stream())
                        .flatMap(Set::stream))
                .containsAll(RuleBook.all().stream()
                        .filter(rule -> rule.id().startsWith("egl.window."))
                        .toList());
    }

    @Test
    void aScriptWithAWindowCanBeReadBackAndCompiled(@TempDir Path folder) throws IOException {
        Script script = new CaseRunner(host(new Sound()))
                .run(Catalogue.all().stream()
                        .filter(each -> each.id().equals("egl.window.swap.shows"))
                        .findFirst()
                        .orElseThrow())
                .script()
                .orElseThrow();
        assertThat(ScriptParser.parse("window.gls", ScriptText.of(script))
                        .script()
                        .calls())
                .isEqualTo(script.calls());
        Path source = Files.writeString(
                folder.resolve("Reproducer.java"),
                JavaText.of(script, script.calls().size() - 1, "", JavaPlatform.values()[0]));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                source.toString()))
                .isZero();
    }

    @Test
    void withoutAWindowTheCasesAreUnsupported() {
        assertThat(run(new WindowedEgl(), "egl.window.query").values())
                .extracting(Judgement::status, Judgement::note)
                .containsExactly(tuple(Status.UNSUPPORTED, "the platform supplies no native window"));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("swap.shows", "egl.window.swap", new Sound() {
                    @Override
                    public boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
                        return true;
                    }
                }),
                Arguments.of("swap.shows", "egl.window.swap", new Sound() {
                    @Override
                    public int colorAt(int x, int y) {
                        return super.colorAt(x, SIDE - 1 - y);
                    }
                }),
                Arguments.of("swap.not-current", "egl.swap.current-surface", new Sound() {
                    @Override
                    public boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
                        return true;
                    }
                }),
                Arguments.of("second-surface", "egl.window.one-surface", new Sound() {
                    private EGLSurface last;

                    @Override
                    public EGLSurface eglCreateWindowSurface(
                            EGLDisplay display, EGLConfig config, Object window, int[] list) {
                        Optional.ofNullable(last).ifPresent(surface -> eglDestroySurface(display, surface));
                        last = super.eglCreateWindowSurface(display, config, window, list);
                        return last;
                    }
                }),
                Arguments.of("query", "egl.window.query", new Sound() {
                    @Override
                    public boolean eglQuerySurface(EGLDisplay display, EGLSurface surface, int attribute, int[] value) {
                        value[0] = 0;
                        return super.eglQuerySurface(display, surface, attribute, value);
                    }
                }),
                Arguments.of("first-viewport", "egl.current.first-viewport", new Sound() {
                    @Override
                    public boolean eglQuerySurface(EGLDisplay display, EGLSurface surface, int attribute, int[] value) {
                        boolean known = super.eglQuerySurface(display, surface, attribute, value);
                        value[0] /= 2;
                        return known;
                    }
                }));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultFailsItsRule(String name, String rule, Sound egl) {
        Judgement judgement = run(egl, "egl.window." + name).get("egl.window." + name);
        assertThat(judgement.status()).isEqualTo(Status.FAIL);
        assertThat(judgement.faults().get(0).rule().id()).isEqualTo(rule);
    }

    @Test
    void aLargerWindowStandsForTheSurfaceAndASmallerOneIsRefused() throws Throwable {
        ContextSource contexts = new EglContexts(JavaSePlatform.INSTANCE, new Sound(), "");
        assertThatThrownBy(() -> contexts.open(new int[] {65, 8, 8, 8, 8, 8, 0, 0, 0}))
                .hasMessage("the window has 64 x 64 pixels, and 65 x 8 are needed");
        Gles gl = (Gles) contexts.open(new int[] {16, 8, 8, 8, 8, 8, 0, 0, 0}).gl();
        for (int box : List.of(GL_VIEWPORT, GL_SCISSOR_BOX)) {
            int[] values = new int[4];
            gl.glGetIntegerv(box, values, 0);
            assertThat(values).containsExactly(0, 0, 16, 8);
        }
    }

    /** It lists configs for pbuffers, but cannot make one. */
    public static final class WithStubbedPbuffers extends WindowedEgl {
        public WithStubbedPbuffers() {
            super(EGL_WINDOW_BIT | EGL_PBUFFER_BIT);
        }

        @Override
        public EGLSurface eglCreatePbufferSurface(EGLDisplay display, EGLConfig config, int[] attributes) {
            throw new UnsupportedOperationException("not yet");
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {WindowedEgl.class, WithStubbedPbuffers.class})
    @Tag("slow")
    void aPortWithoutPbuffersIsCertifiedOnTheWindowOfItsBootstrapClass(Class<?> port, @TempDir Path folder)
            throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(EGL.class.getName()), port.getName());
        BackendOptions options = new BackendOptions(
                "jsr239",
                List.of(
                        folder.toString(),
                        Path.of(URI.create(port.getProtectionDomain()
                                        .getCodeSource()
                                        .getLocation()
                                        .toString()))
                                .toString()),
                List.of("-D" + BackendOptions.BOOTSTRAP_PROPERTY + "=" + Bootstrap.class.getName()),
                BackendOptions.DEFAULT_TIMEOUT);
        try (Host host = new Supervisor(options)) {
            assertThat(run(host, "picture.tests.scissor").values())
                    .extracting(Judgement::status)
                    .containsOnly(Status.PASS);
        }
    }

    private static Map<String, Judgement> run(Object egl, String prefix) {
        return run(host(egl), prefix);
    }

    private static Host host(Object egl) {
        return new LocalHost(new Backend() {
            @Override
            public Context open(Surface surface) {
                return new ReferenceBackend().open(surface);
            }

            @Override
            public Optional<Object> egl() {
                return Optional.of(egl);
            }
        });
    }

    private static Map<String, Judgement> run(Host host, String prefix) {
        CaseRunner runner = new CaseRunner(host);
        return Catalogue.all().stream()
                .filter(each -> each.id().startsWith(prefix))
                .collect(Collectors.toMap(Case::id, each -> runner.run(each).judgement()));
    }
}
