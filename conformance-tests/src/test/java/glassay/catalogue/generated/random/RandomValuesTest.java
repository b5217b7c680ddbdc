package glassay.catalogue.generated.random;

import static glassay.catalogue.generated.random.RandomValues.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** Baselines depend on how the arbitraries use the random stream, so an upgrade of jqwik must not change that. */
class RandomValuesTest {
    private static final Arbitrary<Integer> DIGIT = Arbitraries.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9);

    @Test
    void composedValuesComeFromOneStreamInTheirOrder() {
        RandomSource source = new RandomSource(new Random(7));
        Random same = new Random(7);

        for (int round = 0; round < 100; round++) {
            assertThat(source.next(RandomValues.operands(DIGIT, "constant", between(0, 7), RandomValues.oneIn(3))))
                    .containsExactly(same.nextInt(10), "constant", same.nextInt(0, 8), same.nextInt(3) == 0);
            assertThat(source.next(RandomValues.listOf(2, DIGIT))).containsExactly(same.nextInt(10), same.nextInt(10));
            int dependent = source.next(RandomValues.dependent(DIGIT, most -> between(0, most)));
            assertThat(dependent).isEqualTo(same.nextInt(0, same.nextInt(10) + 1));
        }
    }

    @Test
    void threadsThatNeedSessionsGetTheValuesThatOneThreadGets() {
        Arbitrary<Integer> union = RandomValues.inSession(Arbitraries.oneOf(DIGIT, between(100, 999)));
        LongFunction<Integer> draw = seed -> new RandomSource(seed).next(union);

        assertThat(LongStream.range(0, 2000).parallel().mapToObj(draw).toList())
                .isEqualTo(LongStream.range(0, 2000).mapToObj(draw).toList());
    }
}
