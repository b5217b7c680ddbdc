package glassay.catalogue.generated;

import glassay.catalogue.generated.calls.CallFamilies;
import glassay.catalogue.generated.picture.PictureFamilies;
import glassay.catalogue.generated.program.ProgramFamilies;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.harness.Case;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The generated cases of the default run, and those that {@code --fuzz} adds. */
public final class GeneratedCases {
    public static final long DEFAULT_SEED = 239;

    private static final String AREA = "generated";
    private static final String FUZZ_AREA = "fuzz";
    private static final Pattern FUZZ_ID = Pattern.compile(FUZZ_AREA + "\\.(.+)\\.(\\d{3,9})");

    private static final List<CaseFamily> FAMILIES = Stream.of(
                    CallFamilies.ALL, PictureFamilies.ALL, ProgramFamilies.ALL)
            .flatMap(List::stream)
            .toList();

    private GeneratedCases() {}

    public static List<Case> of(long seed) {
        return FAMILIES.stream()
                .flatMap(family ->
                        IntStream.range(0, family.count()).mapToObj(number -> family.member(AREA, number, seed)))
                .toList();
    }

    /** Fuzz cases without end, with the families in the same proportions. */
    public static Iterator<Case> fuzz(long seed) {
        return IntStream.iterate(1, round -> round + 1)
                .boxed()
                .flatMap(round -> FAMILIES.stream()
                        .flatMap(family -> IntStream.range(0, family.count())
                                .mapToObj(i -> family.member(FUZZ_AREA, round * family.count() + i, seed))))
                .iterator();
    }

    /** The one case of {@link #fuzz} that has exactly this id. */
    public static Optional<Case> fuzzed(String id, long seed) {
        Matcher parts = FUZZ_ID.matcher(id);
        return FAMILIES.stream()
                .filter(family -> parts.matches() && family.name().equals(parts.group(1)))
                .findFirst()
                .map(family -> family.member(FUZZ_AREA, Integer.parseInt(parts.group(2)), seed));
    }
}
