package glassay.script.trace;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives symbolic names to the objects that a program generates, since another implementation may number them otherwise. */
final class ObjectNames {
    /** A program may bind a name again that it has deleted, so the last few keep their symbolic names. */
    private static final int MOST_DELETED = 1024;

    private final boolean reuses;
    private final Map<Key, Argument.Name> names = new HashMap<>();

    /** The oldest first. */
    private final Set<Key> deleted = new LinkedHashSet<>();

    /** For each kind of object, the names that stand for nothing any more. */
    private final Map<String, Deque<Argument.Name>> free = new HashMap<>();

    private final Map<String, Integer> counts = new HashMap<>();

    private record Key(int shareGroup, String kind, int number) {}

    ObjectNames(boolean reuses) {
        this.reuses = reuses;
    }

    /** A GL call with names for numbers. {@code seen} is what it did when it was recorded. */
    Call named(int shareGroup, Call call, Optional<Observation> seen) {
        List<Argument> arguments = call.arguments();
        for (EntryPoint.Slot slot : EntryPoint.of(call.signature()).slots()) {
            Parameter parameter = slot.parameter();
            Argument given = arguments.get(slot.index());
            Argument named = given;
            if (parameter.role() == Parameter.Role.OBJECT_NAME && given instanceof Argument.Scalar number) {
                Key key = new Key(shareGroup, parameter.name(), number.word());
                named = Objects.requireNonNullElse(names.get(key), given);
                if (!call.isGl(Command::isQuery)) {
                    deleted.remove(key);
                }
            } else if (parameter.count() == Parameter.BY_N && given instanceof Memory memory) {
                IntStream indices = indices(call, slot.index(), memory);
                Optional<MemoryState> written = seen.filter(Observation::succeeded)
                        .map(after -> after.memories().get(slot.index()));
                named = parameter.isOutput()
                        ? defining(shareGroup, parameter.singular(), memory, written, indices)
                        : deleting(shareGroup, parameter.singular(), memory, written.isPresent(), indices);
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
                    Key key = new Key(shareGroup, kind, numbers[index]);
                    forget(key);
                    Argument.Name name = Objects.requireNonNullElseGet(
                            freeOf(kind).poll(), () -> new Argument.Name(kind + counts.merge(kind, 1, Integer::sum)));
                    names.put(key, name);
                    defines.put(index, name);
                }));
        return room.naming(Map.of(), defines);
    }

    private Memory deleting(int shareGroup, String kind, Memory list, boolean succeeded, IntStream indices) {
        int[] numbers = EglCalls.integers(list.state());
        Map<Integer, Argument.Name> used = new TreeMap<>();
        indices.forEach(index -> {
            Key key = new Key(shareGroup, kind, numbers[index]);
            if (names.containsKey(key)) {
                used.put(index, names.get(key));
                if (succeeded) {
                    deleted.add(key);
                }
            }
        });
        while (deleted.size() > MOST_DELETED) {
            forget(deleted.iterator().next());
        }
        return list.naming(used, Map.of());
    }

    private void forget(Key key) {
        deleted.remove(key);
        Argument.Name name = names.remove(key);
        if (name != null && reuses) {
            freeOf(key.kind).add(name);
        }
    }

    private Deque<Argument.Name> freeOf(String kind) {
        return free.computeIfAbsent(kind, unused -> new ArrayDeque<>());
    }
}
