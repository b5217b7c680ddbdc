package glassay.report.coverage;

import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.rule.statement.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run shows about each rule, statement and dispute. It takes the cases one at a time, and keeps none. */
public final class Coverage {
    private final Map<String, RuleCoverage> rules = new TreeMap<>();

    private final List<StatementCoverage> statements =
            Statements.all().stream().map(StatementCoverage::new).toList();
    private final Map<String, List<StatementCoverage>> statementsByRule = new HashMap<>();

    private final Map<String, Dispute> disputesByCase = new HashMap<>();
    private final Map<String, DisputeResult> disputes = new HashMap<>();
    private int position;
    private boolean hasJudged;
    private boolean hasRecorded;

    public Coverage() {
        for (StatementCoverage each : statements) {
            each.statement()
                    .rules()
                    .forEach(id -> statementsByRule
                            .computeIfAbsent(id, unused -> new ArrayList<>())
                            .add(each));
        }
        Disputes.all().forEach(dispute -> dispute.caseId().ifPresent(id -> disputesByCase.put(id, dispute)));
        RuleBook.all().forEach(rule -> rules.put(rule.id(), new RuleCoverage(RuleCoverage.Text.of(rule))));
    }

    /** A case that came to no verdict vouches for no rule. A rule of another release is known by its findings. */
    public void add(CaseResult result) {

        hasJudged |= result.status() == Status.PASS;
        hasRecorded |= !result.exercised().isEmpty();
        Set<String> tested = new HashSet<>(result.status().isJudged() ? result.rules() : Set.of());
        for (FindingRecord entry : Stream.concat(result.findings().stream(), result.choices().stream())
                .toList()) {
            rules.computeIfAbsent(entry.rule(), id -> new RuleCoverage(RuleCoverage.Text.of(entry)));
            tested.add(entry.rule());
        }
        Map<String, List<FindingRecord>> findings = byRule(result.findings());
        Map<String, List<FindingRecord>> choices = byRule(result.choices());
        for (String id : tested) {
            List<FindingRecord> own = findings.getOrDefault(id, List.of());
            rule(id).add(position, result.id(), own, choices.getOrDefault(id, List.of()));
            statementsByRule.getOrDefault(id, List.of()).forEach(statement -> statement.add(result.id(), id, own));
        }
        Dispute dispute = disputesByCase.get(result.id());
        if (dispute != null) {
            disputes.put(
                    dispute.id(),
                    DisputeResult.of(
                            result,
                            rulesSettling(dispute).stream().map(Rule::id).toList()));
        }
        position++;
    }

    /** In the order of their ids. */
    public List<RuleCoverage> rules() {
        return List.copyOf(rules.values());
    }

    /** In the order of the texts. */
    public List<StatementCoverage> statements() {
        return statements;
    }

    public RuleCoverage rule(String id) {
        return rules.computeIfAbsent(
                id,
                unknown -> new RuleCoverage(new RuleCoverage.Text(
                        id, "A rule of another release of glassay.", "", "", "", "", "", List.of())));
    }

    /** The rules that carry out the ruling of a dispute. */
    public static List<Rule> rulesSettling(Dispute dispute) {
        return RuleBook.all().stream()
                .filter(rule -> rule.disputes().contains(dispute.id()))
                .toList();
    }

    public Badge status(RuleCoverage rule) {
        return rule.status(hasRecorded || !hasJudged);
    }

    public DisputeResult result(Dispute dispute) {
        return disputes.getOrDefault(dispute.id(), DisputeResult.NO_CASE);
    }

    private static Map<String, List<FindingRecord>> byRule(List<FindingRecord> entries) {
        return entries.stream().collect(Collectors.groupingBy(FindingRecord::rule));
    }
}
