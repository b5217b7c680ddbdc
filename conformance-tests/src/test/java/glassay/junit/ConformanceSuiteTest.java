package glassay.junit;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.harness.MisbehavingBackend;
import glassay.report.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class ConformanceSuiteTest {
    @TempDir
    Path folder;

    @Test
    void aListedFailureIsSkippedAndAnUnlistedOneOrAnUnexpectedPassFails() throws IOException {
        Path baseline = Files.writeString(folder.resolve("baseline.txt"), """
                flaky case texgen.mode.glTexGenx
                crash case texgen.mode.glTexGeni
                """);
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "backend", MisbehavingBackend.class.getName(),
                "glassay.jvm-arg",
                        MisbehavingBackend.throwing("glTexGenx") + " " + MisbehavingBackend.throwing("glTexGenxv"),
                "glassay.include", "texgen.mode.glTexGeni,texgen.mode.glTexGenx*",
                "glassay.jobs", "1",
                "glassay.out", folder.toString(),
                "glassay.baseline", baseline.toString(),
                "glassay.write-baseline", baseline.toString()));
        ConformanceSuite suite = new ConformanceSuite();

        List<String> endings =
                suite.cases(properties).map(ConformanceSuiteTest::ending).toList();
        String summary = ending(DynamicTest.dynamicTest("summary", suite::summary));

        assertThat(endings.get(0)).isEqualTo("passed");
        assertThat(endings.get(1)).startsWith("skipped: expected by the baseline: texgen.mode.glTexGenx (fail)");
        assertThat(endings.get(2)).startsWith("failed: ").contains("UnsupportedOperationException");
        assertThat(endings.get(3)).matches("failed: \\S+ \\(fail\\): again \\S+ in glTexGenxv");
        assertThat(summary)
                .startsWith("failed: ")
                .contains("UNEXPECTED PASS  crash case texgen.mode.glTexGeni", "Report: ");
        assertThat(baseline)
                .content()
                .contains("flaky case", "fail case texgen.mode.glTexGenxv.")
                .doesNotContain("crash");
        assertThat(ResultsFile.read(folder.resolve(ResultsFile.NAME)).run().rerun("a.b"))
                .contains(
                        "mvn verify -Dglassay.backend=",
                        "'-Dglassay.jvm-arg=-Dmisdeed.glTexGenx=10 -Dmisdeed.glTexGenxv=10'");
    }

    private static String ending(DynamicTest test) {
        try {
            test.getExecutable().execute();
            return "passed";
        } catch (Throwable e) {
            return (e instanceof TestAbortedException ? "skipped: " : "failed: ") + e.getMessage();
        }
    }
}
