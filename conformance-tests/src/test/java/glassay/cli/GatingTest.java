package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.harness.MisbehavingBackend;
import glassay.report.CaseTimes;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Baselines and shards from the command line, on a backend in which some methods throw. */
@Tag("slow")
class GatingTest {
    private static final String CASES = "--include=texgen.mode";
    private static final String BACKEND = "--backend=" + MisbehavingBackend.class.getName();
    private static final String FLAW = "--jvm-arg=" + MisbehavingBackend.throwing("glTexGenxv");

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static String printed = "";

    @BeforeAll
    static void runWholeAndInShards() {
        assertThat(certify(shared.resolve("whole"), FLAW, "--write-baseline=" + shared.resolve("baseline.txt")))
                .isEqualTo(1);
        assertThat(printed)
                .contains("  minimal   " + shared.resolve("whole").resolve("reproducers"), "Wrote the baseline")
                .containsPattern("Rerun one case: .*certify \\Q" + BACKEND + " " + FLAW
                        + "\\E --include=texgen.mode.glTexGenxv.\\S+ --out=");
        certify(shared.resolve("1"), FLAW, "--shard=1/2");
        certify(shared.resolve("2"), FLAW, "--shard=2/2");
    }

    @Test
    void aBaselineThatIsYetToBeWrittenMayBeNamed() {
        Path first = folder.resolve("first.txt");

        assertThat(merge(shared.resolve("whole"), "--baseline=" + first, "--write-baseline=" + first))
                .isOne();

        assertThat(first).hasSameTextualContentAs(shared.resolve("baseline.txt"));
    }

    @Test
    void mergedShardsEqualOneWholeRun() throws IOException {
        assertThat(merge(shared.resolve("2"), shared.resolve("1"))).isEqualTo(1);

        Path whole = shared.resolve("whole");
        assertThat(timeless(out())).isEqualTo(timeless(whole));
        assertThat(files(out())).isEqualTo(files(whole));
        assertThat(timeless(out(), "junit.xml")).isEqualTo(timeless(whole, "junit.xml"));
        assertThat(out().resolve("summary.md")).hasSameTextualContentAs(whole.resolve("summary.md"));
        assertThat(CaseTimes.read(out()))
                .containsAllEntriesOf(CaseTimes.read(shared.resolve("2")))
                .containsOnlyKeys(CaseTimes.read(whole).keySet());
        assertThat(Stream.of("1", "2"))
                .as("each shard has a reduction of its own")
                .allMatch(shard -> timeless(shared.resolve(shard)).contains("\"minimal\""));
    }

    @Test
    void mergeHoldsTheRunToABaselineWithoutChangingAVerdict() {
        assertThat(merge(shared.resolve("1"), shared.resolve("2"), "--baseline=" + shared.resolve("baseline.txt")))
                .isZero();

        assertThat(printed)
                .contains("is met")
                .containsPattern("Java binding +fail ")
                .doesNotContain("FAILURE");
    }

    @Test
    void aNewFailureAndAnUnexpectedPassBothFailTheRun() {
        String baseline = "--baseline=" + shared.resolve("baseline.txt");

        assertThat(certify(out(), baseline)).isEqualTo(1);
        assertThat(printed).contains("UNEXPECTED PASS  fail case texgen.mode.glTexGenxv.", "is NOT met");

        assertThat(certify(
                        out(), baseline, FLAW, "--fail-fast", "--jvm-arg=" + MisbehavingBackend.throwing("glTexGenx")))
                .isEqualTo(1);
        assertThat(printed)
                .contains("NEW FAILURE", "call      glTexGenx(", "stopped before")
                .doesNotContain("UNEXPECTED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seed":239            | "seed":7              | They differ in the seed
            "surface":"8888"      | "surface":"565"       | They differ in the surface
            "renderer":"          | "renderer":"another   | They differ in the renderer
            "digest":"            | "digest":"0           | another version of glassay
            "count":2             | "count":3             | They differ in the number of shards
            "index":2             | "index":1             | are both shard 1/2
            misdeed.glTexGenxv    | misdeed.glFlush       | They differ in the options
            (?m)^.*\\n\\z         | ''                    | is unfinished: it has
            "id":"texgen          | "id":"other           | do not hold the cases
            """)
    void aShardThatDoesNotFitIsRefused(String pattern, String replacement, String message) throws IOException {
        Path altered = Files.createDirectory(folder.resolve("altered"));
        Files.writeString(
                altered.resolve(ResultsFile.NAME),
                Files.readString(shared.resolve("2").resolve(ResultsFile.NAME)).replaceFirst(pattern, replacement));

        assertThat(merge(shared.resolve("1"), altered)).isEqualTo(2);
        assertThat(printed).startsWith("glassay: ").contains(message);
    }

    @Test
    void aMissingShardIsRefusedAndLeavesNoStaleReport() throws IOException {
        merge(shared.resolve("1"), shared.resolve("2"));

        assertThat(merge(shared.resolve("1"))).isEqualTo(2);
        assertThat(printed).contains("These shards are missing: 2/2.");
        assertThat(out().resolve("junit.xml")).content().contains("These shards are missing");

        assertThat(merge(shared.resolve("1"), folder)).isEqualTo(2);
        assertThat(printed).contains("has no results.jsonl");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --shard=0/2              | Give I/N with I from 1 to N
            --shard=3/2              | Give I/N with I from 1 to N
            --shard=1/999            | more shards than
            --fuzz=long              | such as 30s, 10m or 2h
            --baseline=no-such.txt   | does not exist. --write-baseline makes one.
            --write-baseline=pom.xml | at line 1. The first word must be one of
            --baseline-by=cause      | no effect without --write-baseline
            --classpath=no-such.jar  | does not exist
            """)
    void wrongUsageSaysWhyAndLeavesNoStaleReport(String option, String message) throws IOException {
        merge(shared.resolve("1"), shared.resolve("2"));

        assertThat(certify(out(), option)).isEqualTo(2);

        assertThat(printed).contains(message);
        assertThat(out().resolve("junit.xml")).content().contains(message);
    }

    private Path out() {
        return folder.resolve("out");
    }

    private static String timeless(Path folder) {
        return timeless(folder, ResultsFile.NAME);
    }

    private static String timeless(Path folder, String name) {
        try {
            return Files.readString(folder.resolve(name)).replaceAll("(\"started\":| time=| timestamp=)\"[^\"]*\"", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(folder::relativize).sorted().toList();
        }
    }

    private int merge(Object... arguments) {
        return run(Stream.concat(
                Stream.of("merge", "--out=" + out()), Stream.of(arguments).map(String::valueOf)));
    }

    private static int certify(Path out, String... options) {
        return run(Stream.concat(Stream.of("certify", BACKEND, CASES, "--jobs=1", "--out=" + out), Stream.of(options)));
    }

    private static int run(Stream<String> arguments) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text, true);
        int status = Glassay.commandLine().setOut(both).setErr(both).execute(arguments.toArray(String[]::new));
        printed = text.toString();
        return status;
    }
}
