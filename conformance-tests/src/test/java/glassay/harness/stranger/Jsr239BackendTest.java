package glassay.harness.stranger;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.Glassay;
import glassay.egl.binding.EglBinding;
import glassay.egl.model.ReferenceEglEngine;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code certify --backend jsr239}, with real workers, on implementations that bring their own copy of the API. */
@Tag("slow")
class Jsr239BackendTest {
    private static final String ONLY_ANDROID =
            "GL10: int GL_POINT_(FADE_THRESHOLD_)?SIZE .*|.*(eglReleaseThread|glQueryMatrixxOES\\(java.nio).*"
                    + "|EGL10: int EGL_(ALPHA_FORMAT|ALPHA_MASK_SIZE|COLOR(SPACE|_BUFFER_TYPE)|.*_RESOLUTION|LUMINANCE_.*|PIXEL_ASPECT_RATIO|RENDER.*|RGB_BUFFER|SINGLE_BUFFER) .*";
    private static final String ONLY_SUN =
            ".*(glGetTexEnvfv|glPointSizePointerOES\\(int p0, int p1, int).*|EGL10: int EGL_(TRUE|FALSE|PRESERVED_RESOURCES) .*"
                    + "|EGL11: (boolean |int EGL_(?!CONTEXT_LOST)).*";

    @TempDir
    static Path shared;

    private static Path sun;

    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();
    private Results results;

    @BeforeAll
    static void compileSunsFlavour() throws IOException {
        sun = ApiSources.compile(
                shared,
                line -> line.matches(ONLY_ANDROID) ? "" : line.contains("CUBE_MAP") ? withSunsFace(line) : line);
    }

    private static String withSunsFace(String line) {
        return Pattern.compile("0x851([5-9A]);")
                .matcher(line)
                .replaceAll(face -> 0x207D + Integer.parseInt(face.group(1), 16) - 5 + ";");
    }

    @Test
    void sunsFacesGoInAndComeOutAndKhronossAreOneCase() throws IOException {
        assertThat(
                        certify(
                                sun,
                                "SUN_FACES",
                                "declaration,egl.constants,cube-map.image.upload,attachment.cube-map,framebuffer.picture.cube-face"))
                .isOne();

        assertThat(failures())
                .containsExactly("declaration.khronos-faces: glTexImage2D with the faces as 0x8515 to 0x851A");
        assertThat(results.run().implementation().flavour()).isEqualTo("Sun's");
        assertThat(passed())
                .contains("declaration.GL11ExtensionPack")
                .contains("framebuffer.picture.cube-face", "attachment.cube-map.face.texture-cube-map-negative-y");
    }

    @Test
    void androidsFlavourIsKnownAndEachGapOrWrongNumberInItIsNamed() throws IOException {
        Path android = ApiSources.compile(
                folder,
                line -> line.matches(ONLY_SUN + "|GL11: .* glIsBuffer.*")
                        ? ""
                        : line.replace("GL_EXP2 = 0x801;", "GL_EXP2 = 0x7777;")
                                .replace("GL_INVALID_VALUE = 0x501;", "GL_INVALID_VALUE = 0x7778;"));

        certify(android, "ODD_NUMBERS", "declaration,egl.constants,picture.fog,fog.*density*");

        assertThat(failures())
                .containsExactlyInAnyOrder(
                        "declaration.GL10: GL10.GL_EXP2",
                        "declaration.GL10: GL10.GL_INVALID_VALUE",
                        "declaration.signatures.GL11: boolean GL11.glIsBuffer(int)");
        assertThat(results.run().implementation().flavour()).isEqualTo("Android's");
        assertThat(passed()).anyMatch(id -> id.startsWith("picture.fog")).anyMatch(id -> id.contains("density.error"));
    }

    @Test
    void anEglWithNumbersOfItsOwnFailsOnlyInItsDeclarations() throws IOException {
        Path renumbered = withAndroidsEgl("", RenumberedEgl::edit);

        certify(renumbered, "", "egl.constants,egl.config,egl.surface,egl.display,picture.tests.scissor");

        assertThat(failures())
                .contains("egl.constants.EGL10: EGL10.EGL_NONE")
                .allMatch(each -> each.startsWith("egl.constants."));
        assertThat(passed()).hasSizeGreaterThan(50).contains("picture.tests.scissor");
    }

    @Test
    void aSoundImplementationOfAndroidsPublicApiPassesEgl() throws IOException {
        Path android = withAndroidsEgl(ONLY_SUN + "|.*eglReleaseThread.*");

        assertThat(certify(android, "", "egl,declaration,dispute.null-default-display"))
                .isZero();

        assertThat(results.counts()).containsOnlyKeys(Status.PASS, Status.UNSUPPORTED);
        assertThat(results.run().implementation().flavour()).isEqualTo("Android's");
        assertThat(passed())
                .hasSizeGreaterThan(250)
                .contains(
                        "egl.exception.eglGetDisplay.null-1",
                        "egl.display.get.unknown",
                        "egl.config.choose.after-terminator",
                        "declaration.signatures.EGL10");
    }

    @Test
    void androidsFlavourIsAskedForTheTextureEnvironmentInFixedPoint() throws IOException {
        String cases = "side-effect.glTexEnv,side-effect.glFog,binding.glTexEnvxv.array.exactly-enough";

        certify(ApiSources.compile(folder, line -> line.matches(ONLY_SUN) ? "" : line), "", cases);

        assertThat(passed()).containsExactlyInAnyOrder(cases.split(","));
    }

    @Test
    void aCrashAfterACallThatTheFlavourLacksIsNotCounted() throws IOException {
        Path android = ApiSources.compile(folder, line -> line.matches(ONLY_SUN) ? "" : line);

        certify(android, "DEADLY_DRAW", "binding.draw.point-size.buffer-object,binding.draw.vertex.buffer-object");

        assertThat(results.cases())
                .map(CaseResult::status)
                .containsExactly(Status.UNSUPPORTED, Status.BLOCKED, Status.CRASH);
        assertThat(results.cases().get(2).id()).startsWith("basics.");
    }

    @Test
    void sunsFlavourMustStillRefuseANullDisplay() throws IOException {
        certify(withAndroidsEgl(ONLY_ANDROID), "", "egl.exception.eglGetDisplay");

        assertThat(failures()).containsExactly("egl.exception.eglGetDisplay.null-1: eglGetDisplay(null) -> display2");
    }

    /** As on Android, only EGL_DEFAULT_DISPLAY is null. */
    private Path withAndroidsEgl(String absent) throws IOException {
        return withAndroidsEgl(absent, line -> line);
    }

    private Path withAndroidsEgl(String absent, UnaryOperator<String> edit) throws IOException {
        return ApiSources.compile(
                folder,
                line -> line.matches(absent)
                        ? ""
                        : edit.apply(
                                line.replace(
                                                StrangerEgl.class.getName() + ".create()",
                                                "new " + AndroidEgl.class.getName() + "()")
                                        .replaceFirst("(EGL(Display|Surface)) (EGL_NO_.*) null", "$1 $3 new $1() {}")
                                        .replace(
                                                "EGL_NO_CONTEXT = null",
                                                "EGL_NO_CONTEXT = new EGLContext() { public javax.microedition.khronos.opengles.GL getGL() { return null; } }")));
    }

    @Test
    void ourTypesDoNotFillTheGapsOfACopyWithGl10Alone() throws IOException {
        Path small =
                ApiSources.compile(folder, line -> line.matches(ONLY_ANDROID + "|(GL11|GL10Ext|EGL11).*") ? "" : line);

        certify(small, "GL10_ALONE,ES10,NO_STENCIL", "declaration,egl.constants,picture.fog,picture.tests,buffer");

        assertThat(failures())
                .map(failure -> failure.replaceFirst(".*\\.", ""))
                .containsExactlyInAnyOrder("GL10Ext", "GL11", "GL11Ext", "GL11ExtensionPack", "EGL11");
        assertThat(passed())
                .contains("declaration.GL10")
                .doesNotContain("declaration.GL11")
                .anyMatch(id -> id.startsWith("picture.fog"));
        assertThat(results.counts()).doesNotContainKeys(Status.ERROR, Status.INCONCLUSIVE);
        assertThat(results.run().implementation().es()).isEqualTo("1.0");
    }

    @Test
    void theSameContextAgainAndAgainIsOneFailure() throws IOException {
        certify(sun, "ONE_CONTEXT", "egl.context.fresh,fog.fog-density.float,initial.table-6-8.glGetFloatv");

        assertThat(failures()).containsExactly("egl.context.fresh: a new context");
        assertThat(passed()).anyMatch(id -> id.startsWith("initial."));
    }

    @Test
    void aLimitQueryThatEndsTheWorkerCostsOneCase() throws IOException {
        certify(sun, "DEADLY_LIMIT", "limit.max-lights.value,limit.max-texture-size.value");

        assertThat(results.cases()).map(CaseResult::status).containsExactly(Status.CRASH, Status.PASS);
    }

    @Test
    void aRelativeFolderOfJarsAndABootstrapWorkInAnotherDirectory() throws IOException {
        Path lib = Files.createDirectories(folder.resolve("lib"));
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", lib.resolve("api.jar").toString(), "-C", sun.toString(), ".");
        Path home = Files.createDirectories(folder.resolve("a/b/c/d/e/home"));
        Files.writeString(home.resolve("quirks.txt"), "DESKTOP_VERSION");

        run(
                "--classpath",
                Path.of("").toAbsolutePath().relativize(lib) + File.separator + "*" + File.pathSeparator
                        + ApiSources.dependencies(folder),
                "--working-directory",
                home.toString(),
                "--bootstrap",
                StrangerEgl.Bootstrap.class.getName(),
                "--include",
                "query.string.vendor");

        assertThat(results.run().implementation().version()).isEqualTo("2.1 Desktop 7.0");
        assertThat(results.run().implementation().flavour()).isEqualTo("Sun's");
    }

    @Test
    void anImplementationOnOurTypesIsFoundAsAService() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(EGL.class.getName()), OnOurTypes.class.getName());

        assertThat(run("--classpath", folder.toString(), "--include", "query.string.extensions"))
                .isZero();

        assertThat(results.run().implementation().flavour()).isEqualTo("glassay's own");
        assertThat(results.run().implementation().extensions()).doesNotContain("GL_OES_framebuffer_object");
    }

    /** An EGL that differs from the reference's by having no optional extension. */
    public static final class OnOurTypes extends EglBinding {
        public OnOurTypes() {
            super(new ReferenceEglEngine(Set.of()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --jobs      | 1                                              | holds no implementation of JSR 239
            --bootstrap | no.Such                                        | no.Such is not on --classpath
            --bootstrap | java.lang.String                               | does not implement java.lang.Runnable
            --bootstrap | glassay.harness.stranger.StrangerEgl$Bootstrap | threw java.io.UncheckedIOException
            """)
    void aRunThatCannotStartSaysWhy(String option, String value, String message) throws IOException {
        assertThat(run("--classpath", folder.toString(), "--include", "query.string.vendor", option, value))
                .isEqualTo(2);

        assertThat(err.toString()).contains(message);
        assertThat(results.cases()).isEmpty();
    }

    private int certify(Path api, String quirks, String cases) throws IOException {
        return run(
                "--jobs",
                "1",
                "--classpath",
                api + File.pathSeparator + ApiSources.dependencies(folder),
                "--jvm-arg=-D" + StrangerEgl.QUIRKS + "=" + quirks,
                "--include",
                cases);
    }

    private int run(String... options) throws IOException {
        Path out = folder.resolve("out");
        int status = Glassay.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(
                                Stream.of("certify", "--backend", "jsr239", "--out", out.toString()),
                                Stream.of(options))
                        .toArray(String[]::new));
        results = ResultsFile.read(out.resolve(ResultsFile.NAME));
        return status;
    }

    private List<String> failures() {
        assertThat(results.run().problem()).isEmpty();
        return results.cases().stream()
                .flatMap(result -> result.findings().stream()
                        .filter(FindingRecord::fails)
                        .map(finding -> result.id() + ": " + finding.call()))
                .toList();
    }

    private List<String> passed() {
        return results.cases().stream()
                .filter(result -> result.status() == Status.PASS)
                .map(CaseResult::id)
                .toList();
    }
}
