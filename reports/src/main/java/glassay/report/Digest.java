package glassay.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The results of a run, as far as they fit in memory. Once they are large, each further one keeps what verdicts and
 * counts need, and only the first finding of a cause keeps its words. The results file has everything.
 */
final class Digest {
    /** In characters of the results file. A default run has a few million. */
    private static final long ROOM = 24_000_000;

    private static final int LONGEST_NOTE = 200;

    private final List<CaseResult> cases = new ArrayList<>();
    private final Map<CaseResult.Entry, CaseResult.Entry> bareEntries = new HashMap<>();
    private long used;

    void add(CaseResult result, int size) {
        used += size;
        List<CaseResult.Entry> findings = abridged(result.findings());
        List<CaseResult.Entry> choices = abridged(result.choices());
        String note = Printable.cut(result.note(), LONGEST_NOTE);
        cases.add(used <= ROOM ? result : result.abridged(findings, choices, note));
    }

    List<CaseResult> cases() {
        return List.copyOf(cases);
    }

    private List<CaseResult.Entry> abridged(List<CaseResult.Entry> entries) {
        return entries.stream()
                .map(entry -> {
                    CaseResult.Entry bare = entry.bare();
                    return Objects.requireNonNullElse(bareEntries.putIfAbsent(bare, bare), entry);
                })
                .distinct()
                .toList();
    }
}
