package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import glassay.agent.Protocol;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real workers, without a judge. */
class SupervisorTest {
    /** The reference, in a worker that ends where the property {@code halt} says. */
    public static final class Halting implements Backend {
        @Override
        public Context open(Surface surface) {
            reach("open");
            Object reference = new ReferenceBackend().open(surface).gl();
            Object gl = Proxy.newProxyInstance(
                    Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                        reach(method.getName());
                        return method.invoke(reference, arguments);
                    });
            return Context.of(gl, () -> reach("close"));
        }

        private static void reach(String point) {
            if (point.equals(System.getProperty("halt"))) {
                System.out.println("last words");
                Runtime.getRuntime().halt(7);
            }
        }
    }

    /** Cannot be made. */
    public static final class Throwing implements Backend {
        public Throwing() {
            throw new IllegalStateException("no licence");
        }

        @Override
        public Context open(Surface surface) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void aWorkerSeesWhatThisProcessSees() {
        Script gl = script("""
                glGenTextures(2, new int[] {0, 0, 0}, 1)
                glEnable(GL_NEAREST)
                glClearColor(1f, 0f, 0.5f, 1f)
                glClear(GL_COLOR_BUFFER_BIT)
                glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[16]))
                glGetString(GL_VERSION)
                glFogfv(GL_FOG_COLOR, new float[1], 0)
                """);
        try (Host worker = new Supervisor(BackendOptions.of("reference"));
                Host local = new LocalHost(new ReferenceBackend())) {
            for (Script script : List.of(gl, script("eglGetCurrentContext(); eglWaitGL()"))) {
                assertThat(worker.replay(script)).isEqualTo(local.replay(script));
            }
            assertThat(worker.constants())
                    .isEqualTo(local.constants())
                    .containsKeys("GL10.GL_FOG", "EGL10.EGL_NONE")
                    .doesNotContainKey("bundled:");
        }
    }

    @Test
    void anotherJavaIsReachedOverLoopback() {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Script script = script("glEnable(GL_NEAREST); glGetString(GL_VERSION)");
        try (Host worker = new Supervisor(BackendOptions.of("reference").on(Optional.of(java)));
                Host local = new LocalHost(new ReferenceBackend())) {
            assertThat(worker.replay(script)).isEqualTo(local.replay(script));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open     | 0 | false | status 7 while the context was being opened
            glFinish | 1 | true  | status 7
            close    | 2 | false | status 7 while the context was being closed
            """)
    void aCrashNamesItsStepAndKeepsWhatCameBefore(String point, int observed, boolean inCall, String detail) {
        try (Host host = new Supervisor(BackendOptions.of(Halting.class.getName(), "-Dhalt=" + point))) {
            Replay replay = host.replay(script("glFlush(); glFinish()"));

            assertThat(replay.ending()).isEqualTo(Replay.Ending.CRASHED);
            assertThat(replay.observations()).hasSize(observed);
            assertThat(replay.inCall()).isEqualTo(inCall);
            assertThat(replay.detail()).endsWith(detail);
            assertThat(replay.output()).contains("last words");
        }
    }

    @Test
    void aBackendWithoutEglRefusesAScriptAboutIt() {
        Replay replay = new LocalHost(new Halting()).replay(script("eglGetError()"));

        assertThat(replay)
                .isEqualTo(new Replay(Replay.Ending.NO_CONTEXT, List.of(), false, "the backend offers no EGL", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.lang.String                               | does not implement glassay.backend.Backend
            glassay.backend.Backend                        | must be a public, concrete class
            glassay.backend.worker.SupervisorTest$Throwing | cannot start: java.lang.IllegalStateException: no licence
            jsr239                                         | holds no implementation of JSR 239
            """)
    void aBackendThatCannotBeLoadedSaysWhy(String backend, String reason) {
        try (Host host = new Supervisor(BackendOptions.of(backend))) {
            assertThatExceptionOfType(BackendException.class)
                    .isThrownBy(() -> host.replay(script("glFlush()")))
                    .withMessageContaining(reason);
        }
    }

    @Test
    void aWorkerOfAnotherVersionIsRefused(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Agent.java"), """
                package glassay.agent;
                public class Agent {
                    public static void serve(Platform platform, String backend, java.io.InputStream in, java.io.OutputStream out)
                            throws java.io.IOException {
                        new Message(Protocol.HELLO).putInt(Protocol.VERSION + 1).writeTo(out);
                        in.read();
                    }
                }
                """);
        String[] compile = {
            "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", folder.toString(), source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, compile))
                .isZero();
        BackendOptions options =
                new BackendOptions("reference", List.of(folder.toString()), List.of(), BackendOptions.DEFAULT_TIMEOUT);

        try (Host host = new Supervisor(options)) {
            assertThatExceptionOfType(BackendException.class)
                    .isThrownBy(() -> host.replay(script("glFlush()")))
                    .withMessageContaining("does not speak version " + Protocol.VERSION);
        }
    }

    @Test
    void aWorkerThatWasStartedAheadServesEitherKindOfScript() {
        try (Supervisor host = new Supervisor(BackendOptions.of("reference"))) {
            host.prepare();
            List<ProcessHandle> started = ProcessHandle.current().children().toList();

            host.replay(script("eglGetError()"));

            assertThat(ProcessHandle.current().children()).isNotEmpty().containsExactlyInAnyOrderElementsOf(started);
        }
    }

    @Test
    void aWorkerThatWasStartedAheadKeepsItsReasonToRefuse() {
        BackendOptions missing = BackendOptions.of("no.such.Backend");
        try (Supervisor ahead = new Supervisor(missing);
                Supervisor meanwhile = new Supervisor(missing)) {
            ahead.prepare();

            for (Supervisor host : List.of(meanwhile, meanwhile, ahead)) {
                assertThatExceptionOfType(BackendException.class)
                        .isThrownBy(() -> host.replay(script("glFlush()")))
                        .withMessageContaining("no.such.Backend");
            }
        }
    }

    @Test
    void aCollectorOfTheUsersChoiceReplacesTheSerialOne() {
        BackendOptions plain = BackendOptions.of("reference");

        assertThat(argumentsOfAWorker(plain)).contains("-XX:+UseSerialGC");
        assertThat(argumentsOfAWorker(BackendOptions.of("reference", "-XX:+UseParallelGC")))
                .doesNotContain("-XX:+UseSerialGC");
        assertThat(argumentsOfAWorker(plain.with(Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC"))))
                .doesNotContain("-XX:+UseSerialGC");
    }

    private static List<String> argumentsOfAWorker(BackendOptions options) {
        try (Supervisor host = new Supervisor(options)) {
            host.replay(script("glFlush()"));
            // A command line longer than a page is cut off, and then comes only as one string.
            return ProcessHandle.current()
                    .children()
                    .flatMap(worker -> Arrays.stream(
                            worker.info().commandLine().orElseThrow().split(" ")))
                    .toList();
        }
    }

    private static Script script(String text) {
        return ScriptParser.parse("a.gls", text).script();
    }
}
