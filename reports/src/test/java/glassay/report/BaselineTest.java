package glassay.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.judge.Finding;
import glassay.judge.Judge;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.rule.Rule;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final long SEED = 7;

    @TempDir
    Path folder;

    /** A run is cases separated by commas, each an id, a status and the methods that break the rule {@code a.rule}. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # entry                           | run                          | whole | new | passes
            fail case x.one a.rule glA        | x.one fail glA               | true  | 0   | 0
            fail case x.one a.rule glA        | x.one fail glA glB           | true  | 1   | 0
            fail case x.one a.rule glA        | x.one fail glA, x.two fail glA | true | 1  | 0
            fail case x.one a.rule glA        | x.one fail glB               | false | 1   | 1
            fail case x.one a.rule glA        | x.one pass                   | false | 0   | 1
            fail case x.one a.rule glA        | x.one unsupported            | false | 0   | 1
            fail case x.one a.rule glA        | x.one inconclusive           | true  | 0   | 0
            fail case x.one a.rule glA        | x.one crash glB              | true  | 1   | 0
            fail case x.one a.rule glA        | x.two pass                   | false | 0   | 0
            fail case x.one a.rule glA        | generated.f.001 fail glA     | false | 0   | 0
            fail case x.one a.rule glA        | x.one pass, fuzz.f.9 fail glA | true | 0   | 1
            fail case x.one a.rule glA        | fuzz.f.9 fail glB            | false | 1   | 0
            fail cause a.rule glA             | x.one fail glA, x.two fail glA | true | 0  | 0
            fail cause a.rule glA             | x.one pass                   | true  | 0   | 1
            fail cause a.rule glA             | x.one pass                   | false | 0   | 0
            fail cause a.rule glA             | x.one error                  | true  | 0   | 0
            crash case x.one                  | x.one crash glA              | true  | 0   | 0
            crash case x.one                  | x.one crash glB glA          | true  | 1   | 0
            crash case x.one                  | x.one timeout glA            | true  | 1   | 1
            timeout cause process.survives glA | x.one timeout glA           | true  | 0   | 0
            flaky cause process.survives glA  | x.one crash glA, x.two timeout glA | true | 0 | 0
            flaky cause process.survives glA  | x.one pass                   | true  | 0   | 0
            flaky case x.one                  | x.one crash glB glA          | true  | 0   | 0
            flaky case x.one                  | generated.f.001 fail glA     | false | 1   | 0
            fail seed 7 a.rule glA            | generated.f.001 pass         | true  | 0   | 1
            fail seed 8 a.rule glA            | generated.f.001 pass         | true  | 0   | 0
            fail seed 8 a.rule glA            | generated.f.001 fail glA     | true  | 0   | 0
            fail seed 7 a.rule glA            | x.one fail glA               | false | 1   | 0
            fail fuzz a.rule glA              | x.one pass                   | true  | 0   | 0
            """)
    void whatIsNewAndWhatPassesUnexpectedly(String entry, String run, boolean whole, int newCauses, int passes) {
        BaselineOutcome outcome =
                BaselineOutcome.of(new Baseline("", List.of(Expectation.parse(entry))), results(run, whole));

        assertThat(outcome.newCauses()).hasSize(newCauses);
        assertThat(outcome.unexpectedPasses()).hasSize(passes);
        assertThat(outcome.isMet()).isEqualTo(newCauses + passes == 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CASE  | timeout cause process.survives glT; fail case x.one a.rule glA; fail case x.two a.rule glA; crash case x.two process.survives glC
            CAUSE | fail cause a.rule glA; crash cause process.survives glC; timeout cause process.survives glT
            """)
    void aWrittenBaselineIsMetByItsRunAndStaysAsItIs(BaselineFile.Grain grain, String fixed) throws IOException {
        Results results = results(
                "generated.f.001 fail glA glG, x.one fail glA, x.two crash glA glC, x.three timeout glT, fuzz.f.9 fail glG glF",
                true);

        BaselineFile.blank().rewrite(results, grain, file());

        BaselineFile written = BaselineFile.read(file());
        assertThat(written.baseline().entries().stream().map(Expectation::toString))
                .containsExactly((fixed + "; fail seed 7 a.rule glG; fail fuzz a.rule glF").split("; "));
        assertThat(written.grain()).isEqualTo(grain);
        assertThat(BaselineOutcome.of(written.baseline(), results).isMet()).isTrue();
        byte[] before = Files.readAllBytes(file());
        written.rewrite(results, grain, file());
        assertThat(file()).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | false | false
            UTF-8        | true  | true
            UTF-16       | false | true
            windows-1252 | false | true
            """)
    void rewritingKeepsCommentsHoweverTheFileWasSaved(String charset, boolean mark, boolean crlf) throws IOException {
        UnaryOperator<String> saved = text -> (mark ? "\uFEFF" : "") + text.replace("\n", crlf ? "\r\n" : "\n");
        Files.writeString(file(), saved.apply("""
                # Zoë's list

                FAIL\tcase  x.one a.rule glA   # ticket 1
                fail case x.two a.rule glA # ticket 2
                fail case x.removed a.rule glA
                flaky case x.two
                fail cause a.rule glZ"""), Charset.forName(charset));

        String change = BaselineFile.read(file())
                .rewrite(results("x.one fail glA glB, x.two pass", true), BaselineFile.Grain.CASE, file());

        assertThat(Files.readString(file(), Charset.forName(charset))).isEqualTo(saved.apply("""
                # Zoë's list

                FAIL\tcase  x.one a.rule glA   # ticket 1
                # gone: fail case x.two a.rule glA # ticket 2
                flaky case x.two
                fail case x.one a.rule glB
                """));
        assertThat(change).isEqualTo("1 added, 3 removed, 2 kept");
    }

    @Test
    void fuzzingRecordsACauseThatWasSoFarExcusedInAnotherCase() {
        Novelty novelty = new Novelty(Optional.of(new Baseline("", List.of(Expectation.parse("flaky case x.one")))));

        assertThat(Stream.of("x.one fail glA", "fuzz.f.1 fail glA", "fuzz.f.2 fail glA", "fuzz.f.3 pass")
                        .map(BaselineTest::result)
                        .map(novelty::isNew))
                .containsExactly(true, true, false, false);
    }

    @Test
    void aPartOfARunLosesNoEntry() throws IOException {
        String text = "fail case x.two a.rule glA\nfail cause a.rule glZ\nfail seed 7 a.rule glG\n";
        Files.writeString(file(), text);
        Results filtered = results("x.one pass", false);
        Results unfinished = new Results(results("x.one pass, x.two pass", true).run(), filtered.cases());

        for (Results results : List.of(filtered, unfinished)) {
            BaselineFile.read(file()).rewrite(results, BaselineFile.Grain.CASE, file());

            assertThat(file()).hasContent(text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x.one                            | The first word must be one of: fail, crash, timeout, flaky.
            fail x.one                       | The second word must be one of: cause, case, seed, fuzz.
            fail case x.* a.rule glA         | the whole id of one case
            fail case x.one                  | It must end in a rule and a method
            fail cause glA a.rule            | It must end in a rule and a method
            fail cause a.rule glA ticket     | A comment starts with '#'
            fail seed a.rule glA             | a whole number
            """)
    void aWrongLineIsNamed(String line, String message) throws IOException {
        Files.writeString(file(), "# first\n" + line + "\n");

        assertThatThrownBy(() -> BaselineFile.read(file()))
                .hasMessageContainingAll("'" + line + "' at line 2", message);
    }

    private Path file() {
        return folder.resolve("baseline.txt");
    }

    private static Results results(String cases, boolean whole) {
        List<CaseResult> results =
                Arrays.stream(cases.split(", ")).map(BaselineTest::result).toList();
        return new Results(
                new Run(
                        Run.FORMAT,
                        "test",
                        "",
                        "8888",
                        "envelope",
                        List.of(),
                        results.size(),
                        results.size() + (whole ? 0 : 1),
                        Run.Implementation.UNKNOWN,
                        "",
                        SEED,
                        null,
                        null,
                        null,
                        null,
                        null),
                results);
    }

    /** In a crash or a time-out, the last method is the one that did not return. */
    private static CaseResult result(String text) {
        String[] words = text.split(" ");
        Status status = Status.valueOf(words[1].toUpperCase(Locale.ROOT));
        Rule broken = Rule.required("a.rule", "", Judge.SURVIVES.source());
        List<Finding> findings = IntStream.range(2, words.length)
                .mapToObj(i -> new Finding(
                        Finding.Kind.FAILURE,
                        status != Status.FAIL && i == words.length - 1 ? Judge.SURVIVES : broken,
                        i,
                        i,
                        words[i],
                        "",
                        "",
                        ""))
                .toList();
        return CaseResult.of(words[0], Subject.CORE, new Judgement(status, findings, "", Map.of()), "");
    }
}
