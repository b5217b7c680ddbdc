package glassay.report.baseline;

import glassay.report.result.CaseIds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * How the cases ended when a baseline was written, and how far that holds for a run.
 *
 * @param generated the key of the generated cases that the records are about, or empty
 * @param sameGenerated whether the run's generated cases are those
 * @param gained for each group that has more cases than were recorded, how many more
 */
public record RecordedStatuses(
        Map<String, StatusRecord> groups, String generated, boolean sameGenerated, Map<String, Integer> gained) {
    static final RecordedStatuses NONE = of(List.of(), "");
    public static final String GENERATED_WORD = "generated";

    /** As a file has them, before they are {@link #appliedTo} a run. */
    public static RecordedStatuses of(List<StatusRecord> records, String generated) {
        Map<String, StatusRecord> groups = new TreeMap<>();
        records.forEach(record -> groups.put(record.group(), record));
        return new RecordedStatuses(groups, generated, false, Map.of());
    }

    RecordedStatuses appliedTo(String generatedInRun, Supplier<List<String>> catalogue) {
        Map<String, Integer> more = new TreeMap<>();
        if (!groups.isEmpty()) {
            catalogue
                    .get()
                    .forEach(id -> recordFor(id)
                            .ifPresent(record ->
                                    more.put(record.group(), more.getOrDefault(record.group(), -record.cases()) + 1)));
            more.values().removeIf(count -> count <= 0);
        }
        return new RecordedStatuses(groups, generated, generated.equals(generatedInRun), more);
    }

    /** Whether the case with this id does in the run what it did when it was recorded. */
    public boolean isComparable(String id) {
        return !CaseIds.isSeeded(id) || (sameGenerated && !id.startsWith(CaseIds.FUZZ));
    }

    /** The record of the group that a case is in. */
    public Optional<StatusRecord> groupOf(String id) {
        return isComparable(id) ? recordFor(id) : Optional.empty();
    }

    /** The level that this very case had. In a group that has gained cases, it may be one of the new ones. */
    public StatusRecord.Level levelOf(String id) {
        return groupOf(id)
                .filter(record -> !gained.containsKey(record.group()))
                .map(StatusRecord::level)
                .orElse(StatusRecord.Level.UNJUDGED);
    }

    private Optional<StatusRecord> recordFor(String id) {
        return CaseIds.prefixes(id).stream()
                .filter(groups::containsKey)
                .findFirst()
                .map(groups::get);
    }
}
