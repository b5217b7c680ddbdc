package glassay.report.result;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The findings that share a rule and a method. One broken call can fail many cases, and is one cause. */
public record Cause(FindingRecord first, List<Occurrence> occurrences) {
    /** A case in which the cause shows, with its first such finding. */
    public record Occurrence(CaseResult result, FindingRecord finding) {}

    /** What a report calls it in an address. */
    public String id() {
        return first.cause();
    }

    /** The first occurrence that has a reduced script, or else the first of all. */
    public Occurrence example() {
        return occurrences.stream()
                .filter(occurrence -> occurrence.finding().minimal() != null)
                .findFirst()
                .orElse(occurrences.get(0));
    }

    /** Failures first, then by rule and method. */
    public static List<Cause> group(
            List<CaseResult> results,
            Function<CaseResult, List<FindingRecord>> entries,
            Function<FindingRecord, String> detail) {
        Map<String, List<Occurrence>> groups = new TreeMap<>();
        for (CaseResult result : results) {
            Set<String> seen = new HashSet<>();
            for (FindingRecord finding : entries.apply(result)) {
                String key = String.join(" ", finding.severity(), finding.rule(), detail.apply(finding));
                if (seen.add(key)) {
                    groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(new Occurrence(result, finding));
                }
            }
        }
        return groups.values().stream()
                .map(group -> new Cause(group.get(0).finding(), group))
                .toList();
    }
}
