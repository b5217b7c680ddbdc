package glassay.catalogue.generated.random;

import glassay.api.Token;
import glassay.catalogue.kit.Operand;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import net.jqwik.api.sessions.JqwikSession;

/**
 * The arbitraries that the generators are composed of, where jqwik's own will not do. Baselines depend on the script that
 * each seed gives, so replacing one of these with its jqwik counterpart is a breaking change: its numbers, lists and {@code
 * flatMap} all use the random stream in other ways.
 */
public final class RandomValues {
    public static final Arbitrary<Boolean> FLAG = oneIn(2);
    public static final Arbitrary<Long> SEED = Arbitraries.randomValue(Random::nextLong);

    private RandomValues() {}

    /** Uniform, with both ends included. */
    public static Arbitrary<Integer> between(int least, int most) {
        return Arbitraries.randomValue(random -> random.nextInt(least, most + 1));
    }

    public static Arbitrary<Float> real(float least, float most) {
        return Arbitraries.randomValue(random -> random.nextFloat(least, most));
    }

    public static Arbitrary<Boolean> oneIn(int times) {
        return Arbitraries.frequency(Tuple.of(1, true), Tuple.of(times - 1, false));
    }

    public static <T> Arbitrary<T> oneIn(int times, Arbitrary<T> rare, Arbitrary<T> usual) {
        return dependent(oneIn(times), isRare -> isRare ? rare : usual);
    }

    public static Arbitrary<Integer> oneIn(int times, int rare, Arbitrary<Integer> usual) {
        return oneIn(times, Arbitraries.just(rare), usual);
    }

    public static Arbitrary<Integer> token(Token... tokens) {
        return Arbitraries.of(tokens).map(Token::code);
    }

    public static Arbitrary<byte[]> bytes(long count, Arbitrary<? extends Number> seeds) {
        return seeds.map(seed -> {
            byte[] bytes = new byte[Math.toIntExact(count)];
            new Random(seed.longValue()).nextBytes(bytes);
            return bytes;
        });
    }

    public static <T> Arbitrary<List<T>> listOf(int size, Arbitrary<T> elements) {
        return Combinators.combine(Collections.nCopies(size, elements)).as(List::copyOf);
    }

    /** The operands of a call. Each that is an arbitrary is drawn, from left to right, and the others stay as they are. */
    public static Arbitrary<List<Object>> operands(Object... operands) {
        return Combinators.combine(Arrays.stream(operands)
                        .map(operand ->
                                operand instanceof Arbitrary<?> values ? values.asGeneric() : Arbitraries.just(operand))
                        .toList())
                .as(List::copyOf);
    }

    /** One operand of several numbers, each a constant or an arbitrary. */
    public static Arbitrary<Operand> numbers(Object... numbers) {
        return operands(numbers)
                .map(drawn -> Operand.numbers(drawn.stream()
                        .mapToDouble(each -> ((Number) each).doubleValue())
                        .toArray()));
    }

    /** Like {@link Arbitrary#flatMap}, but the second value comes from the same random stream as the first. */
    public static <T, U> Arbitrary<U> dependent(Arbitrary<T> first, Function<T, Arbitrary<U>> second) {
        return composite(random -> random.next(second.apply(random.next(first))));
    }

    /** A value that is worked out in several steps, each of which may draw from any arbitrary. */
    public static <T> Arbitrary<T> composite(Function<RandomSource, T> steps) {
        return Arbitraries.randomValue(random -> steps.apply(new RandomSource(random)));
    }

    /**
     * Wraps an arbitrary that needs a jqwik session, as its collections, {@code flatMap} and {@code frequencyOf} do.
     * Sessions do not nest. They share one store, so only one thread at a time may have one.
     */
    public static <T> Arbitrary<T> inSession(Arbitrary<T> values) {
        return composite(random -> {
            synchronized (RandomValues.class) {
                JqwikSession.start();
                try {
                    return random.next(values);
                } finally {
                    JqwikSession.finish();
                }
            }
        });
    }
}
