package glassay.catalogue.generated.random;

import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitrary;

/** The one source of randomness in a generated case. It draws values from jqwik's arbitraries, and its seed decides them all. */
public final class RandomSource {
    /** jqwik's default: how far towards their bounds the generators reach. */
    private static final int SIZE = 1000;

    private final Random random;

    public RandomSource(long seed) {
        this(new Random(new SplittableRandom(seed).nextLong()));
    }

    RandomSource(Random random) {
        this.random = random;
    }

    public <T> T next(Arbitrary<T> values) {
        return values.generator(SIZE).next(random).value();
    }
}
