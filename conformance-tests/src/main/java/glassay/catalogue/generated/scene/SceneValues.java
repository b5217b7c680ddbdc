package glassay.catalogue.generated.scene;

import glassay.api.Token;
import glassay.catalogue.generated.random.RandomSource;
import glassay.state.token.Comparison;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The values that several features draw. */
public final class SceneValues {
    public static final Arbitrary<Long> SEEDS = Arbitraries.randomValue(Random::nextLong);
    public static final Arbitrary<Integer> COMPARISONS = tokens(Comparison.class);

    /** Mostly near the ends of the range of 8 bits, where the actions differ. */
    public static final Arbitrary<Integer> STENCIL_VALUES =
            Arbitraries.of(0, 0, 1, 1, 2, 3, 0x55, 0xA6, 254, 255, 255, 258);

    private SceneValues() {}

    public static Arbitrary<Integer> tokens(Class<? extends Token> type) {
        return Arbitraries.of(
                Arrays.stream(type.getEnumConstants()).map(Token::code).toList());
    }

    /** A box that covers a good part of the frame, and may reach beyond it. */
    public static Box box(RandomSource dice) {
        return new Box(dice.between(-4, 14), dice.between(-4, 14), dice.between(10, 24), dice.between(10, 24));
    }

    /** Weights for some components, which add up to 1. */
    public static Vec4 shares(RandomSource dice, int count) {
        double[] parts = IntStream.range(0, 4)
                .mapToDouble(i -> i < count ? dice.real(0.1f, 1) : 0)
                .toArray();
        double sum = Arrays.stream(parts).sum();
        return new Vec4(
                (float) (parts[0] / sum), (float) (parts[1] / sum), (float) (parts[2] / sum), (float) (parts[3] / sum));
    }

    public static byte[] bytes(RandomSource dice, long count) {
        byte[] bytes = new byte[(int) count];
        new Random(dice.draw(SEEDS)).nextBytes(bytes);
        return bytes;
    }
}
