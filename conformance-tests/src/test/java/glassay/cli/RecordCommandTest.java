package glassay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.script.trace.Event;
import glassay.script.trace.Trace;
import glassay.script.trace.Traces;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code glassay record}, mostly on a Java 8 program with a small copy of the API of its own. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordCommandTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String CLASSPATH = System.getProperty("java.class.path");
    private static final String IMPORTS =
            "import javax.microedition.khronos.egl.*; import javax.microedition.khronos.opengles.*;";
    private static final String GL = "package javax.microedition.khronos.opengles;";
    private static final String EGL = "package javax.microedition.khronos.egl;" + IMPORTS;
    private static final Map<String, String> SOURCES = Map.of(
            "GL", GL + "public interface GL {}",
            "GL10",
                    GL
                            + "public interface GL10 extends GL { int GL_FOG = 7; void glEnable(int cap); void glFinish(); }",
            "EGL", EGL + "public interface EGL {}",
            "EGL10",
                    EGL
                            + "public interface EGL10 extends EGL { EGLContext eglGetCurrentContext(); boolean eglMakeCurrent("
                            + "EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context); }",
            "EGLDisplay", EGL + "public abstract class EGLDisplay {}",
            "EGLSurface", EGL + "public abstract class EGLSurface {}",
            "EGLContext", EGL + """
                    public abstract class EGLContext {
                        static final long WIDE_CONSTANT = 1L << 40;
                        public static synchronized EGL getEGL() { return new Port(); }
                        public abstract GL getGL();
                    }
                    class Port extends EGLContext implements EGL10 {
                        public GL getGL() {
                            return new GL10() {
                                public void glEnable(int cap) {}
                                public void glFinish() { Runtime.getRuntime().halt(134); }
                            };
                        }
                        public EGLContext eglGetCurrentContext() { return (Port) getEGL(); }
                        public boolean eglMakeCurrent(EGLDisplay d, EGLSurface s, EGLSurface r, EGLContext c) { return c instanceof Port; }
                    }""",
            "Game", IMPORTS + """
                    public class Game {
                        public static void main(String[] arguments) throws Exception {
                            EGL10 egl = (EGL10) EGLContext.getEGL();
                            EGLContext context = egl.eglGetCurrentContext();
                            System.out.print(egl.eglMakeCurrent(null, null, null, context) + " " + (char) System.in.read());
                            GL10 gl = (GL10) context.getGL();
                            gl.glEnable(GL10.GL_FOG);
                            if (arguments.length > 0) gl.glFinish();
                            System.exit(3);
                        }
                    }""",
            "Launcher", """
                    public class Launcher {
                        public static void main(String[] arguments) throws Exception {
                            new java.net.URLClassLoader(new java.net.URL[] {new java.io.File(arguments[0]).toURI().toURL()})
                                    .loadClass("Game").getMethod("main", String[].class).invoke(null, (Object) arguments);
                        }
                    }""");

    @TempDir
    static Path program;

    @TempDir
    Path folder;

    private record Run(int status, String out, String err) {}

    @BeforeAll
    static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-Xlint:-options",
                "--release",
                "8",
                "-cp",
                program.resolve("none").toString(),
                "-d",
                program.toString()));
        for (Map.Entry<String, String> source : SOURCES.entrySet()) {
            arguments.add(Files.writeString(program.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    @Test
    void inputOutputAndStatusPassThroughAndTokensGetKhronossNumbers() throws Exception {
        Run run = record(JAVA, "-cp", program.toString(), "Game");

        assertThat(run).extracting(Run::status, Run::out).as(run.err()).containsExactly(3, "true y");
        Event.Made last = last(Event.Made.class, events(false));
        assertThat(last.call().word(0)).isEqualTo(0x0B60);
        assertThat(last.site()).isEqualTo("Game.main(Game.java:7)");
    }

    @Test
    void aCrashInAClassLoaderOfTheProgramsOwnLeavesTheCallThatDidNotReturn() throws Exception {
        Files.copy(program.resolve("Launcher.class"), folder.resolve("Launcher.class"));
        Run run = record(JAVA, "-cp", folder.toString(), "Launcher", program.toString());

        assertThat(run.status()).as(run.err()).isEqualTo(134);
        Event.Made last = last(Event.Made.class, events(true));
        assertThat(last.call().name()).isEqualTo("glFinish");
        assertThat(last.seen()).isEmpty();
    }

    @Test
    @Tag("slow")
    void theExampleIsRecordedInSourceFileModeAndThroughAScript() throws Exception {
        Run run = record(
                "env",
                JAVA,
                "-cp",
                CLASSPATH,
                "../examples/Knot.java",
                folder.resolve("knot.png").toString());

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(last(Event.Picture.class, events(false)).rgba()).hasSize(4 * 512 * 512);
    }

    @Test
    void aProgramThatUsesNoEglIsNoSuccess() throws Exception {
        Run run = record(JAVA, "--version");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Nothing was recorded");
        assertThat(folder.resolve("game.glt")).doesNotExist();
    }

    @Test
    void wrongOptionsAreRefusedBeforeTheProgramRuns() {
        Path source = program.resolve("Game.java");
        String out = folder.resolve("game.glt").toString();

        assertThat(refusal("--out", source.toString(), "java")).contains("exists, and is no recording");
        assertThat(refusal("--out", out, "no-such-program")).contains("no-such-program");
        assertThat(List.of("0", "5-3", "1-/0", "1,,2", "", "some"))
                .allSatisfy(frames -> assertThat(refusal("--out", out, "--pictures=" + frames, "java"))
                        .contains("no choice of frames"));
    }

    private static String refusal(String... arguments) {
        StringWriter err = new StringWriter();
        assertThat(Glassay.commandLine()
                        .setErr(new PrintWriter(err, true))
                        .execute(Stream.concat(Stream.of("record"), Stream.of(arguments))
                                .toArray(String[]::new)))
                .isEqualTo(2);
        return err.toString();
    }

    private Run record(String... command) throws IOException, InterruptedException {
        List<String> all =
                new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-cp", CLASSPATH, Glassay.class.getName()));
        all.addAll(List.of("record", "--out", folder.resolve("game.glt").toString(), "--"));
        all.addAll(List.of(command));
        Path err = folder.resolve("err.txt");
        Process process = new ProcessBuilder(all).redirectError(err.toFile()).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write('y');
        }
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, Files.readString(err));
    }

    private List<Event> events(boolean isCutOff) throws IOException {
        List<Event> events = new ArrayList<>();
        try (Trace trace = Traces.open(folder.resolve("game.glt"))) {
            for (Optional<Event> event = trace.next(); event.isPresent(); event = trace.next()) {
                events.add(event.get());
            }
            assertThat(trace.isCutOff()).isEqualTo(isCutOff);
        }
        return events;
    }

    private static <T> T last(Class<T> kind, List<Event> events) {
        return kind.cast(events.stream()
                .filter(kind::isInstance)
                .reduce((first, second) -> second)
                .orElseThrow());
    }
}
