package glassay.catalogue;

import glassay.harness.Case;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Keeps the tests that run the whole catalogue quick, by having them take only some of its costly cases. With {@code
 * -Dassurance.whole} they take all.
 */
public final class CatalogueSample {
    public static final boolean IS_WHOLE = System.getProperty("assurance.whole") != null;

    private static final int ONE_PROGRAM_IN = 12;

    private CatalogueSample() {}

    /** Every case that is no program, and some of the programs. */
    public static List<Case> ofCatalogue() {
        return Catalogue.all().stream()
                .filter(each -> !each.id().startsWith("generated.program.") || takes(each, ONE_PROGRAM_IN))
                .toList();
    }

    /** Whether a case is the one in so many that is taken. Its id decides. */
    public static boolean takes(Case each, int oneIn) {
        return IS_WHOLE || new SplittableRandom(each.id().hashCode()).nextInt(oneIn) == 0;
    }
}
