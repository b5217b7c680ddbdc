package glassay.report.run;

import glassay.judge.finding.Status;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The fuzz cases that a run tries after its selected ones. Only those that show something new have a result.
 *
 * @param millis how long they were to go on
 * @param finished whether they did, or no family of them was selected
 * @param counts how many ran, by status
 */
public record Fuzzing(long millis, boolean finished, Map<Status, Long> counts) {

    public Fuzzing {
        counts = Collections.unmodifiableMap(new TreeMap<>(counts));
    }

    public long total() {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The counts in words, such as "12 pass, 1 fail". */
    public String tally() {
        return Results.tally(counts);
    }
}
