package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import glassay.judge.finding.Status;
import glassay.report.gate.BaselineFile;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.script.parser.ScriptParser;
import glassay.script.text.ScriptText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each archive has what one commit's own code wrote for five cases on softpipe, without the HTML. The first of them had no
 * baselines.
 */
class EarlierReleasesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private final StringWriter printed = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"549397f", "33c9ff6"})
    void resultsKeepEveryFieldAndFile(String commit) throws IOException {
        Path run = unpack(commit);
        Path merged = folder.resolve("merged");

        assertThat(glassay("merge", run, "--out", merged)).isOne();

        List<String> before = Files.readAllLines(run.resolve(ResultsFile.NAME));
        List<String> after = Files.readAllLines(merged.resolve(ResultsFile.NAME));
        assertThat(after).hasSameSizeAs(before);
        for (int line = 0; line < before.size(); line++) {
            assertKeeps(JSON.readTree(before.get(line)), JSON.readTree(after.get(line)));
        }
        Results results = ResultsFile.read(merged.resolve(ResultsFile.NAME));
        assertThat(results.counts()).containsAllEntriesOf(Map.of(Status.PASS, 1, Status.UNSUPPORTED, 1));
        assertThat(results.cases().stream().flatMap(result -> result.links().stream()))
                .anyMatch(link -> link.endsWith("observed.png"))
                .allSatisfy(link -> assertThat(merged.resolve(link)).hasSameBinaryContentAs(run.resolve(link)));
        assertThat(merged.resolve("certificate.html"))
                .content(StandardCharsets.UTF_8)
                .contains("a glassay before 1.0.0", "certify --backend=lwjgl");
        assertThat(glassay("compare", run, merged, "--fail-on=any")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"549397f", "33c9ff6"})
    void scriptsKeepEveryCall(String commit) throws IOException {
        try (Stream<Path> files = Files.list(unpack(commit).resolve("reproducers"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".gls")))
                    .hasSizeGreaterThan(2)
                    .allSatisfy(file -> {
                        String text = Files.readString(file);
                        String read =
                                ScriptText.of(ScriptParser.parse("stored", text).script());
                        // An array of zeros is now written by its length.
                        assertThat(read.lines())
                                .containsExactlyElementsOf(text.replace("new int[] {0, 0}", "new int[2]")
                                        .replace("new int[] {0}", "new int[1]")
                                        .lines()
                                        .filter(line -> !line.startsWith("//"))
                                        .toList());
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"by-case.txt", "by-cause.txt"})
    void aBaselineKeepsEveryEntryAndStillExcusesItsRun(String name) throws IOException {
        Path run = unpack("33c9ff6");
        Path baseline = folder.resolve(name);

        assertThat(BaselineFile.read(baseline).baseline().entries())
                .map(String::valueOf)
                .containsExactlyElementsOf(Files.readAllLines(baseline).stream()
                        .filter(line -> !line.startsWith("#"))
                        .toList());
        assertThat(glassay("merge", run, "--out", run, "--baseline", baseline))
                .as(printed::toString)
                .isZero();
    }

    /** Gives the output folder. */
    private Path unpack(String commit) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(getClass().getResourceAsStream(commit + ".zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        return folder.resolve("run");
    }

    /** Later fields may stand beside the old ones. */
    private static void assertKeeps(JsonNode old, JsonNode read) {
        if (old.isObject()) {
            old.fieldNames().forEachRemaining(name -> assertKeeps(old.get(name), read.path(name)));
        } else if (old.isArray()) {
            assertThat(read).hasSameSizeAs(old);
            IntStream.range(0, old.size()).forEach(i -> assertKeeps(old.get(i), read.get(i)));
        } else {
            assertThat((Object) read).isEqualTo(old);
        }
    }

    private int glassay(Object... arguments) {
        PrintWriter both = new PrintWriter(printed, true);
        return Glassay.commandLine()
                .setOut(both)
                .setErr(both)
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }
}
