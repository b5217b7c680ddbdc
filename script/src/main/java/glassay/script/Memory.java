package glassay.script;

import glassay.api.ClientMemory;
import glassay.api.ElementType;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * An array or a buffer as it is before a call.
 *
 * @param names the elements that stand for generated names, by index
 * @param defines the elements to which the call writes generated names, by index
 */
public record Memory(
        Carrier carrier,
        ElementType type,
        MemoryState state,
        Map<Integer, Argument.Name> names,
        Map<Integer, Argument.Name> defines)
        implements Argument {
    /** Elements before the start of a sliced buffer's backing array. */
    public static final int SLICE_OFFSET = 5;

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
            int length = state.content().length / type.bytes();
            if (type == ElementType.BOOLEAN) {
                boolean[] flags = new boolean[length];
                for (int i = 0; i < length; i++) {
                    flags[i] = state.content()[i] != 0;
                }
                return flags;
            }
            int skipped = this == SLICED_BUFFER ? SLICE_OFFSET : 0;
            Buffer buffer = this == DIRECT_BUFFER
                    ? type.view(
                            ByteBuffer.allocateDirect(state.content().length).order(ByteOrder.nativeOrder()))
                    : type.wrap(Array.newInstance(type.primitive(), skipped + length))
                            .slice(skipped, length);
            if (buffer instanceof ByteBuffer bytes) {
                bytes.order(ByteOrder.nativeOrder());
            }
            new ClientMemory(buffer).write(state.content());
            return this == ARRAY ? buffer.array() : buffer.limit(state.limit()).position(state.position());
        }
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
        return new MemoryState(content, state.position(), state.limit());
    }

    Object materialize(Map<String, Integer> numbers) {
        return carrier.create(type, resolved(numbers));
    }
}
