package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.option.CertifyOptions;
import glassay.harness.MisbehavingBackend;
import glassay.harness.certify.RunOptions;
import glassay.report.CaseTimes;
import glassay.report.result.CaseResult;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What builds on the results of one run, in which {@code glTexGenxv} throws. */
@Tag("slow")
class FixLoopTest {
    private static final String QUICK = "--jvm-arg=-XX:TieredStopAtLevel=1";
    private static final String FLAW = "--jvm-arg=" + MisbehavingBackend.throwing("glTexGenxv");

    @TempDir
    static Path whole;

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private static String printed = "";
    private Path out;

    @BeforeAll
    static void runOnce() throws IOException {
        Files.writeString(classes.resolve("Port.class"), "first build");
        assertThat(certify(
                        "--backend=" + MisbehavingBackend.class.getName(),
                        "--include=texgen.mode",
                        "--classpath=" + classes,
                        "--seed=5",
                        QUICK,
                        FLAW,
                        "--out=" + whole))
                .isOne();
    }

    @BeforeEach
    void copyThatRun() throws IOException {
        out = folder.resolve("out");
        try (Stream<Path> files = Files.walk(whole)) {
            for (Path file : files.toList()) {
                Files.copy(file, out.resolve(whole.relativize(file)));
            }
        }
    }

    @Test
    void rerunsFollowAFixAndKeepTheWholeRun() throws IOException {
        Path rerun = out.resolve("rerun");
        List<String> failed = ids(whole, true);

        assertThat(certify(
                        "--rerun=" + out,
                        "--out=" + out,
                        QUICK,
                        "--jvm-arg=" + MisbehavingBackend.always("glTexGenxv", MisbehavingBackend.EXIT)))
                .isOne();
        assertThat(printed)
                .contains(
                        "--seed=5",
                        "UNCOVERED ",
                        "0 newly broken, " + failed.size() + " uncovered, 0 still failing, 0 fixed");
        assertThat(gate(whole, rerun)).isOne();
        assertThat(printed).contains("UNCOVERED Bug 1").doesNotContain("NEW FAILURE");
        assertThat(ids(rerun, false)).isEqualTo(failed);

        assertThat(certify("--rerun=" + rerun, "--out=" + out, QUICK)).isZero();
        assertThat(printed).contains("0 still failing, " + failed.size() + " fixed");

        assertThat(certify("--rerun=" + rerun, "--out=" + rerun)).isZero();
        assertThat(printed).contains("Nothing was left to fix");

        Map<Path, String> kept = contents(out);
        kept.keySet().removeIf(file -> file.startsWith("rerun"));
        assertThat(kept).isEqualTo(contents(whole));
    }

    @Test
    void aRunThatWasKilledInTheMiddleOfALineEndsAsIfItHadNotBeen() throws IOException {
        String text = Files.readString(results());
        int firstReduced = text.indexOf("\"minimal\"");
        int next = text.indexOf('\n', firstReduced);
        assertThat(text.substring(next)).as("the cause shows again").contains("\"status\":\"fail\"");
        Files.writeString(results(), text.substring(0, next + 40));
        Files.delete(out.resolve("index.html"));
        Map<Path, String> killed = contents(out);

        assertThat(certify("--resume", "--out=" + out, "--surface=565")).isEqualTo(2);
        assertThat(printed).contains("Cannot resume", "surface: it had 8888, and this command has 565");
        assertThat(certify("--resume", "--out=" + out, "--timeout=soon")).isEqualTo(2);
        Files.writeString(classes.resolve("Port.class"), "second build");
        assertThat(certify("--resume", "--out=" + out)).isEqualTo(2);
        assertThat(printed).contains("which a new build changes");
        Files.writeString(classes.resolve("Port.class"), "first build");
        assertThat(contents(out)).isEqualTo(killed);

        assertThat(certify("--resume", "--out=" + out)).isOne();
        assertThat(timeless(out)).isEqualTo(timeless(whole));
        assertThat(CaseTimes.read(out)).containsOnlyKeys(CaseTimes.read(whole).keySet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jvm-arg=-XX:OnError=true                 | could make the JVM run other code
            jvm-arg=-javaagent:agent.jar             | could make the JVM run other code
            jvm-arg=@arguments                       | could make the JVM run other code
            jvm-arg=-Djava.system.class.loader=a.B   | could make the JVM run other code
            jvm-arg=-Djava.library.path=OUT          | points into that folder
            classpath=OUT/reproducers                | points into that folder
            working-directory=OUT                    | points into that folder
            write-baseline=OUT/written.txt           | is not one that results may set
            """)
    void resultsCannotBringTheirOwnCode(String option, String message) throws IOException {
        String stored = option.replace("OUT", out.toString().replace('\\', '/'));
        Files.writeString(
                results(), Files.readString(results()).replace("\"options\":[", "\"options\":[\"" + stored + "\","));
        Map<Path, String> before = contents(out);

        for (String command : List.of("--rerun=" + out, "--resume")) {
            assertThat(certify(command, "--out=" + out)).isEqualTo(2);
            assertThat(printed).contains(stored, message, "give it yourself");
        }
        assertThat(contents(out)).isEqualTo(before);
    }

    @Test
    void mavenRerunsWithTheStoredOptionsAndThoseGivenNow() {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "glassay.rerun",
                out.toString(),
                "glassay.out",
                out.toString(),
                "glassay.seed",
                "6",
                "glassay.classpath",
                ""));

        RunOptions options = CertifyOptions.fromProperties(properties);

        assertThat(options.backend().name()).isEqualTo(MisbehavingBackend.class.getName());
        assertThat(options.backend().jvmArguments()).contains(MisbehavingBackend.throwing("glTexGenxv"));
        assertThat(options.backend().classpath()).isEmpty();
        assertThat(options.seed()).isEqualTo(6);
        assertThat(options.out()).isEqualTo(out.resolve("rerun"));
    }

    @Test
    void aBugIsTheDriversOnlyIfTheDriverHasIt() throws IOException {
        Path merged = folder.resolve("merged");
        assertThat(glassay("merge", whole.toString(), "--driver-run=" + out, "--out=" + merged))
                .isOne();
        assertThat(printed).contains("the driver's");
        assertThat(merged.resolve("bugs.json")).content().contains("\"driver\" : true");

        mend();
        assertThat(glassay("merge", whole.toString(), "--driver-run=" + out, "--out=" + merged))
                .isOne();
        assertThat(merged.resolve("bugs.json"))
                .content()
                .contains("\"driver\" : false")
                .doesNotContain("\"driver\" : true");
    }

    @Test
    void compareGatesOnTheChangesThatItIsGiven() throws IOException {
        mend();

        assertThat(glassay("compare", whole.toString(), out.toString(), "--fail-on=any"))
                .isZero();
        assertThat(printed).containsPattern("texgen.mode.glTexGenxv\\S* +fail +pass, fixed");
        assertThat(glassay("compare", out.toString(), whole.toString(), "--fail-on=uncovered"))
                .isZero();
        assertThat(glassay("compare", out.toString(), whole.toString(), "--fail-on=uncovered,newly-broken"))
                .isOne();
        assertThat(printed).contains("fail, newly broken", "NOT met");

        Files.write(results(), Files.readAllLines(results()).subList(0, 2));
        assertThat(glassay("compare", whole.toString(), out.toString(), "--fail-on=any"))
                .isEqualTo(2);
        assertThat(printed).contains("unfinished");
    }

    @Test
    void aGateCallsAFailureNewIfItsCasePassed() throws IOException {
        mend();

        assertThat(gate(out, whole)).isOne();
        assertThat(printed)
                .contains("NEW FAILURE Bug 1", "change    newly broken")
                .doesNotContain("UNCOVERED");
    }

    /** Holds one run to the baseline of another. */
    private int gate(Path before, Path after) {
        Path baseline = folder.resolve("baseline.txt");
        String merged = "--out=" + folder.resolve("gated");
        glassay("merge", before.toString(), merged, "--write-baseline=" + baseline);
        return glassay("merge", after.toString(), merged, "--baseline=" + baseline);
    }

    /** Makes the copy a run in which every case passed. */
    private void mend() throws IOException {
        Files.writeString(
                results(),
                Files.readString(results())
                        .replaceAll("\"status\":\"(fail|blocked)\"", "\"status\":\"pass\"")
                        .replace("\"findings\":", "\"findings\":[],\"ignored\":"));
    }

    private Path results() {
        return out.resolve(ResultsFile.NAME);
    }

    private static List<String> ids(Path run, boolean onlyFailures) throws IOException {
        return ResultsFile.read(run.resolve(ResultsFile.NAME)).cases().stream()
                .filter(result -> !onlyFailures || result.status().isFailure())
                .map(CaseResult::id)
                .toList();
    }

    private static Map<Path, String> timeless(Path run) throws IOException {
        Map<Path, String> contents = contents(run);
        contents.remove(Path.of(CaseTimes.NAME));
        contents.replaceAll((file, text) -> text.replaceAll(" time=\"[\\d.]+\"", ""));
        return contents;
    }

    private static Map<Path, String> contents(Path run) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(run)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(run.relativize(file), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    private static int certify(String... options) {
        return glassay(Stream.concat(Stream.of("certify", "--jobs=1"), Stream.of(options))
                .toArray(String[]::new));
    }

    private static int glassay(String... arguments) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text, true);
        int status = Glassay.commandLine().setOut(both).setErr(both).execute(arguments);
        printed = text.toString();
        return status;
    }
}
