package glassay.report.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.Status;
import glassay.report.baseline.Baseline;
import glassay.report.baseline.Expectation;
import glassay.report.baseline.SeenCauses;
import glassay.report.change.CaseChange;
import glassay.report.change.Change;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Standings;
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
import java.util.OptionalInt;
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
            fail case x.one a.rule glA        | x.one unsupported            | false | 0   | 0
            fail case x.one a.rule glA        | x.one inconclusive           | true  | 0   | 0
            fail case x.one a.rule glA        | x.one blocked                | true  | 0   | 0
            fail cause a.rule glA             | x.one blocked                | true  | 0   | 0
            fail case x.one a.rule glA        | x.one crash glB              | true  | 1   | 0
            fail case x.one a.rule glA        | x.two pass                   | false | 0   | 0
            fail case x.one a.rule glA        | generated.f.001 fail glA     | false | 0   | 0
            fail case x.one a.rule glA        | x.one pass, fuzz.f.9 fail glA | true | 0   | 1
            fail case x.one a.rule glA        | fuzz.f.9 fail glB            | false | 1   | 0
            fail case x.one a.rule glA calls=1 | x.one fail glA glA          | true  | 1   | 0
            fail case x.one a.rule glA calls=2 | x.one fail glA              | true  | 0   | 0
            fail cause a.rule glBlendEquation | x.one unsupported            | true  | 0   | 0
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
            CASE  | fail case x.one a.rule glA calls=1; fail case x.two a.rule glA calls=1; crash case x.two process.survives glC; timeout case x.three process.survives glT
            CAUSE | fail cause a.rule glA; crash cause process.survives glC; timeout cause process.survives glT
            """)
    void aWrittenBaselineIsMetByItsRunAndStaysAsItIs(BaselineFile.Granularity granularity, String fixed)
            throws IOException {
        Results results = results(
                "generated.f.001 fail glA glG, x.one fail glA, x.two crash glA glC, x.three timeout glT, fuzz.f.9 fail glG glF",
                true);

        BaselineFile.blank().rewrite(results, granularity, List::of, file());

        BaselineFile written = BaselineFile.read(file());
        assertThat(written.baseline().entries().stream().map(Expectation::toString))
                .containsExactly((fixed + "; fail seed 7 a.rule glG; fail fuzz a.rule glF").split("; "));
        assertThat(written.granularity()).isEqualTo(granularity);
        assertThat(outcome(results, List.of()).isMet()).isTrue();
        byte[] before = Files.readAllBytes(file());
        written.rewrite(results, granularity, List::of, file());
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

                FAIL\tcase  x.one a.rule glA calls=1   # ticket 1
                fail case x.one a.rule glC # ticket 3
                fail case x.two a.rule glA # ticket 2
                fail case x.removed a.rule glA
                flaky case x.two
                fail cause a.rule glZ"""), Charset.forName(charset));

        String change = BaselineFile.read(file())
                .rewrite(
                        results("x.one fail glA glB glC, x.two pass", true),
                        BaselineFile.Granularity.CASE,
                        List::of,
                        file());

        assertThat(Files.readString(file(), Charset.forName(charset))).isEqualTo(saved.apply("""
                # Zoë's list

                FAIL\tcase  x.one a.rule glA calls=1   # ticket 1
                fail case x.one a.rule glC calls=1 # ticket 3
                # gone: fail case x.two a.rule glA # ticket 2
                flaky case x.two
                fail case x.one a.rule glB calls=1

                # How the cases ended, by the start of their ids; the longest counts. A case that does worse fails the run.
                # was pass|warn|fail|blocked|unjudged   GROUP   CASES
                was pass x.two 1
                """));
        assertThat(change).isEqualTo("1 added, 3 removed, 1 changed, 2 unchanged");
    }

    @Test
    void fuzzingRecordsACauseThatWasSoFarExcusedInAnotherCase() {
        SeenCauses seenCauses =
                new SeenCauses(Optional.of(new Baseline("", List.of(Expectation.parse("flaky case x.one")))));

        assertThat(Stream.of("x.one fail glA", "fuzz.f.1 fail glA", "fuzz.f.2 fail glA", "fuzz.f.3 pass")
                        .map(BaselineTest::result)
                        .map(seenCauses::isNew))
                .containsExactly(true, true, false, false);
    }

    @Test
    void aPartOfARunLosesNoEntry() throws IOException {
        String text = "fail case x.two a.rule glA\nfail cause a.rule glZ\nfail seed 7 a.rule glG\n";
        Files.writeString(file(), text);
        Results filtered = results("x.one pass", false);
        Results unfinished = new Results(results("x.one pass, x.two pass", true).run(), filtered.cases());

        for (Results results : List.of(filtered, unfinished)) {
            BaselineFile.read(file()).rewrite(results, BaselineFile.Granularity.CASE, List::of, file());

            assertThat(file()).content().startsWith(text);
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
            fail case x.one a.rule glA calls=many | A size is
            fail cause a.rule glA calls=1    | Only a 'fail case' entry
            fail case x.one a.rule picture calls=1 | goes with the word
            was pass x                       | a group of cases and their number
            was good x 1                     | The second word must be one of: pass, warn, fail, blocked, unjudged.
            generated 7                      | a seed and a digest
            fail seed a.rule glA             | a whole number
            """)
    void aWrongLineIsNamed(String line, String message) throws IOException {
        Files.writeString(file(), "# first\n" + line + "\n");

        assertThatThrownBy(() -> BaselineFile.read(file()))
                .hasMessageContainingAll("'" + line + "' at line 2", message);
    }

    /** The written run, the later one, and the ids that the later catalogue has beside those of its run. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # written                      | later                                  | not run | met
            x.a pass, x.b pass             | x.a pass, x.b warn                     |         | false
            x.a pass, x.b pass             | x.a pass, x.b unsupported              |         | false
            x.a pass, x.b pass             | x.b inconclusive                       | x.a     | false
            x.a pass, x.b warn             | x.a pass, x.b unsupported              |         | false
            x.a warn, x.b unsupported      | x.a pass, x.b pass                     |         | true
            x.a pass, x.b unsupported      | x.a unsupported, x.b pass              |         | false
            x.a pass, x.b fail glA         | x.a fail glA, x.b fail glA             |         | false
            x.a pass, x.b fail glA         | x.a pass, x.b unsupported              |         | true
            x.a pass, x.b fail glA         | x.a pass, x.b pass                     |         | false
            x.a pass, x.b pass             | x.a pass, x.b pass, x.c unsupported, y.a warn | | true
            x.a pass, x.b pass             | x.a warn, x.b pass, x.c unsupported    |         | false
            x.a pass, x.b pass             | x.c unsupported                        | x.a x.b | true
            x.a pass, x.b pass, x.c pass   | x.a pass, x.b pass                     |         | true
            generated.f.001 pass, x.a fail glA | generated.f.001 fail glA, x.a fail glA |     | false
            generated.f.001 pass, x.a fail glA | generated.f.001 fail glA, x.a fail glA, y.a pass | | true
            x.a pass, x.b pass             | x.a pass, x.b blocked                  |         | false
            x.a pass, x.b fail glA         | x.a pass, x.b blocked                  |         | false
            x.a pass, x.b fail 40, x.c pass | x.a pass, x.b blocked, x.c pass       |         | false
            x.a blocked, x.b fail glA      | x.a blocked, x.b pass                  |         | false
            x.a blocked, x.b fail glA      | x.a pass, x.b fail glA                 |         | true
            x.a blocked, x.b fail 40       | x.a fail 40, x.b fail 40               |         | false
            x.a fail 40                    | x.a fail 41                            |         | true
            x.a fail 40                    | x.a fail 30                            |         | true
            x.a fail 40                    | x.a fail 42                            |         | false
            x.a fail 40                    | x.a fail 40 40                         |         | false
            x.a fail 0 40                  | x.a fail 40 0                          |         | false
            x.a fail 200 10                | x.a fail 200 100                       |         | false
            x.a fail 40, x.b fail 200      | x.a fail 200, x.b fail 200             |         | false
            x.a fail 40, x.b fail glA      | x.a fail 40, x.b fail glA 40           |         | false
            generated.f.001 fail 40        | generated.f.001 fail 200               |         | false
            generated.f.001 fail 40        | generated.f.001 fail 200, y.a pass     |         | true
            """)
    void aWrittenBaselineHoldsWhatWasWon(String written, String later, String notRun, boolean met) throws IOException {
        for (BaselineFile.Granularity granularity : BaselineFile.Granularity.values()) {
            BaselineFile.blank().rewrite(results(written, true), granularity, List::of, file());
            List<String> others = notRun == null ? List.of() : List.of(notRun.split(" "));
            Results results = results(later, others.isEmpty());

            assertThat(outcome(results(written, true), List.of()).isMet()).isTrue();
            assertThat(outcome(results, others).isMet())
                    .as("by %s", granularity)
                    .isEqualTo(met);

            BaselineFile.read(file()).rewrite(results, granularity, () -> ids(results, others), file());
            assertThat(outcome(results, others).isMet())
                    .as("rewritten by %s", granularity)
                    .isTrue();
        }
    }

    /** The last column is for a baseline, which does not tell a case that was not judged from one that did not run. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # before        | now              | change           | against a baseline
            x.a pass        | x.a pass         | UNCHANGED        |
            x.a pass        | x.a fail glA     | NEWLY_BROKEN     |
            x.a warn        | x.a crash glA    | NEWLY_BROKEN     |
            x.a pass        | x.a blocked      | NEWLY_BROKEN     |
            x.a pass        | x.a warn         | NEWLY_BROKEN     |
            x.a pass        | x.a unsupported  | NEWLY_BROKEN     |
            x.a pass        | x.a error        | NO_LONGER_JUDGED |
            x.a warn        | x.a pass         | FIXED            |
            x.a fail glA    | x.a warn         | FIXED            |
            x.a blocked     | x.a pass         | FIXED            |
            x.a fail glA glB | x.a fail glB    | STILL_FAILING    |
            x.a fail 40     | x.a fail 200     | WORSE            |
            x.a fail glA    | x.a fail glA glB | UNCOVERED        |
            x.a crash glA   | x.a fail glA     | UNCOVERED        |
            x.a blocked     | x.a fail glA     | UNCOVERED        |
            x.a fail glA    | x.a blocked      | BLOCKED          |
            x.a blocked     | x.a blocked      | BLOCKED          |
            x.a fail glA    | x.a unsupported  | NO_LONGER_JUDGED |
            x.a unsupported | x.a fail glA     | NEW_FAILURE      |
            x.a unsupported | x.a pass         | FIXED            | NOT_COMPARED
            y.a pass        | x.a fail glA     | NEW_FAILURE      |
            generated.f.1 pass | generated.f.1 fail glA               | NEWLY_BROKEN  |
            generated.f.1 pass | generated.f.1 fail glA, y.a pass     | NEW_FAILURE   |
            generated.f.1 fail glA | generated.f.2 fail glA, y.a pass | STILL_FAILING |
            generated.f.1 fail glA | generated.f.1 pass, y.a pass     | NOT_COMPARED  |
            """)
    void aBaselineAndAnEarlierRunTellTheSameChange(String before, String now, Change change, Change againstBaseline)
            throws IOException {
        Results earlier = results(before, true);
        Results later = results(now, true);
        String id = later.cases().get(0).id();

        assertThat(Standings.of(folder, earlier).changesIn(later).ofCase(id))
                .map(CaseChange::change)
                .contains(change);
        for (BaselineFile.Granularity granularity : BaselineFile.Granularity.values()) {
            BaselineFile.blank().rewrite(earlier, granularity, List::of, file());
            assertThat(outcome(later, List.of()).changes().ofCase(id))
                    .as("by %s", granularity)
                    .map(CaseChange::change)
                    .contains(againstBaseline == null ? change : againstBaseline);
        }
    }

    @Test
    void byCauseACaseThatGlassayGainsMayShowAKnownFault() throws IOException {
        BaselineFile.blank()
                .rewrite(
                        results("x.a pass, x.b pass, x.c fail glA 40", true),
                        BaselineFile.Granularity.CAUSE,
                        List::of,
                        file());

        assertThat(BaselineFile.read(file()).granularity()).isEqualTo(BaselineFile.Granularity.CAUSE);
        assertThat(outcome(results("x.a pass, x.b pass, x.c fail glA 40, x.d fail glA 90", true), List.of())
                        .isMet())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"picture.fog, true", "read.pixels, false"})
    void aStoredEntryThatNamesTheReadExcusesOnlyItsOwnFeature(String rule, boolean excuses) {
        Finding wrong = new Finding(
                        Finding.Kind.FAILURE,
                        Rule.required(rule, "", Judge.SURVIVES.source()),
                        0,
                        0,
                        "glReadPixels",
                        "",
                        "",
                        "")
                .measuring(PixelError.of(64, 40));
        CaseResult result = CaseResult.of(
                "x.a", Subject.CORE, new Judgement(Status.FAIL, List.of(wrong), "", Map.of(), OptionalInt.empty()), "");

        for (String where : List.of("cause", "case x.a")) {
            Baseline stored =
                    new Baseline("", List.of(Expectation.parse("fail " + where + " " + rule + " glReadPixels")));
            assertThat(stored.expects(result)).isEqualTo(excuses);
        }
    }

    @Test
    void aPartOfARunKeepsTheRecordsOfTheRestAndTheirComments() throws IOException {
        Files.writeString(file(), "was pass x 3 # ours\nwas pass z 9\n");

        BaselineFile.read(file())
                .rewrite(
                        results("x.a warn, y.a pass", false),
                        BaselineFile.Granularity.CASE,
                        () -> List.of("x.a", "x.b", "x.c", "y.a", "y.b"),
                        file());

        assertThat(file()).hasContent("was pass x 2 # ours\nwas warn x.a 1\nwas pass y.a 1\nwas pass z 9\n");
    }

    @Test
    void twoRecordsOfOneGroupAreRefused() throws IOException {
        Files.writeString(file(), "was pass x 3\nwas warn x 3\n");

        assertThatThrownBy(() -> BaselineFile.read(file())).hasMessageContainingAll("line 2", "'was pass x 3'");
    }

    private BaselineOutcome outcome(Results results, List<String> notRun) throws IOException {
        return BaselineOutcome.of(
                BaselineFile.read(file())
                        .baseline()
                        .appliedTo(results.run().generatedKey(), () -> ids(results, notRun)),
                results);
    }

    private static List<String> ids(Results results, List<String> notRun) {
        return Stream.concat(results.cases().stream().map(CaseResult::id), notRun.stream())
                .toList();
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
                        null,
                        null,
                        null,
                        null,
                        null,
                        null),
                results);
    }

    /** In a crash or a time-out, the last method is the one that did not return. A number is one wrong tile, by its steps. */
    private static CaseResult result(String text) {
        String[] words = text.split(" ");
        Status status = Status.valueOf(words[1].toUpperCase(Locale.ROOT));
        Rule broken = Rule.required("a.rule", "", Judge.SURVIVES.source());
        List<Finding> findings = IntStream.range(2, words.length)
                .filter(i -> !words[i].equals("0"))
                .mapToObj(i -> words[i].matches("\\d+")
                        ? new Finding(Finding.Kind.FAILURE, broken, i, i, "glReadPixels", "", "", "")
                                .measuring(PixelError.of(64, Integer.parseInt(words[i]))
                                        .in(i))
                        : new Finding(
                                Finding.Kind.FAILURE,
                                status != Status.FAIL && i == words.length - 1 ? Judge.SURVIVES : broken,
                                i,
                                i,
                                words[i],
                                "",
                                "",
                                ""))
                .toList();
        return CaseResult.of(
                words[0], Subject.CORE, new Judgement(status, findings, "", Map.of(), OptionalInt.empty()), "");
    }
}
