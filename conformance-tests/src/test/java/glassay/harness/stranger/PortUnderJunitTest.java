package glassay.harness.stranger;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.Glassay;
import glassay.junit.JunitLauncher;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A port whose copy of the API has a wrong constant and a gap, from the command line and on JUnit's class path. */
@Tag("slow")
class PortUnderJunitTest {
    private static final String CASES = "declaration.GL10,declaration.signatures.GL11,egl.constants.EGL10";

    @TempDir
    static Path shared;

    private static String port;
    private static Results expected;

    @BeforeAll
    static void certifyFromTheCommandLine() throws IOException {
        port = ApiSources.compile(
                        shared,
                        line -> line.contains("glGetTexEnvfv")
                                ? ""
                                : line.replace("GL_EXP2 = 0x801;", "GL_EXP2 = 0x7777;"))
                + File.pathSeparator
                + ApiSources.dependencies(shared);
        Path out = shared.resolve("out");
        Glassay.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .execute(
                        "certify",
                        "--backend=jsr239",
                        "--classpath=" + port,
                        "--include=" + CASES,
                        "--jobs=1",
                        "--out=" + out);
        expected = ResultsFile.read(out.resolve(ResultsFile.NAME));
        assertThat(expected.cases().stream().flatMap(result -> result.findings().stream()))
                .map(FindingRecord::call)
                .contains("GL10.GL_EXP2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void junitGivesTheSameResultsWhereverThePortStands(boolean first, @TempDir Path out) throws Exception {
        String ours = System.getProperty("java.class.path");
        Path log = out.resolve("log");

        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dbackend=jsr239",
                        "-Dglassay.include=" + CASES,
                        "-Dglassay.jobs=1",
                        "-Dglassay.out=" + out,
                        "-cp",
                        first ? port + File.pathSeparator + ours : ours + File.pathSeparator + port,
                        JunitLauncher.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();

        assertThat(status).isOne();
        assertThat(out.resolve(ResultsFile.NAME)).as(Files.readString(log)).exists();
        Results results = ResultsFile.read(out.resolve(ResultsFile.NAME));
        assertThat(results.run().catalogue()).isEqualTo(expected.run().catalogue());
        assertThat(results.run().implementation()).isEqualTo(expected.run().implementation());
        assertThat(results.cases()).isEqualTo(expected.cases());
    }
}
