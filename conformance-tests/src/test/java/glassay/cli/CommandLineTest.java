package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.backend.worker.BackendOptions;
import glassay.harness.Plan;
import glassay.report.ReportFolder;
import glassay.report.Run;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    void certifyingTheReferenceSucceedsAndWritesTheThreeFiles() {
        assertThat(certify("--backend reference --include texgen")).isZero();

        assertThat(Stream.of("index.html", "junit.xml", "results.jsonl").map(folder::resolve))
                .allMatch(Files::isRegularFile);
        assertThat(out.toString())
                .contains("partly judged", folder.resolve("index.html").toString());
    }

    @Test
    void listPrintsOneIdToALine() {
        assertThat(run("list", "--include", "texgen.mode.glTexGenx")).isZero();

        assertThat(out.toString().lines()).containsExactly("texgen.mode.glTexGenx");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --backend lwgl                                      | Unknown backend 'lwgl'. Use lwjgl, reference
            --backend java.lang.String                          | does not implement glassay.backend.Backend
            --backend lwjgl --egl-library /no/such/libEGL.so    | /no/such/libEGL.so does not exist
            --backend lwjgl --egl-library pom.xml               | Install a driver
            --backend lwjgl --egl-platform x11                  | Choose from: surfaceless
            --backend reference --include no.such.case          | selects no case
            --backend reference --exclude *                     | leaves no case
            --backend reference --reference-extensions cube     | has no extension 'cube'
            --backend reference --jvm-arg=-Xnonsense            | Unrecognized option: -Xnonsense
            """)
    void aRunThatCannotStartSaysWhyAndLeavesNoStaleReport(String options, String message) throws IOException {
        new ReportFolder(
                        folder,
                        new Run(
                                Run.FORMAT,
                                "an earlier run",
                                "",
                                "",
                                "",
                                List.of(),
                                0,
                                0,
                                Run.Implementation.UNKNOWN,
                                ""))
                .finish();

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
                "glassay.timeout",
                "1.5s",
                "glassay.fail-fast",
                "true"));

        Plan plan = CertifyOptions.fromProperties(properties);

        assertThat(plan.backend())
                .isEqualTo(new BackendOptions(
                        "lwjgl", List.of(), List.of("-Xmx1g", "-Dname=two words"), Duration.ofMillis(1500)));
        assertThat(plan.selection().includes()).containsExactly("a", "b");
        assertThat(plan.failFast()).isTrue();

        properties.put("glassay.inclde", "a");
        assertThatThrownBy(() -> CertifyOptions.fromProperties(properties))
                .hasMessageContaining("Unknown property -Dglassay.inclde");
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
