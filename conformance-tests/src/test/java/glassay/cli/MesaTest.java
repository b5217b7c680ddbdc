package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.CatalogueSample;
import glassay.docs.DriverFinding;
import glassay.judge.finding.Status;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.state.image.SurfaceFormat;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.microedition.khronos.opengles.GL;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Certifies Mesa's two software drivers as a user would, and holds the causes to those in {@code docs/findings/findings.json}. */
@Tag("slow")
class MesaTest {
    /** Other versions have other faults. */
    private static final String DOCUMENTED_VERSION = "Mesa 22.3.6";

    /** Memory that a driver should not touch may happen to be there. */
    private static final String CRASH = "process.survives ";

    /** The warning for such a crash that does not come again in a new worker. */
    private static final String UNREPEATED = "egl.context.fresh eglCreateContext";

    /** In some of these Mesa samples memory that it has not written, so the rules that they break vary between runs. */
    private static final String FLAKY_FAMILIES = "generated.program.values,generated.program.textures";

    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Map<Results, Path> folders = new IdentityHashMap<>();

    private final Map<Results, Integer> statuses = new IdentityHashMap<>();

    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    /** llvmpipe compiles a shader for each state, so it gets a smaller share of the catalogue. */
    @ParameterizedTest
    @CsvSource({"softpipe, 1/3", "llvmpipe, 1/12"})
    void theDriverFailsForTheDocumentedCausesAndNoOthers(String driver, String share) throws Exception {
        requireDocumented(driver);
        String baseline = baselineOf(driver).toString();
        String shard = CatalogueSample.IS_WHOLE ? "1/1" : share;

        List<Results> runs = List.of(
                CatalogueSample.IS_WHOLE
                        ? certify(driver, "--baseline", baseline)
                        : certify(driver, "--shard", share, "--exclude", FLAKY_FAMILIES, "--baseline", baseline),
                certify(driver, "--shard", shard, "--surface", "565", "--include", "picture", "--baseline", baseline));

        assertThat(runs)
                .allMatch(Results::isFinished)
                .noneMatch(run -> run.counts().containsKey(Status.ERROR));
        Set<String> seen = runs.stream()
                .flatMap(run -> run.causes().stream())
                .map(cause -> cause.first().rule() + " " + cause.first().entryPoint())
                .filter(cause -> !cause.equals(UNREPEATED))
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> documented = DriverFinding.causesOn(driver);
        assertThat(seen).isNotEmpty().isSubsetOf(documented);
        if (CatalogueSample.IS_WHOLE) {
            assertThat(documented).filteredOn(cause -> !cause.startsWith(CRASH)).isSubsetOf(seen);
        }
        assertThat(statuses.get(runs.get(0)))
                .as("the exit status under the shipped baseline")
                .isZero();
    }

    @Test
    void theDevicePlatformGivesMesasSoftwareDevice() throws Exception {
        requireDocumented("softpipe");
        // Mesa lists its software device after any GPU.
        Assumptions.assumeFalse(Files.exists(Path.of("/dev/dri")));
        assertThat(certify("softpipe", "--egl-platform", "device", "--include", "picture.tests.scissor")
                        .counts())
                .containsOnlyKeys(Status.PASS);
        assertThat(certify("softpipe", "--egl-platform", "device:99").run().problem())
                .contains("There is no EGL device 99");
    }

    @Test
    void windowsPassOnAnXDisplay() throws Exception {
        requireDocumented("softpipe");
        Process server;
        try {
            server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            assertThat(System.getenv("CI")).withFailMessage(e.toString()).isNull();
            skip("no Xvfb to test with");
            return;
        }
        try (BufferedReader number = server.inputReader()) {
            environment.put("DISPLAY", ":" + number.readLine());
            assertThat(certify("softpipe", "--egl-platform", "x11", "--include", "egl.window,picture.tests.scissor")
                            .counts())
                    .containsOnlyKeys(Status.PASS);
        } finally {
            server.destroy();
        }
    }

    /** The baseline comes from a whole run, so it has the causes that a shard may miss. */
    @ParameterizedTest
    @ValueSource(strings = {"softpipe", "llvmpipe"})
    void everyCauseInTheBaselineIsDocumented(String driver) throws IOException {
        List<String> causes = Files.readAllLines(baselineOf(driver)).stream()
                .map(line -> line.split("\\s+"))
                .filter(words -> words.length > 3 && words[1].equals("cause") && !words[0].equals("flaky"))
                .map(words -> words[2] + " " + words[3])
                .toList();

        assertThat(causes).isNotEmpty().isSubsetOf(DriverFinding.causesOn(driver));
    }

    private static Path baselineOf(String driver) {
        return Path.of("..", "examples", "baselines", driver + ".txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"softpipe", "llvmpipe"})
    void theKnownFaultsReduceToJavaThatShowsThem(String driver) throws Exception {
        requireDocumented(driver);

        Results known = certify(driver, "--include", "texgen.mode.glTexGenx,picture.texgen.normal-map.transforms");
        assertThat(statuses.get(known)).isEqualTo(1);
        assertThat(reproduce(driver, known, "texgen.mode", "glTexGenx")).contains("GL errors [0x500]");
        assertThat(reproduce(driver, known, "picture.texgen.normal-map", "picture"))
                .anyMatch(line -> line.matches(".*(\\p{XDigit}{8} ?){8}.*"));
    }

    @Test
    void theEglLibraryMayBeANameThatTheSystemFinds() throws Exception {
        requireDocumented("softpipe");

        assertThat(certify("softpipe", "--egl-library", "libEGL.so.1", "--include", "texgen.mode.glTexGeni")
                        .counts())
                .containsOnlyKeys(Status.PASS);
    }

    private void requireDocumented(String driver) throws Exception {
        Results smoke = certify(driver, "--include", "texgen.mode.glTexGeni");
        Run.Implementation found = smoke.run().implementation();
        if (!found.renderer().contains(driver)) {
            String reason = "no " + driver + " to test: " + smoke.run().problem() + found.renderer();
            assertThat(System.getenv("CI")).withFailMessage(reason).isNull();
            skip(reason);
        }
        assertThat(smoke.counts()).containsOnlyKeys(Status.PASS);
        assertThat(statuses.get(smoke)).isZero();
        if (!found.version().endsWith(DOCUMENTED_VERSION)) {
            skip("the findings are those of " + DOCUMENTED_VERSION + ", and this is " + found.version());
        }
    }

    /** Compiles the Java reproducer of a cause, and gives what it prints on the driver but not on the reference. */
    private List<String> reproduce(String driver, Results run, String rule, String method) throws Exception {
        FindingRecord finding = run.causes().stream()
                .map(Cause::first)
                .filter(first -> first.rule().equals(rule) && first.entryPoint().equals(method))
                .findFirst()
                .orElseThrow();
        assertThat(finding.minimal().isMinimal()).isTrue();
        assertThat(finding.minimal().calls()).isLessThanOrEqualTo(25);
        Path classes = Files.createTempDirectory(folder, "classes");
        String source = folders.get(run).resolve(finding.minimal().java()).toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", CLASS_PATH, "-d", classes.toString(), source))
                .isZero();

        Process process = java(driver, CLASS_PATH + File.pathSeparator + classes, OnBothBackends.class, List.of())
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        List<String> halves = List.of(printed.split(OnBothBackends.BETWEEN));
        return halves.get(1)
                .lines()
                .map(String::strip)
                .filter(line -> !halves.get(0).contains(line))
                .toList();
    }

    /** Runs the class {@code Reproducer} on the reference, and then on the native driver. */
    static final class OnBothBackends {
        static final String BETWEEN = "On the driver:";

        public static void main(String[] arguments) throws ReflectiveOperationException {
            reproduceOn(new ReferenceBackend());
            System.out.println(BETWEEN);
            reproduceOn(new LwjglBackend());
        }

        private static void reproduceOn(Backend backend) throws ReflectiveOperationException {
            Method reproduce = Class.forName("Reproducer").getDeclaredMethod("reproduce", GL.class);
            reproduce.setAccessible(true);
            try (Backend.Context context = backend.open(Surface.of(SurfaceFormat.DEFAULT))) {
                reproduce.invoke(null, context.gl());
            }
        }
    }

    private Results certify(String driver, String... options) throws IOException, InterruptedException {
        Path out = Files.createTempDirectory(folder, driver);
        List<String> command = new ArrayList<>(List.of("certify", "--backend", "lwjgl", "--out", out.toString()));
        command.addAll(List.of(options));
        int status = java(driver, CLASS_PATH, Glassay.class, command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        Results results = ResultsFile.read(out.resolve(ResultsFile.NAME));
        statuses.put(results, status);
        folders.put(results, out);
        return results;
    }

    private ProcessBuilder java(String driver, String classPath, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath, main.getName()));
        command.addAll(arguments);
        ProcessBuilder java = new ProcessBuilder(command).redirectErrorStream(true);
        java.environment().putAll(Map.of("GALLIUM_DRIVER", driver, "LIBGL_ALWAYS_SOFTWARE", "true"));
        java.environment().putAll(environment);
        return java;
    }

    /** Maven counts a skipped test but does not say why. */
    private static void skip(String reason) {
        System.out.println("Skipped: " + reason);
        Assumptions.abort(reason);
    }
}
