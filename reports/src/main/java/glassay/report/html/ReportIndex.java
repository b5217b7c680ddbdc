package glassay.report.html;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import glassay.report.Printable;
import glassay.report.coverage.Badge;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.DisputeResult;
import glassay.report.coverage.RuleCoverage;
import glassay.report.coverage.StatementCoverage;
import glassay.report.gate.BaselineOutcome;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.rule.statement.Statement;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a report searches and filters without loading anything. {@code js/data.js} reads it.
 *
 * @param words the texts that cases and statements give by number
 * @param cases of each its id, status, subject, causes, what the baseline says, and its note if it has no cause
 * @param scenes the link to each scene, by the position of its case
 * @param statements of each its document, section, text, rules, cases, why it is untestable, and its status
 */
record ReportIndex(
        List<String> words,
        List<List<Object>> cases,
        Map<Integer, String> scenes,
        List<CauseRow> causes,
        List<RuleRow> rules,
        List<List<Object>> statements,
        List<DisputeRow> disputes,
        List<DetailFiles.Part> parts) {
    private static final int LONGEST_REASON = 160;

    /** A cause, whose {@code example} is the position of the case that shows it best. */
    record CauseRow(
            String id, String severity, String rule, String entryPoint, int cases, int example, boolean isReduced) {}

    record RuleRow(
            @JsonUnwrapped RuleCoverage.Text text, Badge status, int cases, List<RuleCoverage.Occurrence> choices) {}

    record DisputeRow(
            String id,
            String topic,
            String question,
            List<Dispute.Position> positions,
            String ruling,
            String script,
            String whyNoScript,
            List<String> rules,
            DisputeResult result) {

        static DisputeRow of(Dispute dispute, Coverage coverage) {
            return new DisputeRow(
                    dispute.id(),
                    dispute.topic(),
                    dispute.question(),
                    dispute.positions(),
                    dispute.ruling(),
                    dispute.script().orElse(""),
                    dispute.whyNoScript().orElse(""),
                    Coverage.rulesSettling(dispute).stream().map(Rule::id).toList(),
                    coverage.result(dispute));
        }
    }

    static ReportIndex of(
            Results results,
            Optional<BaselineOutcome> outcome,
            List<Cause> causes,
            Coverage coverage,
            Map<Integer, String> scenes,
            List<DetailFiles.Part> parts) {
        IdentityHashMap<CaseResult, Integer> positions = new IdentityHashMap<>();
        results.cases().forEach(result -> positions.put(result, positions.size()));
        IdentityHashMap<CaseResult, List<Integer>> causesOf = new IdentityHashMap<>();
        List<CauseRow> causeRows = new ArrayList<>();
        for (Cause cause : causes) {
            Integer number = causeRows.size();
            cause.occurrences()
                    .forEach(it -> causesOf.computeIfAbsent(it.result(), unused -> new ArrayList<>())
                            .add(number));
            Cause.Occurrence example = cause.example();
            FindingRecord finding = example.finding();
            causeRows.add(new CauseRow(
                    cause.id(),
                    finding.severity(),
                    finding.rule(),
                    finding.entryPoint(),
                    cause.occurrences().size(),
                    Objects.requireNonNull(positions.get(example.result())),
                    finding.minimal() != null));
        }
        Map<String, Integer> words = new LinkedHashMap<>();
        Function<String, Integer> word = text -> words.computeIfAbsent(text, unused -> words.size());
        Set<String> regressed = outcome.stream()
                .flatMap(known -> known.regressions().stream())
                .map(regression -> regression.result().id())
                .collect(Collectors.toSet());
        List<List<Object>> cases = new ArrayList<>();
        for (CaseResult result : results.cases()) {
            String reason = result.findings().isEmpty() ? Printable.cut(result.note(), LONGEST_REASON) : "";
            String baseline = outcome.filter(unused -> result.status().isFailure() || regressed.contains(result.id()))
                    .map(known -> known.expects(result.id()) && !regressed.contains(result.id()) ? "expected" : "new")
                    .orElse("");
            cases.add(List.of(
                    result.id(),
                    word.apply(result.status().label()),
                    word.apply(result.subject()),
                    causesOf.getOrDefault(result, List.of()),
                    word.apply(baseline),
                    word.apply(reason)));
        }
        List<List<Object>> statements = new ArrayList<>();
        for (StatementCoverage covered : coverage.statements()) {
            Statement statement = covered.statement();
            statements.add(List.of(
                    word.apply(statement.source().document().title()),
                    statement.source().place(),
                    statement.text(),
                    statement.rules(),
                    statement.cases(),
                    statement.whyUntestable(),
                    word.apply(covered.status().kind()),
                    word.apply(covered.status().label())));
        }
        return new ReportIndex(
                List.copyOf(words.keySet()),
                cases,
                scenes,
                causeRows,
                coverage.rules().stream()
                        .map(rule -> new RuleRow(
                                rule.text(), coverage.status(rule), rule.cases().cardinality(), rule.choices()))
                        .toList(),
                statements,
                Disputes.all().stream()
                        .map(dispute -> DisputeRow.of(dispute, coverage))
                        .toList(),
                parts);
    }
}
