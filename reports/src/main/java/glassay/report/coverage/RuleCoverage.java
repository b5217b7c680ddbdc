package glassay.report.coverage;

import glassay.report.result.CaseResult;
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
    /** An answer that is free to be anything has as many sides as there are cases. */
    private static final int MOST_SIDES = 24;

    private final String id;
    private final String statement;
    private final String source;
    private final String inference;
    private final String layer;
    private final BitSet cases = new BitSet();
    private final Map<String, Sighting> failures = new TreeMap<>();
    private final Map<String, Sighting> warnings = new TreeMap<>();
    private final Map<String, Sighting> sides = new TreeMap<>();

    /**
     * Something that was seen in some cases.
     *
     * @param entryPoint this and {@code observed} are as the first of them, the {@code example}, has it
     */
    public record Sighting(String entryPoint, String observed, String example, int cases) {}

    RuleCoverage(String id, String statement, String source, String inference, String layer) {
        this.id = id;
        this.statement = statement;
        this.source = source;
        this.inference = inference;
        this.layer = layer;
    }

    /** Records a case that tested the rule, with its findings and choices under it. */
    void add(int position, String caseId, List<CaseResult.Entry> findings, List<CaseResult.Entry> choices) {
        cases.set(position);
        count(failures, caseId, findings.stream().filter(CaseResult.Entry::fails), CaseResult.Entry::entryPoint);
        count(warnings, caseId, findings.stream().filter(entry -> !entry.fails()), CaseResult.Entry::entryPoint);
        count(
                sides,
                caseId,
                choices.stream().filter(choice -> sides.size() < MOST_SIDES || sides.containsKey(choice.observed())),
                CaseResult.Entry::observed);
    }

    private static void count(
            Map<String, Sighting> seen,
            String caseId,
            Stream<CaseResult.Entry> entries,
            Function<CaseResult.Entry, String> key) {
        Set<String> counted = new HashSet<>();
        entries.filter(entry -> counted.add(key.apply(entry)))
                .forEach(entry -> seen.merge(
                        key.apply(entry),
                        new Sighting(entry.entryPoint(), entry.observed(), caseId, 1),
                        (first, unused) -> new Sighting(
                                first.entryPoint(), first.observed(), first.example(), first.cases() + 1)));
    }

    public String id() {
        return id;
    }

    public String statement() {
        return statement;
    }

    public String source() {
        return source;
    }

    public String inference() {
        return inference;
    }

    public String layer() {
        return layer;
    }

    /** The positions in the results of the cases that tested it. */
    public BitSet cases() {
        return cases;
    }

    /** One for each method that failed, then one for each that warned. */
    public List<Sighting> faults() {
        return Stream.concat(failures.values().stream(), warnings.values().stream())
                .toList();
    }

    /** One for each legal outcome that was seen. */
    public List<Sighting> sides() {
        return List.copyOf(sides.values());
    }

    RuleStatus standing(boolean isTestingRecorded) {
        if (!failures.isEmpty()) {
            return RuleStatus.BROKEN;
        } else if (!warnings.isEmpty()) {
            return RuleStatus.WARNED;
        } else if (!sides.isEmpty()) {
            return RuleStatus.CHOSEN;
        } else if (!isTestingRecorded) {
            return RuleStatus.UNRECORDED;
        }
        return cases.isEmpty() ? RuleStatus.UNTESTED : RuleStatus.KEPT;
    }
}
