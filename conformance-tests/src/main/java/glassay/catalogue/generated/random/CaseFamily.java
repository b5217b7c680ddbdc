package glassay.catalogue.generated.random;

import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * An endless series of cases. Each is decided by the run's seed and its own number alone, so it can be rerun alone.
 *
 * @param count how many of them the default run has
 */
public record CaseFamily(String name, Subject subject, int count, Body body) {
    /** Makes the scripts of the case that has some number. */
    public interface Body {
        Procedure of(Capabilities implementation, int number, RandomSource random);
    }

    /** A family whose cases differ by chance alone. */
    public CaseFamily(String name, Subject subject, int count, BiFunction<Capabilities, RandomSource, Procedure> body) {
        this(name, subject, count, (implementation, number, random) -> body.apply(implementation, random));
    }

    public Case member(String area, int number, long seed) {
        long own = new SplittableRandom(seed).nextLong() ^ ((long) name.hashCode() << Integer.SIZE | number);
        return new Case(
                String.format(Locale.ROOT, "%s.%s.%03d", area, name, number),
                subject,
                implementation -> body.of(implementation, number, new RandomSource(own)));
    }
}
