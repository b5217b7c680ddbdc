package glassay.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds whether some entry of a baseline covers a failure, without looking at the entries about other cases and causes. */
final class ExpectationIndex {
    private final Map<String, Set<Expectation>> byCase = new HashMap<>();

    /** Without their places, which matter only to the case that they name. So a cause has a few at most. */
    private final Map<String, Set<Expectation>> byCause = new HashMap<>();

    ExpectationIndex(List<Expectation> entries) {
        entries.forEach(this::add);
    }

    void add(Expectation entry) {
        byCase.computeIfAbsent(entry.where(), unused -> new HashSet<>()).add(entry);
        byCause.computeIfAbsent(entry.cause(), unused -> new HashSet<>()).add(entry.in(entry.scope(), ""));
    }

    boolean covers(Expectation failure) {
        return Stream.concat(
                        byCase.getOrDefault(failure.where(), Set.of()).stream(),
                        byCause.getOrDefault(failure.cause(), Set.of()).stream())
                .anyMatch(entry -> entry.covers(failure));
    }
}
