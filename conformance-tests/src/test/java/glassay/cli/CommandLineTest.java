package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.worker.BackendOptions;
import glassay.cli.option.CertifyOptions;
import glassay.harness.certify.RunOptions;
import glassay.judge.picture.ImageComparison;
import glassay.report.CaseTimes;
import glassay.report.SuiteVersion;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseResult;
import glassay.report.run.ResultsFile;
import glassay.state.image.BitDepths;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void certifyingTheReferenceSucceedsAndWritesEachReportWithTheVersion() throws IOException {
        assertThat(certify("--backend reference --include texgen")).isZero();

        assertThat(Stream.of("index.html", "junit.xml", "summary.md", "certificate.html", "results.jsonl"))
                .allSatisfy(name -> assertThat(folder.resolve(name))
                        .content(StandardCharsets.UTF_8)
                        .contains(SuiteVersion.CURRENT));
        assertThat(CaseTimes.read(folder)).containsKey("texgen.mode.glTexGenx");
        assertThat(out.toString())
                .contains("partly judged", folder.resolve("index.html").toString());
    }

    @Test
    void theVersionIsOneLine() {
        assertThat(run("--version")).isZero();

        assertThat(out.toString().lines()).containsExactly("glassay " + SuiteVersion.CURRENT);
    }

    @Test
    void bashCompletesCommandsAndOptions() throws Exception {
        assertThat(run("completion")).isZero();
        Path script = Files.writeString(folder.resolve("completion"), out + """

                offer() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_glassay; echo "${COMPREPLY[@]}"; }
                offer glassay cert
                offer glassay certify --write-b
                offer glassay certify --backend js
                """);

        assertThat(new ProcessBuilder("bash", script.toString())
                        .start()
                        .inputReader()
                        .lines())
                .containsExactly("certify", "--write-baseline", "jsr239");
    }

    @Test
    void listPrintsOneIdToALine() {
        assertThat(run("list", "--include", "texgen.mode.glTexGenx")).isZero();

        assertThat(out.toString().lines()).containsExactly("texgen.mode.glTexGenx");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --backend lwgl                                      | Unknown backend 'lwgl'. Use jsr239, lwjgl, reference
            --backend java.lang.String                          | does not implement glassay.backend.Backend
            --backend lwjgl --egl-library /no/such/libEGL.so    | /no/such/libEGL.so does not exist
            --backend lwjgl --egl-library pom.xml               | Install a driver
            --backend lwjgl --egl-platform w95                  | Choose from: surfaceless
            --backend reference --include no.such.case          | selects no case
            --backend reference --exclude *                     | leaves no case
            --backend reference --exclude no.such.case          | matches no case
            --backend reference --reference-extensions cube     | has no extension 'cube'
            --backend reference --jvm-arg=-Xnonsense            | Unrecognized option: -Xnonsense
            """)
    void aRunThatCannotStartSaysWhyAndLeavesNoStaleReport(String options, String message) throws IOException {
        Files.writeString(folder.resolve(ResultsFile.NAME), "{\"format\":1}\n{}\n");
        Files.writeString(folder.resolve(ReportWriter.INDEX), "an earlier run");

        assertThat(certify(options)).isEqualTo(2);

        assertThat(err.toString()).startsWith("glassay: ").contains(message).doesNotContain("\tat ");
        assertThat(folder.resolve("index.html"))
                .content()
                .contains("The run could not start")
                .doesNotContain("an earlier run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --include texgen                            | Missing required option: '--backend=NAME'
            --include texgen                            | one of: jsr239, android, agent, lwjgl, reference.
            --backend reference --classpath no-lib/*    | The folder of the --classpath entry no-lib/* does not exist.
            --backend reference --surface 4444          | --surface is '4444'. Choose from: 8888, 565.
            --backend reference --images fuzzy          | Choose from: envelope, exact.
            --backend reference --jobs 0                | Give a number from 1
            --backend reference --timeout soon          | such as 30, 30s, 500ms or 2m
            --backend reference --classpath no-such.jar | no-such.jar does not exist
            --backend reference --egl-platform default  | has no effect on the backend reference
            --backend reference --inclde texgen         | --include
            """)
    void wrongUsageSaysWhy(String options, String message) {
        assertThat(certify(options)).isEqualTo(2);

        assertThat(err.toString()).contains(message);
    }

    @Test
    void aRunInWhichEverythingIsUnsupportedIsNotGreen() {
        assertThat(certify("--backend reference --reference-extensions none --include texgen.mode"))
                .isEqualTo(2);

        assertThat(out.toString()).contains("not advertised", "No case came to a verdict");
    }

    @Test
    void mavenPropertiesAreTheSameOptions() {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "backend",
                "lwjgl",
                "glassay.include",
                "a,b",
                "glassay.jvm-arg",
                "-Xmx1g -Dname=two words",
                "glassay.surface",
                "565",
                "glassay.images",
                "exact",
                "glassay.timeout",
                "1.5s",
                "glassay.fail-fast",
                "true"));

        RunOptions runOptions = CertifyOptions.fromProperties(properties);

        assertThat(runOptions.backend())
                .isEqualTo(new BackendOptions(
                        "lwjgl",
                        List.of(),
                        List.of("-XX:TieredStopAtLevel=1", "-Xmx1g", "-Dname=two words"),
                        Duration.ofMillis(1500)));
        assertThat(runOptions.filter().includes()).containsExactly("a", "b");
        assertThat(runOptions.failFast()).isTrue();
        assertThat(runOptions.surface().surface().bits()).isEqualTo(new BitDepths(5, 6, 5, 0, 16, 8));
        assertThat(runOptions.images()).isEqualTo(ImageComparison.EXACT);

        properties.put("glassay.inclde", "a");
        assertThatThrownBy(() -> CertifyOptions.fromProperties(properties))
                .hasMessageContaining("Unknown property -Dglassay.inclde");
    }

    @Test
    void aFrameIsJudgedByTheCaseThatListPrints() throws IOException {
        assertThat(run("list", "--pictures", "--surface", "565", "--include", "picture.*wrap*"))
                .isZero();
        String id = out.toString().lines().findFirst().orElseThrow();
        assertThat(run("list", "--script", "--surface", "565", "--include", id)).isZero();
        assertThat(out.toString()).contains("// " + id + "\nsurface(", "red = 5, green = 6, blue = 5, alpha = 0");
        Matcher read = Pattern.compile("glReadPixels\\(0, 0, (\\d+), (\\d+)").matcher(out.toString());
        assertThat(read.find()).isTrue();
        Path black = folder.resolve("black.png");
        ImageIO.write(
                new BufferedImage(
                        Integer.parseInt(read.group(1)), Integer.parseInt(read.group(2)), BufferedImage.TYPE_INT_RGB),
                "png",
                black.toFile());

        assertThat(run("check-image", id, black.toString(), "--surface", "565", "--out", folder.toString()))
                .isEqualTo(1);
        assertThat(out.toString()).contains("  rule      picture.", "  allowed   in tile '", id + ": fail", "Report: ");

        assertThat(folder.resolve("index.html"))
                .content(StandardCharsets.UTF_8)
                .contains("one frame, captured elsewhere")
                .doesNotContain(">not advertised<");

        CaseResult result =
                ResultsFile.read(folder.resolve("results.jsonl")).cases().get(0);
        Path right = folder.resolve(result.findings().get(0).picture().files().get("reference"));
        assertThat(run("check-image", id, right.toString(), "--surface", "565")).isZero();
        assertThat(out.toString().lines()).last().isEqualTo(id + ": pass");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check-image texgen.mode.glTexgenx f.png               | The nearest ids are texgen.mode.glTexGenx,
            check-image texgen.mode.glTexGenx f.png               | has no final picture
            check-image a.b                                       | Missing required parameter: 'FILE'
            check-image a.b f.png --subpixel-bits 3               | GL_SUBPIXEL_BITS is given as 3. Give a number from 4
            check-image a.b f.png --limit UNITS=4                 | is 'UNITS'. Choose from: GL_MAX_LIGHTS
            check-image a.b f.png --limit GL_MAX_VIEWPORT_DIMS=8  | Give a number from 64
            check-image a.b f.png --extensions cube               | as GL_EXTENSIONS spells them
            list --pictures --include texgen.mode                 | can judge none of these cases
            list --script --include texgen.mode.glTexGenx --extensions GL_X | GL_OES_texture_cube_map is not advertised
            """)
    void wrongUsageAboutFramesSaysWhy(String arguments, String message) {
        assertThat(run(arguments.split(" ", -1))).isEqualTo(2);

        assertThat(err.toString()).startsWith("glassay: ").contains(message);
    }

    @Test
    void noArgumentsListTheCommands() {
        assertThat(run()).isEqualTo(2);

        assertThat(err.toString()).startsWith("Usage: glassay").contains("certify", "explain", "record");
    }

    private int certify(String options) {
        return run(Stream.concat(
                        Stream.of("certify", "--out", folder.toString()),
                        Pattern.compile(" ").splitAsStream(options))
                .toArray(String[]::new));
    }

    private int run(String... arguments) {
        return Glassay.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}
