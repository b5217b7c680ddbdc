package glassay.report.baseline;

import glassay.report.result.CaseIds;
import glassay.report.run.Fuzzing;
import glassay.report.run.Run;
import glassay.report.run.Shard;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * How the cases ended when a baseline was written, and how far that holds for a run.
 *
 * @param generated the {@link #generatedIn key} of the generated cases that the records are about, or empty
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

    /** What decides the scripts of a run's generated cases: the seed, the catalogue and the implementation's claims. */
    public static String generatedIn(Run run) {
        Run.Implementation claims = run.implementation();
        List<String> facts = Stream.of(
                        run.catalogue(),
                        run.surface(),
                        claims.es(),
                        claims.extensions(),
                        claims.unadvertised(),
                        new TreeMap<>(claims.limits()))
                .map(String::valueOf)
                .toList();
        return String.join(
                " ", GENERATED_WORD, String.valueOf(Objects.requireNonNullElse(run.seed(), 0L)), Shard.digest(facts));
    }

    RecordedStatuses appliedTo(Run run, Supplier<List<String>> catalogue) {
        Map<String, Integer> more = new TreeMap<>();
        if (!groups.isEmpty()) {
            catalogue
                    .get()
                    .forEach(id -> recordFor(id)
                            .ifPresent(record ->
                                    more.put(record.group(), more.getOrDefault(record.group(), -record.cases()) + 1)));
            more.values().removeIf(count -> count <= 0);
        }
        return new RecordedStatuses(groups, generated, generated.equals(generatedIn(run)), more);
    }

    /** Whether the case with this id does in the run what it did when it was recorded. */
    public boolean isComparable(String id) {
        return !Fuzzing.isSeeded(id) || (sameGenerated && !id.startsWith(Fuzzing.FURTHER));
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
