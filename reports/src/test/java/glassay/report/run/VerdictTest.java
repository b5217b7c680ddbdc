package glassay.report.run;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Signature;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.script.Call;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    private static final Subject CUBE_MAP = Subject.of(Extension.TEXTURE_CUBE_MAP);
    private static final Call CALL = new Call(new Signature("glFlush", List.of()), List.of());

    @ParameterizedTest
    @CsvSource({
        "PASS PASS, PASS",
        "PASS UNSUPPORTED, PASS",
        "UNSUPPORTED, NOT_JUDGED",
        "INCONCLUSIVE, NOT_JUDGED",
        "PASS INCONCLUSIVE, PARTIAL",
        "PASS ERROR, PARTIAL"
    })
    void onlyJudgedCasesMakeAPass(String statuses, Verdict.Grade expected) {
        List<CaseResult> cases = Pattern.compile(" ")
                .splitAsStream(statuses)
                .map(status -> result(CUBE_MAP, Status.valueOf(status)))
                .toList();

        assertThat(grade(CUBE_MAP, cases, cases.size())).isEqualTo(expected);
    }

    @Test
    void aFilteredRunNeverReadsAsConformance() {
        assertThat(grade(CUBE_MAP, List.of(result(CUBE_MAP, Status.PASS)), 2)).isEqualTo(Verdict.Grade.PARTIAL);
    }

    @Test
    void anExtensionOfWhichOnlyAPartIsModelledNeverPasses() {
        Subject partly = Subject.of(Extension.REQUIRED_INTERNALFORMAT);

        assertThat(grade(partly, List.of(result(partly, Status.PASS)), 1)).isEqualTo(Verdict.Grade.PARTIAL);
    }

    @ParameterizedTest
    @CsvSource({
        "9, 9, 9, ADVERTISED, PASS",
        "9, 8, 8, ADVERTISED, PARTIAL",
        "9, 0, 0, ADVERTISED, NOT_JUDGED",
        "8, 8, 8, PARTLY_ADVERTISED, INCOMPLETE",
        "8, 9, 9, PARTLY_ADVERTISED, INCOMPLETE",
        "0, 0, 0, NOT_ADVERTISED, NOT_ADVERTISED"
    })
    void thePackPassesOnlyIfAllNineAreAdvertisedAndPass(
            int advertised, int passed, int catalogue, Verdict.Claim claim, Verdict.Grade grade) {
        List<CaseResult> cases = Extension.PACK.stream()
                .limit(passed)
                .map(extension -> result(Subject.of(extension), Status.PASS))
                .toList();

        Verdict pack = Verdict.of(
                Subject.PACK,
                results(
                        cases,
                        catalogue,
                        Extension.PACK.stream()
                                .limit(advertised)
                                .map(Extension::glName)
                                .toList()));

        assertThat(pack.claim()).isEqualTo(claim);
        assertThat(pack.grade()).isEqualTo(grade);
    }

    @Test
    void oneFailingExtensionFailsThePack() {
        assertThat(grade(Subject.PACK, List.of(failure(Document.OES_CUBE_MAP)), 1))
                .isEqualTo(Verdict.Grade.FAIL);
    }

    @Test
    void anAbsentExtensionIsNotAdvertised() {
        Subject absent = Subject.of(Extension.STENCIL_WRAP);

        assertThat(grade(absent, List.of(result(absent, Status.UNSUPPORTED)), 1))
                .isEqualTo(Verdict.Grade.NOT_ADVERTISED);
    }

    @Test
    void aFailureCountsAgainstWhoeverOwnsTheRule() {
        List<CaseResult> cases = List.of(result(CUBE_MAP, Status.PASS), failure(Document.JSR));

        assertThat(grade(Subject.BINDING, cases, 2)).isEqualTo(Verdict.Grade.FAIL);
        assertThat(grade(CUBE_MAP, cases, 2)).isEqualTo(Verdict.Grade.PARTIAL);
    }

    @Test
    void aRuleForAllCommandsCountsAgainstTheCasesOwnSubject() {
        assertThat(grade(CUBE_MAP, List.of(failure(Document.ES)), 1)).isEqualTo(Verdict.Grade.FAIL);
    }

    @Test
    void findingsWithOneRuleAndMethodAreOneCause() {
        List<CaseResult> cases = List.of(failure(Document.ES), failure(Document.JSR), failure(Document.ES));

        assertThat(results(cases, 3).causes())
                .extracting(cause -> cause.occurrences().size())
                .containsExactly(2, 1);
    }

    private static CaseResult result(Subject subject, Status status) {
        return CaseResult.of("area.case", subject, Judgement.of(status, ""), "");
    }

    private static CaseResult failure(Document source) {
        Finding finding = Finding.of(
                Finding.Kind.FAILURE, Rule.required("rule." + source, "", source.section("1")), 0, CALL, "", "");
        return CaseResult.of("area.case", CUBE_MAP, Judgement.of(List.of(finding), Status.PASS, "", Map.of()), "");
    }

    private static Results results(List<CaseResult> cases, int catalogue) {
        return results(cases, catalogue, List.of(CUBE_MAP.name()));
    }

    private static Results results(List<CaseResult> cases, int catalogue, List<String> extensions) {
        Run.Implementation implementation = new Run.Implementation("", "", "", extensions, Map.of());
        return new Results(
                new Run("test", "", "8888", "envelope", List.of(), cases.size(), catalogue, implementation, null, null),
                cases);
    }

    private static Verdict.Grade grade(Subject subject, List<CaseResult> cases, int catalogue) {
        return Verdict.of(subject, results(cases, catalogue)).grade();
    }
}
