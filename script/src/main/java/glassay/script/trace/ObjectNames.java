package glassay.script.trace;

import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives symbolic names to the objects that a program generates, since another implementation may number them otherwise. */
final class ObjectNames {
    private final Map<Key, Argument.Name> names = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private record Key(int shareGroup, String kind, int number) {}

    /** A GL call with names for numbers. {@code seen} is what it did when it was recorded. */
    Call named(int shareGroup, Call call, Optional<Observation> seen) {
        List<Argument> arguments = call.arguments();
        for (EntryPoint.Slot slot : EntryPoint.of(call.signature()).slots()) {
            Parameter parameter = slot.parameter();
            Argument given = arguments.get(slot.index());
            Argument named = given;
            if (parameter.role() == Parameter.Role.OBJECT_NAME && given instanceof Argument.Scalar number) {
                named = Objects.requireNonNullElse(
                        names.get(new Key(shareGroup, parameter.name(), number.word())), given);
            } else if (parameter.count() == Parameter.BY_N && given instanceof Memory memory) {
                IntStream indices = indices(call, slot.index(), memory);
                Optional<MemoryState> written = seen.filter(Observation::succeeded)
                        .map(after -> after.memories().get(slot.index()));
                named = parameter.isOutput()
                        ? defining(shareGroup, parameter.singular(), memory, written, indices)
                        : using(shareGroup, parameter.singular(), memory, indices);
            }
            if (!named.equals(given)) {
                arguments = new ArrayList<>(arguments);
                arguments.set(slot.index(), named);
            }
        }
        return call.with(arguments);
    }

    /** Where the names are in the list that a call generates or deletes. */
    static IntStream indices(Call call, int position, Memory list) {
        int start = call.start(position);
        return IntStream.range(
                start,
                start < 0 ? start : (int) Math.min(list.state().limit(), (long) start + Math.max(0, call.word(0))));
    }

    private Memory defining(
            int shareGroup, String kind, Memory room, Optional<MemoryState> written, IntStream indices) {
        Map<Integer, Argument.Name> defines = new TreeMap<>();
        written.map(EglCalls::integers)
                .ifPresent(numbers -> indices.forEach(index -> {
                    Argument.Name name = new Argument.Name(kind + counts.merge(kind, 1, Integer::sum));
                    names.put(new Key(shareGroup, kind, numbers[index]), name);
                    defines.put(index, name);
                }));
        return new Memory(room.carrier(), room.type(), room.state(), Map.of(), defines);
    }

    private Memory using(int shareGroup, String kind, Memory list, IntStream indices) {
        int[] numbers = EglCalls.integers(list.state());
        Map<Integer, Argument.Name> used = new TreeMap<>();
        indices.forEach(index -> Optional.ofNullable(names.get(new Key(shareGroup, kind, numbers[index])))
                .ifPresent(name -> used.put(index, name)));
        return new Memory(list.carrier(), list.type(), list.state(), used, Map.of());
    }
}
