package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.Status;
import glassay.report.Results;
import glassay.report.ResultsFile;
import glassay.report.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Certifies Mesa's two software drivers as a user would, and holds the causes to those in {@code docs/findings.md}. */
class MesaTest {
    /** Other versions have other faults. */
    private static final String DOCUMENTED_VERSION = "Mesa 22.3.6";

    /** Memory that a driver should not touch may happen to be there. */
    private static final String CRASH = "process.survives ";

    private static final Pattern SEEN = Pattern.compile("^- Seen on (.*?): (.*)$", Pattern.MULTILINE);
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"softpipe", "llvmpipe"})
    void theDriverFailsForTheDocumentedCausesAndNoOthers(String driver) throws Exception {
        Results smoke = certify(driver, "--include", "texgen.mode.glTexGeni");
        Run.Implementation found = smoke.run().implementation();
        if (!found.renderer().contains(driver)) {
            String reason = "no " + driver + " to test: " + smoke.run().problem() + found.renderer();
            assertThat(System.getenv("CI")).withFailMessage(reason).isNull();
            skip(reason);
        }
        assertThat(smoke.counts()).containsOnlyKeys(Status.PASS);
        if (!found.version().endsWith(DOCUMENTED_VERSION)) {
            skip("the findings are those of " + DOCUMENTED_VERSION + ", and this is " + found.version());
        }

        List<Results> runs = List.of(certify(driver), certify(driver, "--surface", "565", "--include", "picture"));

        assertThat(runs)
                .allMatch(Results::isFinished)
                .noneMatch(run -> run.counts().containsKey(Status.ERROR));
        Set<String> seen = runs.stream()
                .flatMap(run -> run.causes().stream())
                .map(cause -> cause.first().rule() + " " + cause.first().entryPoint())
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> documented = documented(driver);
        documented.removeIf(cause -> cause.startsWith(CRASH) && !seen.contains(cause));
        assertThat(seen).containsExactlyInAnyOrderElementsOf(documented);
    }

    /** Each line gives its drivers, then rules with their methods: {@code `rule` in `method`, `method`; ...}. */
    private static Set<String> documented(String driver) throws IOException {
        Set<String> causes = new TreeSet<>();
        SEEN.matcher(Files.readString(Path.of("..", "docs", "findings.md")))
                .results()
                .filter(line -> line.group(1).contains(driver))
                .flatMap(line -> Arrays.stream(line.group(2).split(";")))
                .forEach(part -> {
                    List<String> names = CODE.matcher(part)
                            .results()
                            .map(code -> code.group(1))
                            .toList();
                    names.subList(1, names.size()).forEach(method -> causes.add(names.get(0) + " " + method));
                });
        return causes;
    }

    private Results certify(String driver, String... options) throws IOException, InterruptedException {
        Path out = Files.createTempDirectory(folder, driver);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Glassay.class.getName(),
                "certify",
                "--backend",
                "lwjgl",
                "--out",
                out.toString()));
        command.addAll(List.of(options));
        ProcessBuilder glassay =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        glassay.environment().putAll(Map.of("GALLIUM_DRIVER", driver, "LIBGL_ALWAYS_SOFTWARE", "true"));
        int status = glassay.start().waitFor();
        Results results = ResultsFile.read(out.resolve(ResultsFile.NAME));
        assertThat(status)
                .isEqualTo(
                        !results.run().problem().isEmpty() || !results.judgedAnything()
                                ? 2
                                : results.counts().keySet().stream().anyMatch(Status::isFailure) ? 1 : 0);
        return results;
    }

    /** Maven counts a skipped test but does not say why. */
    private static void skip(String reason) {
        System.out.println("Skipped: " + reason);
        Assumptions.abort(reason);
    }
}
