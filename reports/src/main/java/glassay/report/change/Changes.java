package glassay.report.change;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What has become of each case of a run. */
public final class Changes {
    /** A reader looks for these, so a tally has them even when they are none. */
    private static final Set<Change> ALWAYS_COUNTED =
            EnumSet.of(Change.NEWLY_BROKEN, Change.UNCOVERED, Change.STILL_FAILING, Change.FIXED);

    private final String since;
    private final Map<String, CaseChange> byId = new LinkedHashMap<>();

    public Changes(String since, List<CaseChange> cases) {
        this.since = since;
        cases.forEach(each -> byId.put(each.result().id(), each));
    }

    /** The folder of the earlier run, or the file of the baseline. */
    public String since() {
        return since;
    }

    /** Empty if the run has no such case. */
    public Optional<CaseChange> ofCase(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** In the order of the run. */
    public List<CaseChange> cases(Change change) {
        return byId.values().stream().filter(each -> each.change() == change).toList();
    }

    /** How many cases have each {@linkplain Change#isNotable notable} change, the most alarming first. */
    public Map<Change, Integer> counts() {
        Map<Change, Integer> counts = new LinkedHashMap<>();
        Arrays.stream(Change.values())
                .filter(Change::isNotable)
                .forEach(change -> counts.put(change, cases(change).size()));
        counts.entrySet().removeIf(count -> count.getValue() == 0 && !ALWAYS_COUNTED.contains(count.getKey()));
        return Collections.unmodifiableMap(counts);
    }

    /** Such as {@code 0 newly broken, 2 uncovered, 1 still failing, 40 fixed}. */
    public String tally() {
        return counts().entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().label()
                        + (count.getKey() == Change.NEW_FAILURE && count.getValue() > 1 ? "s" : ""))
                .collect(Collectors.joining(", "));
    }
}
