package glassay.report.run;

import glassay.judge.Es10Programs;
import glassay.report.Printable;
import glassay.report.baseline.Baseline;
import glassay.report.result.CaseResult;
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
    private final Map<CaseResult.Entry, CaseResult.Entry> bareEntries = new HashMap<>();
    private final Set<CaseResult.Entry> bareSurprises = new HashSet<>();
    private final @Nullable Baseline baseline;
    private long used;

    public BoundedResults(Run run) {
        this.baseline = run.baseline();
    }

    public void add(CaseResult result, int size) {
        used += size;
        List<CaseResult.Entry> findings =
                abridged(result.findings(), baseline == null ? List.of() : baseline.surprises(result));
        List<CaseResult.Entry> choices = abridged(result.choices(), List.of());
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

    private List<CaseResult.Entry> abridged(List<CaseResult.Entry> entries, List<CaseResult.Entry> surprises) {
        return entries.stream()
                .map(entry -> {
                    CaseResult.Entry bare = entry.bare(null);
                    CaseResult.Entry earlier = bareEntries.putIfAbsent(bare, bare);
                    boolean isFirstSurprise = surprises.contains(entry) && bareSurprises.add(bare);
                    if (earlier == null || isFirstSurprise || entry.minimal() != null) {
                        return entry;
                    }
                    // A baseline goes by the number of findings and by their extents.
                    return entry.isAboutPixels() ? entry.bare(entry.extent()) : earlier;
                })
                .toList();
    }
}
