package glassay.harness.certify;

import glassay.harness.Case;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that a run can choose from, for one seed.
 *
 * @param cases those of the default run
 * @param fuzzCases gives the cases of {@code --fuzz}, without end. Each is {@code fuzz.FAMILY.N}, for a family that has
 *     cases {@code generated.FAMILY.N} in the default run.
 * @param fuzzCaseById the one of them that has an id
 */
public record CaseSource(
        List<Case> cases, Supplier<Iterator<Case>> fuzzCases, Function<String, Optional<Case>> fuzzCaseById) {
    public static CaseSource of(List<Case> cases) {
        return new CaseSource(cases, Collections::emptyIterator, id -> Optional.empty());
    }

    /** The default case or the fuzz case with an id. */
    public Optional<Case> find(String id) {
        return cases.stream().filter(each -> each.id().equals(id)).findFirst().or(() -> fuzzCaseById.apply(id));
    }

    /** The default cases, and the fuzz cases that a filter names in full. */
    public List<Case> casesFor(CaseFilter filter) {
        return Stream.concat(
                        cases.stream(),
                        filter.includes().stream()
                                .map(String::strip)
                                .distinct()
                                .flatMap(id -> fuzzCaseById.apply(id).stream()))
                .toList();
    }
}
