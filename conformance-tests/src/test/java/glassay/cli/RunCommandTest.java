package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.generated.GeneratedCases;
import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.raster.pixel.Rgba;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class RunCommandTest {
    private static final String FAULTY = Faulty.class.getName();

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    /** The reference, but for the method that the environment or a property names: it drops those calls, and ends on {@code glFlush}. */
    public static final class Faulty implements Backend {
        @Override
        public Context open(Surface surface) {
            Context inner = new ReferenceBackend().open(surface);
            return new AlteredContext(
                    inner,
                    Proxy.newProxyInstance(
                            Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                                if (!method.getName().equals(System.getProperty("dropped", System.getenv("DROPPED")))) {
                                    return Proxy.getInvocationHandler(inner.gl())
                                            .invoke(proxy, method, arguments);
                                } else if (method.getName().equals("glFlush")) {
                                    System.out.println("last words \u001B[2J");
                                    Runtime.getRuntime().halt(7);
                                }
                                return null;
                            }));
        }
    }

    @Test
    void withoutABackendEachCallGetsItsOutcomesRulesAndSections() throws IOException {
        assertThat(run("""
                \uFEFFglBindRenderbufferOES(GL_RENDERBUFFER_OES, 7)\r
                glRenderbufferStorageOES(0, GL_RGBA4, -1, 8)
                glGenFramebuffersOES(1, (int[]) null, 0) -> IllegalArgumentException
                glGetIntegerv(GL_RENDERBUFFER_BINDING_OES, new int[1], 0) -> {7}
                """)).isZero();

        assertThat(squeezed())
                .containsSubsequence(
                        "a.gls:2: glRenderbufferStorageOES(0, GL_RGBA4, -1, 8)",
                        "allowed GL_INVALID_VALUE [error.negative-size,",
                        "§2.5]",
                        "allowed GL_INVALID_ENUM [renderbuffer.target, EXT_framebuffer_object §4.4.2.1]",
                        "a.gls:3:",
                        "allowed IllegalArgumentException",
                        "[binding.null,",
                        "a.gls:4:",
                        "allowed {7}",
                        "expected {7}",
                        "reference ok {7}",
                        "The target is GL_RENDERBUFFER_OES.",
                        "): pass");
    }

    @Test
    void aBrokenExpectationFails() throws IOException {
        assertThat(run("glFinish()\n\nglIsEnabled(GL_DITHER) -> false")).isEqualTo(1);

        assertThat(squeezed()).contains("reference FAIL true", "fail: the expectation on line 3");
    }

    @Test
    void aScriptAboutEglIsJudgedWithItsGlCalls() throws IOException {
        assertThat(glassay("list", "--script", "--include", "egl.thread*")).isZero();
        String first = out.toString().split("\\R\\R", 2)[0];

        assertThat(run(first + "\neglQueryString(display1, 0) -> EGL_BAD_PARAMETER"))
                .isZero();

        assertThat(squeezed())
                .contains(
                        "allowed failure with EGL_BAD_PARAMETER [egl.",
                        "allowed a GL10",
                        "allowed no error [clear.mask,")
                .doesNotContain("no verdict");
    }

    @Test
    void everyReadWithoutAVerdictSaysSoInItsRow() throws IOException {
        String read = "glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))\n";
        String unwritten = "reference ? pixel (0, 0) as (0, 0, 0, 0) (no verdict)";

        assertThat(run(read + read + "glClear(GL_COLOR_BUFFER_BIT)\n" + read)).isZero();

        assertThat(squeezed())
                .containsSubsequence(
                        "a.gls:1:",
                        unwritten,
                        "a.gls:2:",
                        unwritten,
                        "the picture of the call on line 2 proves too little",
                        "a.gls:4:",
                        "reference ok pixel (0, 0)",
                        "): inconclusive",
                        "the picture of the call on line 1 proves too little");
    }

    /** The backend ignores the normal, as if it had normalised it (ES 1.1 §2.10.3). */
    @Test
    void anExcusedReadHasNoVerdictThoughLaterCallsDo() throws IOException {
        String script = """
                glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_RESCALE_NORMAL); glScalef(2, 2, 2)
                glNormal3f(0, 0, 0.25f); glEnableClientState(GL_VERTEX_ARRAY)
                glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {-1, -1, 3, -1, -1, 3}))
                glDrawArrays(GL_TRIANGLES, 0, 3)
                glReadPixels(1, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))
                glIsEnabled(GL_LIGHTING)
                """;

        assertThat(run(script, "--backend=" + FAULTY, "--env=DROPPED=glNormal3f", "--out=" + folder))
                .isZero();

        assertThat(squeezed())
                .containsSubsequence("a.gls:5:", " ? pixel (1, 1)", "(no verdict)", "a.gls:6:", " ok true")
                .contains("): inconclusive", "line 5 (draw.rescaling)");
    }

    @Test
    void backendsStandSideBySideEachWithItsOwnOptions() throws IOException {
        Path pictures = folder.resolve("pictures");

        int status = run(
                """
                glClearColor(1, 0, 0, 1); glClear(GL_COLOR_BUFFER_BIT)
                glReadPixels(0, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[8]))
                glFlush()
                glFinish()
                """,
                "--env",
                "DROPPED=glFlush",
                "--backend",
                FAULTY,
                "--out",
                pictures.toString(),
                "--env=DROPPED=glClear",
                "--backend",
                FAULTY);

        assertThat(status).isEqualTo(1);
        assertThat(squeezed())
                .containsSubsequence(
                        "a.gls:2:",
                        "glassay-1 FAIL pixel (0, 0) as (0, 0, 0, 0)",
                        "breaks picture.plain-clear",
                        "glassay-2 ok pixel (0, 0) as (255, 0, 0, 255)",
                        "a.gls:3:",
                        "glassay-1 ok no error",
                        "glassay-2 FAIL",
                        "breaks process.survives",
                        "a.gls:4:",
                        "glassay-2 - not reached",
                        "fail: picture.plain-clear on line 2",
                        "crash: process.survives on line 3",
                        "last words \\u001B[2J");
        assertThat(ImageFiles.read(pictures.resolve("a.line2.glassay-1.observed.png"), Plane.Kind.COLOR)
                        .values())
                .containsOnly(Rgba.of(0, 0, 0, 255));
        assertThat(ImageFiles.read(pictures.resolve("a.line2.glassay-2.observed.png"), Plane.Kind.COLOR)
                        .values())
                .containsOnly(Rgba.of(255, 0, 0, 255));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            glEnable(GL_BLEMD) | --images=exact                      | a.gls:1:10: There is no constant or name 'GL_BLEMD'. Did you mean GL_BLEND
            // nothing         | --images=exact                      | a.gls makes no call
            glFlush()          | --egl-library x                     | Add --backend NAME
            glFlush()          | --backend                           | --backend needs a name
            glFlush()          | --backend reference --egl-library x | --egl-library has no effect on the backend reference
            glFlush()          | --backend reference --env A         | After --backend reference
            glFlush()          | --backend lwgl                      | Unknown backend 'lwgl'
            """)
    void wrongUsageNamesItsCause(String script, String options, String message) throws IOException {
        assertThat(run(script, options.split(" "))).isEqualTo(2);

        assertThat(err + "" + out).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aFileThatCannotBeReadIsWrongUsage() {
        assertThat(glassay("run", folder.resolve("none.gls").toString())).isEqualTo(2);
        assertThat(glassay("run", folder.toString())).isEqualTo(2);

        assertThat(err.toString()).contains("none.gls: there is no such file", "it is a folder");
    }

    @Test
    void listPrintsAGeneratedCaseByItsSeedAndSaysWhyACaseHasNoScript() {
        String id = GeneratedCases.fuzz(1).next().id();
        List<String> texts = Stream.of("1", "1", "2")
                .map(seed -> {
                    assertThat(glassay("list", "--script", "--seed", seed, "--include", id))
                            .isZero();
                    return out.toString();
                })
                .toList();

        assertThat(texts.get(0)).startsWith("// " + id).isEqualTo(texts.get(1)).isNotEqualTo(texts.get(2));
        assertThat(glassay("list", "--script", "--include", "*.interfaces")).isEqualTo(2);
        assertThat(err.toString()).contains("makes no calls of its own");
    }

    @Test
    void aReproducerOfAnotherSeedIsJudgedAsItsCaseJudgesIt() throws IOException {
        String id = "generated.scene.depth-range.000";
        String backend = "--backend=" + Faulty.class.getName();
        String fault = "--jvm-arg=-Ddropped=glDepthRangef";
        assertThat(glassay("certify", backend, fault, "--seed=7", "--include=" + id, "--out=" + folder))
                .isEqualTo(1);
        String rule = ResultsFile.read(folder.resolve(ResultsFile.NAME))
                .cases()
                .get(0)
                .findings()
                .get(0)
                .rule();
        String script = Files.readString(folder.resolve("reproducers/" + id + ".minimal.gls"));
        String pictures = "--out=" + folder.resolve("run");

        assertThat(run(script, backend, fault, pictures)).isEqualTo(1);
        assertThat(out.toString()).contains(rule, "judged as the case " + id);
        assertThat(run(script.replace(", seed 7", ", seed 8"), backend, fault, pictures))
                .isEqualTo(1);
        assertThat(out.toString()).doesNotContain("judged as the case");
    }

    private String squeezed() {
        return out.toString().replaceAll(" +", " ");
    }

    private int run(String script, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("a.gls"), script);
        return glassay(Stream.concat(Stream.of("run", file.toString()), Arrays.stream(options))
                .toArray(String[]::new));
    }

    private int glassay(String... arguments) {
        out.getBuffer().setLength(0);
        return Glassay.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
