package glassay.report.html;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import glassay.report.Printable;
import glassay.report.bug.Bug;
import glassay.report.change.CaseChange;
import glassay.report.coverage.Badge;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.DisputeResult;
import glassay.report.coverage.RuleCoverage;
import glassay.report.coverage.StatementCoverage;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.result.FindingRecord;
import glassay.report.run.Results;
import glassay.report.run.Verdict;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.rule.statement.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a report searches and filters without loading anything. {@code js/data.js} reads it.
 *
 * @param words the texts that cases and statements give by number
 * @param cases of each its id, status, subject, what the baseline says, its change, what it was before, its note
 *     if it has no cause, its causes, and the bugs that it shows, is blocked by and went round
 * @param scenes the link to each scene, by the position of its case
 * @param statements of each its document, section, text, rules, cases, why it is untestable, and its status
 */
record ReportIndex(
        List<String> words,
        List<List<Object>> cases,
        Map<Integer, String> scenes,
        List<BugRow> bugs,
        List<CauseRow> causes,
        List<VerdictRow> verdicts,
        List<RuleRow> rules,
        List<List<Object>> statements,
        List<DisputeRow> disputes,
        List<DetailFiles.Part> parts) {
    private static final int LONGEST_REASON = 160;

    record CauseRow(
            String id,
            String severity,
            String rule,
            String entryPoint,
            int cases,
            Positions.Place example,
            boolean isReduced) {

        static CauseRow of(Cause cause, Positions positions) {
            Cause.Occurrence example = cause.example();
            FindingRecord finding = example.finding();
            return new CauseRow(
                    cause.id(),
                    finding.severity(),
                    finding.rule(),
                    finding.entryPoint(),
                    cause.occurrences().size(),
                    positions.of(example),
                    finding.minimal() != null);
        }
    }

    record VerdictRow(
            String subject,
            String claim,
            Badge grade,
            String reason,
            String tally,
            List<Integer> bugs,
            List<Integer> heldBackBy) {

        static VerdictRow of(Verdict verdict) {
            return new VerdictRow(
                    verdict.subject(),
                    verdict.claim().label(),
                    Badge.of(verdict.grade()),
                    verdict.reason(),
                    verdict.tally(),
                    verdict.bugs(),
                    verdict.heldBackBy());
        }
    }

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
            List<Verdict> verdicts,
            Positions positions,
            RunMarks marks,
            Coverage coverage,
            Map<Integer, String> scenes,
            List<DetailFiles.Part> parts) {
        List<Cause> causes = results.causes();
        Map<String, List<Integer>> causesOf = byCase(
                causes,
                cause -> cause.occurrences().stream()
                        .map(occurrence -> occurrence.result().id())
                        .toList());
        Map<String, List<Integer>> shown = byCase(results.bugs(), Bug::shownBy);
        Map<String, List<Integer>> blocking = byCase(results.bugs(), Bug::blocks);
        Map<String, List<Integer>> avoided = byCase(results.bugs(), Bug::avoidedBy);
        Map<String, Integer> words = new LinkedHashMap<>();
        Function<String, Integer> word = text -> words.computeIfAbsent(text, unused -> words.size());
        List<List<Object>> cases = new ArrayList<>();
        for (CaseResult result : results.cases()) {
            String id = result.id();
            Optional<CaseChange> change = marks.change(result);
            cases.add(List.of(
                    id,
                    word.apply(result.status().label()),
                    word.apply(result.subject()),
                    word.apply(marks.baseline(result)),
                    word.apply(change.map(known -> known.change().id()).orElse("")),
                    word.apply(change.map(CaseChange::before).orElse("")),
                    word.apply(result.findings().isEmpty() ? Printable.cut(result.note(), LONGEST_REASON) : ""),
                    causesOf.getOrDefault(id, List.of()),
                    shown.getOrDefault(id, List.of()),
                    blocking.getOrDefault(id, List.of()),
                    avoided.getOrDefault(id, List.of())));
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
                results.bugs().stream()
                        .map(bug -> BugRow.of(bug, positions, marks))
                        .toList(),
                causes.stream().map(cause -> CauseRow.of(cause, positions)).toList(),
                verdicts.stream().map(VerdictRow::of).toList(),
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

    /** For each case, the positions of the items that list it. */
    private static <T> Map<String, List<Integer>> byCase(List<T> items, Function<T, List<String>> caseIds) {
        Map<String, List<Integer>> byCase = new HashMap<>();
        for (int position = 0; position < items.size(); position++) {
            for (String id : caseIds.apply(items.get(position))) {
                byCase.computeIfAbsent(id, unused -> new ArrayList<>()).add(position);
            }
        }
        return byCase;
    }
}
