package glassay.report.run;

import glassay.judge.Es10Programs;
import glassay.report.Printable;
import glassay.report.baseline.Baseline;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results of a run, as far as they fit in memory. Once they are large, each further one keeps what verdicts and
 * counts need, and only the first finding of a cause keeps its words, or the first that the baseline does not expect. The results file has everything.
 */
public final class BoundedResults {
    /** In characters of the results file. A default run has a few million. */
    private static final long ROOM = 24_000_000;

    private static final int LONGEST_NOTE = 200;

    /** The one exercised rule that a verdict depends on. */
    private static final Map<String, List<String>> ES10_ONLY = CaseResult.byFirstWord(Stream.of(Es10Programs.RULE));

    private final List<CaseResult> cases = new ArrayList<>();
    private final Map<FindingRecord, FindingRecord> causes = new HashMap<>();
    private final Set<FindingRecord> unexpectedCauses = new HashSet<>();
    private final @Nullable Baseline baseline;
    private long used;

    public BoundedResults(Run run) {
        this.baseline = run.baseline();
    }

    public void add(CaseResult result, int size) {
        used += size;
        List<FindingRecord> findings =
                abridged(result.findings(), baseline == null ? List.of() : baseline.unexpectedFailures(result));
        List<FindingRecord> choices = abridged(result.choices(), List.of());
        String note = Printable.cut(result.note(), LONGEST_NOTE);
        cases.add(
                used <= ROOM
                        ? result
                        : result.abridged(
                                findings,
                                choices,
                                note,
                                result.rules().contains(Es10Programs.RULE.id()) ? ES10_ONLY : Map.of()));
    }

    public List<CaseResult> cases() {
        return List.copyOf(cases);
    }

    private List<FindingRecord> abridged(List<FindingRecord> entries, List<FindingRecord> unexpected) {
        return entries.stream()
                .map(entry -> {
                    FindingRecord bare = entry.withoutDetails(null);
                    FindingRecord earlier = causes.putIfAbsent(bare, bare);
                    boolean isFirstUnexpected = unexpected.contains(entry) && unexpectedCauses.add(bare);
                    if (earlier == null || isFirstUnexpected || entry.minimal() != null || entry.times() != null) {
                        return entry;
                    }
                    // A baseline goes by the number of findings and by their extents.
                    return entry.isAboutPixels() ? entry.withoutDetails(entry.extent()) : earlier;
                })
                .toList();
    }
}
