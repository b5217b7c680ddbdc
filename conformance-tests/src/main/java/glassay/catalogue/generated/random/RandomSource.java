package glassay.catalogue.generated.random;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.sessions.JqwikSession;

/** The one source of chance in a generated case. It draws from jqwik's arbitraries, and its seed decides every value. */
public final class RandomSource {
    /** jqwik's default: how far towards their bounds the generators reach. */
    private static final int SIZE = 1000;

    private final Random random;

    public RandomSource(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Arbitraries are costly to build, so keep them in constants. jqwik allows no session within a property of its own. */
    public <T> T draw(Arbitrary<T> arbitrary) {
        // jqwik's stores need a session, and are shared by all threads.
        synchronized (RandomSource.class) {
            JqwikSession.start();
            try {
                return arbitrary.generator(SIZE).next(random).value();
            } finally {
                JqwikSession.finish();
            }
        }
    }

    /** From the least to the most, both included. */
    public int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    public float real(float least, float most) {
        return random.nextFloat(least, most);
    }

    public boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public int pick(int... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
