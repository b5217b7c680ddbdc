package glassay.report.baseline;

import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a result that shows something new from one that repeats earlier ones. */
public final class SeenCauses {
    private final Optional<Baseline> baseline;
    private final Set<String> seen = new HashSet<>();

    /** A cause is new again where the baseline stops excusing it. */
    public SeenCauses(Optional<Baseline> baseline) {
        this.baseline = baseline;
    }

    /** Notes the causes of a result, and says whether any is new. Faults of our own are one cause for each place. */
    public boolean isNew(CaseResult result) {
        List<FindingRecord> unexpected =
                baseline.map(known -> known.unexpectedFailures(result)).orElse(List.of());
        Stream<String> causes = result.findings().stream()
                .map(finding -> finding.severity() + " " + unexpected.contains(finding) + " "
                        + Expectation.of(result, finding).in(Expectation.Scope.CAUSE, ""));
        Stream<String> error = result.status() == Status.ERROR ? Stream.of(place(result.note())) : Stream.empty();
        return seen.addAll(Stream.concat(causes, error).toList());
    }

    /** The first of our frames in a stack trace, or else a message without its numbers. */
    private static String place(String note) {
        return note.lines()
                .filter(line -> line.startsWith("\tat glassay."))
                .findFirst()
                .orElseGet(() -> note.lines().findFirst().orElse("").replaceAll("\\d+", ""));
    }
}
