package glassay.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import glassay.cli.option.CertifyOptions;
import glassay.harness.MisbehavingBackend;
import glassay.report.folder.StaleMark;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.opentest4j.TestAbortedException;

@Tag("slow")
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
        SuiteRun suite = new CertificationAsTests();

        List<String> endings = new ArrayList<>();
        suite.cases(properties).iterator().forEachRemaining(node -> {
            if (node instanceof DynamicContainer container) {
                container.getChildren().forEach(child -> endings.add("unexpected"));
            } else {
                endings.add(ending((DynamicTest) node));
            }
        });
        String summary = ending(DynamicTest.dynamicTest("summary", () -> suite.summary(properties)));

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

    @Test
    void theCasesAloneOrTheSummaryAloneFailForAnUnmetBaseline() throws IOException {
        Path baseline = Files.writeString(folder.resolve("baseline.txt"), "crash case texgen.mode.glTexGeni\n");

        for (String method : List.of("cases", "summary")) {
            TestExecutionSummary ending = launch(
                    selectMethod(ConformanceSuite.class, method),
                    Map.of("backend", "reference", "glassay.baseline", baseline.toString()));

            assertThat(ending.getFailures())
                    .singleElement()
                    .satisfies(failure -> assertThat(failure.getException()).hasMessageContaining("is NOT met"));
        }
    }

    @Test
    void rerunningOneCaseLeavesTheWholeReport() throws IOException {
        Map<String, String> reference = Map.of("backend", "reference");
        launch(selectClass(ConformanceSuite.class), reference);
        String whole = Files.readString(folder.resolve(ResultsFile.NAME));

        TestExecutionSummary ending =
                launch(selectIteration(selectMethod(ConformanceSuite.class, "cases"), 1), reference);

        assertThat(ending.getTestsSucceededCount()).isOne();
        assertThat(ending.getFailures()).isEmpty();
        assertThat(whole).hasLineCount(3);
        assertThat(folder.resolve(ResultsFile.NAME)).hasContent(whole);
        assertThat(folder.resolve(StaleMark.NAME)).doesNotExist();
        assertThat(ResultsFile.read(folder.resolve("rerun").resolve(ResultsFile.NAME))
                        .cases())
                .hasSize(1);
    }

    @Test
    void withoutABackendNothingIsCertified() {
        TestExecutionSummary ending = launch(selectClass(ConformanceSuite.class), Map.of("backned", "lwjgl"));

        assertThat(ending.getTestsSucceededCount()).isZero();
        assertThat(ending.getFailures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.getException()).hasMessageContaining("No backend is named"));
    }

    @Test
    void theShortPropertyPrevailsOverThatOfThePom() {
        Properties properties = new Properties();
        properties.putAll(Map.of("glassay.backend", "example.PortBackend", "backend", "lwjgl"));

        assertThat(CertifyOptions.fromProperties(properties).backend().name()).isEqualTo("lwjgl");
    }

    private TestExecutionSummary launch(DiscoverySelector selector, Map<String, String> options) {
        Properties before = (Properties) System.getProperties().clone();
        System.getProperties().putAll(options);
        System.setProperty("glassay.include", "texgen.mode.glTexGeni,texgen.mode.glTexGenx");
        System.setProperty("glassay.jobs", "1");
        System.setProperty("glassay.out", folder.toString());
        try {
            return JunitLauncher.launch(selector);
        } finally {
            System.setProperties(before);
        }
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
