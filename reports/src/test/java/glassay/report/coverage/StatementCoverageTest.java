package glassay.report.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.Samples;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.Subject;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.rule.statement.Statement;
import glassay.rule.statement.Statements;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementCoverageTest {
    private static final String RULE = "picture.order";

    @Test
    void everyRuleThatAStatementNamesExists() {
        assertThat(Statements.all().stream()
                        .flatMap(statement -> statement.rules().stream())
                        .distinct())
                .isSubsetOf(RuleBook.all().stream().map(Rule::id).toList());
    }

    @Test
    void aStatementWithAReasonIsUntestable() {

        assertThat(of(List.of(), "A reason.").status().label()).isEqualTo("untestable");
    }

    @Test
    void itPassesOnlyWhenItsOwnCasesHaveTestedAllItsRules() {
        StatementCoverage covered = of(List.of(RULE, "other"), "");

        covered.add("own.case", RULE, List.of());
        covered.add("foreign.case", "other", findings(Finding.Kind.FAILURE));
        assertThat(covered.status().label()).isEqualTo("not reached");
        covered.add("own.case", "other", List.of());
        assertThat(covered.status().label()).isEqualTo("passed");
        covered.add("own.case", RULE, findings(Finding.Kind.WARNING));
        assertThat(covered.status().label()).isEqualTo("warned");
        covered.add("own.case", RULE, findings(Finding.Kind.FAILURE));
        covered.add("own.case", RULE, List.of());
        assertThat(covered.status().label()).isEqualTo("failed");
    }

    private static StatementCoverage of(List<String> rules, String reason) {
        List<String> cases = rules.isEmpty() ? List.of() : List.of("own");
        return new StatementCoverage(new Statement(Document.ES.section("2.1"), "Text.", rules, cases, reason));
    }

    private static List<FindingRecord> findings(Finding.Kind kind) {
        Judgement judgement = Samples.judgement(Status.PASS, List.of(), Samples.finding(kind, RULE, "wrong"));
        return CaseResult.of("own.case", Subject.CORE, judgement, "").findings();
    }
}
