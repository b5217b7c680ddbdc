package glassay.report.baseline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the entries of a baseline that cover a failure, without looking at those about other cases and causes. */
public final class ExpectationIndex {
    private final Map<String, Set<Expectation>> byCase = new HashMap<>();

    /** Without their places, which matter only to the case that they name. So a cause has a few at most. */
    private final Map<String, Set<Expectation>> byCause = new HashMap<>();

    public ExpectationIndex(List<Expectation> entries) {
        entries.forEach(this::add);
    }

    public void add(Expectation entry) {
        byCase.computeIfAbsent(entry.where(), unused -> new HashSet<>()).add(entry);
        byCause.computeIfAbsent(entry.cause(), unused -> new HashSet<>()).add(entry.in(entry.scope(), ""));
    }

    Set<Expectation> about(String caseId) {
        return byCase.getOrDefault(caseId, Set.of());
    }

    /** The entries for the very case of a failure. */
    public List<Expectation> own(Expectation failure) {
        return about(failure.where()).stream()
                .filter(entry -> entry.names(failure))
                .toList();
    }

    public boolean covers(Expectation failure) {
        return covering(failure).findAny().isPresent();
    }

    public boolean isFlaky(Expectation failure) {
        return covering(failure).anyMatch(entry -> entry.kind() == Expectation.Kind.FLAKY);
    }

    private Stream<Expectation> covering(Expectation failure) {
        return Stream.concat(
                        about(failure.where()).stream(),
                        failure.spellings().stream().flatMap(cause -> byCause.getOrDefault(cause, Set.of()).stream()))
                .filter(entry -> entry.covers(failure));
    }
}
