package glassay.report.coverage;

import glassay.api.Extension;
import glassay.report.Printable;
import glassay.report.result.FindingRecord;
import glassay.rule.Rule;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the cases of a run did under one rule. */
public final class RuleCoverage {
    /** An answer that is free to be anything has as many choices as there are cases. */
    private static final int MOST_CHOICES = 24;

    private final Text text;
    private final BitSet cases = new BitSet();
    private final Map<String, Occurrence> failures = new TreeMap<>();
    private final Map<String, Occurrence> warnings = new TreeMap<>();
    private final Map<String, Occurrence> choices = new TreeMap<>();

    /**
     * Something that was seen in some cases.
     *
     * @param entryPoint this and {@code observed} are as the first of them, the {@code example}, has it
     */
    public record Occurrence(String entryPoint, String observed, String example, int cases) {}

    /** What a report says of a rule. The last three parts are empty for a rule of another release. */
    public record Text(
            String id,
            String statement,
            String source,
            String inference,
            String layer,
            String strength,
            String extension,
            List<String> disputes) {
        static Text of(Rule rule) {
            return new Text(
                    rule.id(),
                    rule.statement(),
                    rule.source().toString(),
                    rule.source().inference(),
                    Printable.label(rule.layer()),
                    Printable.label(rule.strength()),
                    rule.extension().map(Extension::glName).orElse(""),
                    rule.disputes());
        }

        static Text of(FindingRecord finding) {
            return new Text(
                    finding.rule(),
                    finding.statement(),
                    finding.source(),
                    finding.inference(),
                    finding.layer(),
                    "",
                    "",
                    List.of());
        }
    }

    RuleCoverage(Text text) {
        this.text = text;
    }

    /** Records a case that tested the rule, with its findings and choices under it. */
    void add(int position, String caseId, List<FindingRecord> findings, List<FindingRecord> chosen) {
        cases.set(position);
        count(failures, caseId, findings.stream().filter(FindingRecord::fails), FindingRecord::entryPoint);
        count(warnings, caseId, findings.stream().filter(entry -> !entry.fails()), FindingRecord::entryPoint);
        count(
                choices,
                caseId,
                chosen.stream()
                        .filter(choice -> choices.size() < MOST_CHOICES || choices.containsKey(choice.observed())),
                FindingRecord::observed);
    }

    private static void count(
            Map<String, Occurrence> seen,
            String caseId,
            Stream<FindingRecord> entries,
            Function<FindingRecord, String> key) {
        Set<String> counted = new HashSet<>();
        entries.filter(entry -> counted.add(key.apply(entry)))
                .forEach(entry -> seen.merge(
                        key.apply(entry),
                        new Occurrence(entry.entryPoint(), entry.observed(), caseId, 1),
                        (first, unused) -> new Occurrence(
                                first.entryPoint(), first.observed(), first.example(), first.cases() + 1)));
    }

    public Text text() {
        return text;
    }

    /** The positions in the results of the cases that tested it. */
    public BitSet cases() {
        return cases;
    }

    /** One for each method that failed, then one for each that warned. */
    public List<Occurrence> faults() {
        return Stream.concat(failures.values().stream(), warnings.values().stream())
                .toList();
    }

    /** One for each legal outcome that was seen. */
    public List<Occurrence> choices() {
        return List.copyOf(choices.values());
    }

    Badge status(boolean isTestingRecorded) {
        if (!failures.isEmpty()) {
            return Badge.BROKEN;
        } else if (!warnings.isEmpty()) {
            return Badge.WARNED;
        } else if (!choices.isEmpty()) {
            return Badge.CHOSEN;
        } else if (!isTestingRecorded) {
            return Badge.UNRECORDED;
        }
        return cases.isEmpty() ? Badge.UNTESTED : Badge.PASSED;
    }
}
