package glassay.report.coverage;

import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.report.result.CaseResult;
import glassay.rule.Rule;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run shows about each rule and each dispute. It takes the cases one at a time, and keeps none. */
public final class Coverage {
    private final Map<String, RuleCoverage> rules = new TreeMap<>();
    private final Map<String, Rule> book = new TreeMap<>();
    private final Map<String, Dispute> disputesByCase = new HashMap<>();
    private final Map<String, DisputeResult> sides = new HashMap<>();
    private int position;
    private boolean hasJudged;
    private boolean hasRecorded;

    public Coverage() {
        Disputes.all().forEach(dispute -> dispute.caseId().ifPresent(id -> disputesByCase.put(id, dispute)));
        for (Rule rule : RuleBook.all()) {
            book.put(rule.id(), rule);
            rules.put(
                    rule.id(),
                    new RuleCoverage(
                            rule.id(),
                            rule.statement(),
                            rule.source().toString(),
                            rule.source().inference(),
                            rule.layer().name().toLowerCase(Locale.ROOT)));
        }
    }

    /** A case that came to no verdict vouches for no rule. A rule of another release is known by its findings. */
    public void add(CaseResult result) {
        boolean isJudged = result.status() == Status.PASS
                || result.status() == Status.WARN
                || result.status().isFailure();
        hasJudged |= result.status() == Status.PASS;
        hasRecorded |= !result.exercised().isEmpty();
        Set<String> tested = new HashSet<>(isJudged ? result.rules() : Set.of());
        for (CaseResult.Entry entry : Stream.concat(result.findings().stream(), result.choices().stream())
                .toList()) {
            rules.computeIfAbsent(
                    entry.rule(),
                    id -> new RuleCoverage(id, entry.statement(), entry.source(), entry.inference(), entry.layer()));
            tested.add(entry.rule());
        }
        Map<String, List<CaseResult.Entry>> findings = byRule(result.findings());
        Map<String, List<CaseResult.Entry>> choices = byRule(result.choices());
        for (String id : tested) {
            rule(id).add(
                            position,
                            result.id(),
                            findings.getOrDefault(id, List.of()),
                            choices.getOrDefault(id, List.of()));
        }
        Dispute dispute = disputesByCase.get(result.id());
        if (dispute != null) {
            sides.put(
                    dispute.id(),
                    DisputeResult.of(
                            result,
                            rulesOf(dispute).stream().map(RuleCoverage::id).toList()));
        }
        position++;
    }

    /** In the order of their ids. */
    public List<RuleCoverage> rules() {
        return List.copyOf(rules.values());
    }

    public RuleCoverage rule(String id) {
        return rules.computeIfAbsent(
                id, unknown -> new RuleCoverage(id, "A rule of another release of glassay.", "", "", ""));
    }

    /** The rule as this glassay declares it, if it does. */
    public Optional<Rule> declaration(RuleCoverage rule) {
        return Optional.ofNullable(book.get(rule.id()));
    }

    public List<RuleCoverage> rulesOf(Dispute dispute) {
        return book.values().stream()
                .filter(rule -> rule.disputes().contains(dispute.id()))
                .map(rule -> rule(rule.id()))
                .toList();
    }

    public RuleStatus standing(RuleCoverage rule) {
        return rule.standing(hasRecorded || !hasJudged);
    }

    public DisputeResult side(Dispute dispute) {
        return sides.getOrDefault(dispute.id(), DisputeResult.NO_CASE);
    }

    private static Map<String, List<CaseResult.Entry>> byRule(List<CaseResult.Entry> entries) {
        return entries.stream().collect(Collectors.groupingBy(CaseResult.Entry::rule));
    }
}
