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
 * @param further gives the cases of {@code --fuzz}, without end. Each is {@code fuzz.FAMILY.N}, for a family that has
 *     cases {@code generated.FAMILY.N} in the default run.
 * @param furtherById the one of them that has an id
 */
public record CaseSource(
        List<Case> cases, Supplier<Iterator<Case>> further, Function<String, Optional<Case>> furtherById) {
    public static CaseSource of(List<Case> cases) {
        return new CaseSource(cases, Collections::emptyIterator, id -> Optional.empty());
    }

    /** The default cases, and the further ones that a selection names in full. */
    public List<Case> casesFor(CaseFilter selection) {
        return Stream.concat(
                        cases.stream(),
                        selection.includes().stream()
                                .map(String::strip)
                                .distinct()
                                .flatMap(id -> furtherById.apply(id).stream()))
                .toList();
    }
}
