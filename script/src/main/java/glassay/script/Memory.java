package glassay.script;

import glassay.agent.ArgumentMemory;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.ElementType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * An array or a buffer as it is before a call.
 *
 * @param names the elements that stand for generated names, by index
 * @param defines the elements to which the call writes generated names, by index
 * @param variable the name of a buffer that the script uses more than once. Each use is the same Java object, in the state given.
 */
public record Memory(
        Carrier carrier,
        ElementType type,
        MemoryState state,
        Map<Integer, Argument.Name> names,
        Map<Integer, Argument.Name> defines,
        Optional<String> variable)
        implements Argument {
    public Memory(
            Carrier carrier,
            ElementType type,
            MemoryState state,
            Map<Integer, Argument.Name> names,
            Map<Integer, Argument.Name> defines) {
        this(carrier, type, state, names, defines, Optional.empty());
    }

    /** One that has no names in it. */
    public Memory(Carrier carrier, ElementType type, MemoryState state) {
        this(carrier, type, state, Map.of(), Map.of());
    }

    /** An array or a buffer as it is now. */
    public static Memory of(Object carrier) {
        return new Memory(Carrier.of(carrier), ElementType.of(carrier.getClass()), MemoryState.of(carrier));
    }

    /** A buffer as it is now, under a name. */
    public static Memory ofVariable(String variable, Buffer buffer) {
        return of(buffer).inVariable(Optional.of(variable));
    }

    /** The kinds of Java object that a binding must treat differently. */
    public enum Carrier {
        ARRAY,
        HEAP_BUFFER,
        /** A heap buffer that starts part of the way into its array. */
        SLICED_BUFFER,
        DIRECT_BUFFER;

        /** The word by which a script makes a buffer of this kind from an array. */
        public String function() {
            return name().replace("_BUFFER", "").toLowerCase(Locale.ROOT);
        }

        public static Carrier of(Object carrier) {
            if (!(carrier instanceof Buffer buffer)) {
                return ARRAY;
            }
            return buffer.isDirect()
                    ? DIRECT_BUFFER
                    : buffer.hasArray() && buffer.arrayOffset() > 0 ? SLICED_BUFFER : HEAP_BUFFER;
        }

        /** A new array or buffer of this kind with the given state. */
        public Object create(ElementType type, MemoryState state) {
            return ArgumentMemory.create(
                    JavaSePlatform.INSTANCE,
                    ScriptCodec.code(this),
                    ScriptCodec.code(type),
                    state.content(),
                    state.position(),
                    state.limit());
        }
    }

    public Memory with(MemoryState other) {
        return new Memory(carrier, type, other, names, defines, variable);
    }

    public Memory inVariable(Optional<String> other) {
        return new Memory(carrier, type, state, names, defines, other);
    }

    /** The same with other names in it, and in no variable. */
    public Memory naming(Map<Integer, Argument.Name> used, Map<Integer, Argument.Name> defined) {
        return new Memory(carrier, type, state, used, defined);
    }

    public int length() {
        return state.content().length / type.bytes();
    }

    /** Equal elements in a row. An element that stands for a name is a run of its own. */
    public record Run(int start, int length, int word) {}

    public List<Run> runs() {
        ByteBuffer content = ElementType.memory(state.content());
        List<Run> runs = new ArrayList<>();
        int start = 0;
        for (int next = 1; next <= length(); next++) {
            int word = type.get(content, start);
            if (next == length()
                    || type.get(content, next) != word
                    || names.containsKey(start)
                    || names.containsKey(next)) {
                runs.add(new Run(start, next - start, word));
                start = next;
            }
        }
        return runs;
    }

    /** Whether it holds what a new array does. */
    public boolean isBlank() {
        return names.isEmpty() && Arrays.equals(state.content(), new byte[state.content().length]);
    }

    /** The state before the call, with the names filled in. */
    public MemoryState resolved(Map<String, Integer> numbers) {
        if (names.isEmpty()) {
            return state;
        }
        byte[] content = state.content().clone();
        names.forEach((index, name) -> type.put(ElementType.memory(content), index, name.resolve(numbers)));
        return state.with(content);
    }

    Object materialize(Map<String, Integer> numbers) {
        return carrier.create(type, resolved(numbers));
    }
}
