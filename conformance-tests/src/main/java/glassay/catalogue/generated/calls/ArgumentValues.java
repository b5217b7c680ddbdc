package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.composite;
import static glassay.catalogue.generated.random.RandomValues.numbers;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomValues;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.state.ContextState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The values that calls are made of, narrowed by what the implementation has and by the names that the script has used. */
final class ArgumentValues {
    static final Arbitrary<Integer> BITS = oneIn(2, between(0, 300), Arbitraries.integers());

    private static final Arbitrary<Double> SIXTEENTHS =
            Arbitraries.integers().between(-64, 64).map(count -> count / 16.0);

    static final Arbitrary<Double> REAL = RandomValues.inSession(Arbitraries.frequencyOf(
            Tuple.of(12, SIXTEENTHS),
            Tuple.of(3, Arbitraries.integers().between(-9999, 9999).map(count -> count / 100.0)),
            Tuple.of(1, Arbitraries.of(0.0, 1.0, -1.0, 1.0 / 1024, 1000.0))));
    static final Arbitrary<Double> POSITIVE = REAL.map(real -> Math.abs(real) + 1.0 / 16);

    /** Mostly from 0 to 1. */
    private static final Arbitrary<Double> COMPONENT = RandomValues.inSession(Arbitraries.frequencyOf(
            Tuple.of(7, Arbitraries.integers().between(0, 64).map(count -> count / 64.0)), Tuple.of(1, SIXTEENTHS)));

    /** Names that a script chooses itself. They are far above those that an implementation generates. */
    private static final Arbitrary<Integer> CHOSEN_NAME = between(0, 2).map(index -> 5001 + index);

    final ContextState state;
    private final Map<ObjectKind, List<Integer>> names = new EnumMap<>(ObjectKind.class);

    ArgumentValues(ContextState state) {
        this.state = state;
    }

    static Arbitrary<Operand> repeat(int count, Arbitrary<? extends Number> each) {
        return numbers(Collections.nCopies(count, each).toArray());
    }

    static Arbitrary<Operand> components(int count) {
        return repeat(count, COMPONENT).map(color -> Operand.color(color.values()));
    }

    /** An index below a limit, more often the first two or the last. */
    static Arbitrary<Integer> below(int limit) {
        return oneIn(4, limit - 1, oneIn(3, between(0, limit - 1), between(0, Math.min(limit, 2) - 1)));
    }

    /** The kind of object that a command generates, deletes or asks for. */
    static ObjectKind kindOf(Command command) {
        return Arrays.stream(ObjectKind.values())
                .filter(kind -> List.of(kind.generate, kind.delete, kind.exists).contains(command))
                .findFirst()
                .orElseThrow();
    }

    Arbitrary<Integer> unit() {
        return below(state.capabilities().textureUnits()).map(unit -> GL_TEXTURE0 + unit);
    }

    /** A name that the script has met, whether or not it has been deleted since; or zero, or one of its own choice. */
    Arbitrary<Integer> name(ObjectKind kind) {
        List<Integer> known = names(kind);
        return oneIn(
                10,
                0,
                composite(random -> known.isEmpty() || random.next(oneIn(10))
                        ? remember(kind, random.next(CHOSEN_NAME))
                        : random.next(oneIn(2, known.get(known.size() - 1), Arbitraries.of(known)))));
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
