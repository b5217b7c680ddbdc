package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.option.BaselineOptions;
import glassay.harness.MisbehavingBackend;
import glassay.harness.certify.BaselineGate;
import glassay.report.folder.StaleMark;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a finished run when a later command is given its folder. */
@Tag("slow")
class StaleResultsTest {
    private static final String CERTIFY = "certify --jobs=1 --include=texgen.mode.glTexGenx,texgen.mode.glTexGeni";

    @TempDir
    static Path finished;

    @TempDir
    Path folder;

    private static String printed = "";
    private Path out;

    @BeforeAll
    static void finishARun() {
        assertThat(run(
                        CERTIFY + " --out=OUT --backend=" + MisbehavingBackend.class.getName() + " --jvm-arg="
                                + MisbehavingBackend.throwing("glTexGenx"),
                        finished))
                .isOne();
    }

    @BeforeEach
    void copyIt() throws IOException {
        out = copy("out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "merge OUT/../shrads --out=OUT",
                "merge OUT/../lacking --out=OUT",
                "certify --backend=reference --jobs=0 --out=OUT",
                "certify --backend=reference --include=nothing --out=OUT",
                "certify --backend=lwgl --out=OUT",
                "check-image no.such f.png --out=OUT",
                "check-image no.such f.png --subpixel-bits=3 --out=OUT"
            })
    void aRefusedCommandLosesNothingAndTheOldReportsDoNotPassForNew(String command) throws IOException {
        Files.delete(copy("lacking").resolve("reproducers/texgen.mode.glTexGenx.gls"));
        Map<String, String> before = contents(out);

        assertThat(run(command, out)).isEqualTo(2);
        assertThat(run(command, out)).isEqualTo(2);

        assertThat(out.resolve("index.html")).content().contains("could not start", "href=\"index.stale.html\"");
        assertThat(out.resolve("junit.xml"))
                .content()
                .contains("errors=\"1\"")
                .doesNotContain("texgen.mode.glTexGeni\"");
        before.put("index.stale.html", before.remove("index.html"));
        before.put("junit.xml.stale", before.remove("junit.xml"));
        before.put("bugs.stale.json", before.remove("bugs.json"));
        before.put("summary.stale.md", before.remove("summary.md"));
        before.put("certificate.stale.html", before.remove("certificate.html"));
        assertThat(out.resolve("summary.md")).content().contains("NO VERDICT", "could not start");
        assertThat(out.resolve("certificate.html")).doesNotExist();
        assertThat(contents(out)).containsAllEntriesOf(before);
        assertThat(run("compare OUT", out)).isZero();
        assertThat(printed).contains("older than the last command");
    }

    @Test
    void aRefusedCommandMakesNoFolder() {
        assertThat(run("certify --backend=reference --include=nothing --out=OUT/new", out))
                .isEqualTo(2);

        assertThat(out.resolve("new")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"OUT", "OUT/results.jsonl"})
    void aBaselineIsWrittenFromARunThatStaysAsItIs(String input) throws IOException {
        Map<String, String> before = contents(out);
        assertThat(run("merge " + input + " --out=OUT --baseline=no-such.txt", out))
                .isEqualTo(2);
        assertThat(contents(out)).isEqualTo(before);
        run("merge OUT/../typo --out=OUT", out);

        assertThat(run("merge " + input + " --out=OUT --write-baseline=OUT/../b.txt", out))
                .isOne();

        assertThat(contents(out)).isEqualTo(before);
        assertThat(run("merge " + input + " --out=OUT --baseline=OUT/../b.txt", out))
                .isZero();
        assertThat(out.resolve("index.html")).content().contains("baseline met");
    }

    @Test
    void anEditToTheBaselineDuringTheRunIsKept() throws IOException {
        BaselineOptions options = new BaselineOptions();
        options.target = Files.writeString(folder.resolve("b.txt"), "# before\n");
        BaselineGate gate = options.gate();
        Files.writeString(options.target, "# meanwhile\n");

        gate.write(ResultsFile.read(out.resolve(ResultsFile.NAME)));

        assertThat(options.target).content().contains("# meanwhile", "glTexGenx");
    }

    @Test
    void aShardIsNeitherOverwrittenByItsMergeNorMergedWhenStale() throws IOException {
        run(CERTIFY + " --backend=reference --shard=1/2 --out=OUT", out);
        run(CERTIFY + " --backend=reference --shard=2/2 --out=OUT/../2", out);
        Map<String, String> before = contents(out);

        assertThat(run("merge OUT OUT/../2 --out=OUT", out)).isEqualTo(2);
        assertThat(printed).contains("both a shard and the output folder");
        assertThat(contents(out)).isEqualTo(before);

        run(CERTIFY + " --backend=reference --shard=1/2 --timeout=soon --out=OUT", out);
        assertThat(run("merge OUT OUT/../2 --out=OUT/../whole", out)).isEqualTo(2);
        assertThat(printed).contains("older than the last command", "--timeout is 'soon'");

        run(CERTIFY + " --backend=reference --shard=1/2 --out=OUT", out);
        assertThat(contents(out)).containsOnlyKeys(before.keySet()).doesNotContainKey(StaleMark.NAME);
    }

    @Test
    void aRefusedComparisonSetsTheLastOneAside() throws IOException {
        run("compare OUT --out=OUT", out);
        String page = Files.readString(out.resolve("compare.html"));

        assertThat(run("compare OUT/typo --out=OUT", out)).isEqualTo(2);

        assertThat(contents(out)).doesNotContainKey("compare.html").containsKey(ResultsFile.NAME);
        assertThat(Files.readString(out.resolve("compare.stale.html"))).isEqualTo(page);
    }

    private Path copy(String name) throws IOException {
        Path copy = folder.resolve(name);
        try (Stream<Path> files = Files.walk(finished)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(finished.relativize(file)));
            }
        }
        return copy;
    }

    private static Map<String, String> contents(Path out) throws IOException {
        Map<String, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(out.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    private static int run(String command, Path out) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text, true);
        int status = Glassay.commandLine()
                .setOut(both)
                .setErr(both)
                .execute(Stream.of(command.split(" "))
                        .map(word -> word.replace("OUT", out.toString()))
                        .toArray(String[]::new));
        printed = text.toString();
        return status;
    }
}
