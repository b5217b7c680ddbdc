package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Token;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.Operand;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The values that calls are made of: chance, narrowed by what the implementation has and the script has done. */
final class ArgumentValues {
    /** Names that a script chooses itself. They are far above those that an implementation generates. */
    private static final int FIRST_CHOSEN_NAME = 5001;

    private static final Arbitrary<Double> SIXTEENTHS =
            Arbitraries.integers().between(-64, 64).map(count -> count / 16.0);
    private static final Arbitrary<Double> REAL = Arbitraries.frequencyOf(
            Tuple.of(12, SIXTEENTHS),
            Tuple.of(3, Arbitraries.integers().between(-9999, 9999).map(count -> count / 100.0)),
            Tuple.of(1, Arbitraries.of(0.0, 1.0, -1.0, 1.0 / 1024, 1000.0)));
    private static final Arbitrary<Double> COMPONENT = Arbitraries.frequencyOf(
            Tuple.of(7, Arbitraries.integers().between(0, 64).map(count -> count / 64.0)), Tuple.of(1, SIXTEENTHS));
    private static final Arbitrary<Integer> BITS = Arbitraries.integers();

    final RandomSource dice;
    private final ContextState state;
    private final Map<ObjectKind, List<Integer>> names = new EnumMap<>(ObjectKind.class);

    ArgumentValues(RandomSource dice, ContextState state) {
        this.dice = dice;
        this.state = state;
    }

    ContextState state() {
        return state;
    }

    DeviceCapabilities profile() {
        return state.profile();
    }

    double real() {
        return dice.draw(REAL);
    }

    double positive() {
        return Math.abs(real()) + 1.0 / 16;
    }

    Operand reals(int count) {
        return Operand.numbers(DoubleStream.generate(this::real).limit(count).toArray());
    }

    /** Mostly from 0 to 1. */
    Operand components(int count) {
        return Operand.color(
                DoubleStream.generate(() -> dice.draw(COMPONENT)).limit(count).toArray());
    }

    int bits() {
        return dice.oneIn(2) ? dice.between(0, 300) : dice.draw(BITS);
    }

    boolean flag() {
        return dice.oneIn(2);
    }

    byte[] bytes(long count) {
        byte[] bytes = new byte[Math.toIntExact(count)];
        new Random(bits()).nextBytes(bytes);
        return bytes;
    }

    int token(Token... tokens) {
        return dice.pick(List.of(tokens)).code();
    }

    /** An index below a limit, more often the first two or the last. */
    int below(int limit) {
        return dice.oneIn(4) ? limit - 1 : dice.between(0, (dice.oneIn(3) ? limit : Math.min(limit, 2)) - 1);
    }

    int unit() {
        return GL_TEXTURE0 + below(profile().textureUnits());
    }

    /** A name that the script has met, whether or not it has been deleted since; or zero, or one of its own choice. */
    int name(ObjectKind kind) {
        List<Integer> known = names(kind);
        if (dice.oneIn(10)) {
            return 0;
        }
        if (known.isEmpty() || dice.oneIn(10)) {
            return remember(kind, FIRST_CHOSEN_NAME + dice.between(0, 2));
        }
        return dice.oneIn(2) ? known.get(known.size() - 1) : dice.pick(known);
    }

    int remember(ObjectKind kind, int name) {
        if (!names(kind).contains(name)) {
            names(kind).add(name);
        }
        return name;
    }

    List<Integer> names(ObjectKind kind) {
        return names.computeIfAbsent(kind, unused -> new ArrayList<>());
    }
}
