package glassay.report.html;

import glassay.api.Extension;
import glassay.report.Printable;
import glassay.report.coverage.Badge;
import glassay.report.coverage.Coverage;
import glassay.report.coverage.DisputeResult;
import glassay.report.coverage.RuleCoverage;
import glassay.report.result.CaseResult;
import glassay.report.result.Cause;
import glassay.report.run.Results;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What a report searches and filters without loading anything. {@code js/data.js} reads it.
 *
 * @param words the texts that cases give by number
 * @param cases of each its id, status, subject, causes, what the baseline says, and its note if it has no cause
 * @param scenes the link to each scene, by the position of its case
 */
record ReportIndex(
        List<String> words,
        List<List<Object>> cases,
        Map<Integer, String> scenes,
        List<CauseRow> causes,
        List<RuleRow> rules,
        List<DisputeRow> disputes,
        List<DetailFiles.Part> parts) {
    private static final int LONGEST_REASON = 160;

    /** A cause, whose {@code example} is the position of the case that shows it best. */
    record CauseRow(
            String id, String severity, String rule, String entryPoint, int cases, int example, boolean isReduced) {}

    record RuleRow(
            String id,
            String statement,
            String source,
            String inference,
            String layer,
            String strength,
            String extension,
            List<String> disputes,
            Badge standing,
            int cases,
            List<RuleCoverage.Sighting> sides) {
        static RuleRow of(RuleCoverage rule, Coverage coverage) {
            Optional<Rule> declared = coverage.declaration(rule);
            return new RuleRow(
                    rule.id(),
                    rule.statement(),
                    rule.source(),
                    rule.inference(),
                    rule.layer(),
                    declared.map(known -> known.strength().name().toLowerCase(Locale.ROOT))
                            .orElse(""),
                    declared.flatMap(Rule::extension).map(Extension::glName).orElse(""),
                    declared.map(Rule::disputes).orElse(List.of()),
                    coverage.standing(rule).badge(),
                    rule.cases().cardinality(),
                    rule.sides());
        }
    }

    record DisputeRow(
            String id,
            String topic,
            String question,
            List<Position> positions,
            String ruling,
            String script,
            String whyNoScript,
            List<String> rules,
            DisputeResult side) {
        record Position(String source, String says) {}

        static DisputeRow of(Dispute dispute, Coverage coverage) {
            return new DisputeRow(
                    dispute.id(),
                    dispute.topic(),
                    dispute.question(),
                    dispute.positions().stream()
                            .map(position -> new Position(position.source().toString(), position.says()))
                            .toList(),
                    dispute.ruling(),
                    dispute.script().orElse(""),
                    dispute.whyNoScript().orElse(""),
                    coverage.rulesOf(dispute).stream().map(RuleCoverage::id).toList(),
                    coverage.side(dispute));
        }
    }

    static ReportIndex of(
            Results results,
            Set<String> expected,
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
            CaseResult.Entry finding = example.finding();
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
        Set<String> unexpected = results.newCases();
        List<List<Object>> cases = new ArrayList<>();
        for (CaseResult result : results.cases()) {
            String reason = result.findings().isEmpty() ? Printable.cut(result.note(), LONGEST_REASON) : "";
            String baseline =
                    unexpected.contains(result.id()) ? "new" : expected.contains(result.id()) ? "expected" : "";
            cases.add(List.of(
                    result.id(),
                    word.apply(result.status().label()),
                    word.apply(result.subject()),
                    causesOf.getOrDefault(result, List.of()),
                    word.apply(baseline),
                    word.apply(reason)));
        }
        return new ReportIndex(
                List.copyOf(words.keySet()),
                cases,
                scenes,
                causeRows,
                coverage.rules().stream()
                        .map(rule -> RuleRow.of(rule, coverage))
                        .toList(),
                Disputes.all().stream()
                        .map(dispute -> DisputeRow.of(dispute, coverage))
                        .toList(),
                parts);
    }
}
