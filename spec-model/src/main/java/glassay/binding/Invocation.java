package glassay.binding;

import glassay.api.ClientMemory;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.state.ContextState;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One Java call, and its translation to a request and from a reply. */
public final class Invocation {
    /** Room beyond the known count that an engine sees, so that its own extensions work and its overruns show. */
    private static final int SPARE_WORDS = 16;

    private final EntryPoint entry;
    private final @Nullable Object[] arguments;
    private final ContextState state;

    public Invocation(EntryPoint entry, @Nullable Object[] arguments, ContextState state) {
        this.entry = entry;
        this.arguments = arguments;
        this.state = state;
    }

    public EntryPoint entry() {
        return entry;
    }

    ContextState state() {
        return state;
    }

    @Nullable
    Object argument(EntryPoint.Slot slot) {
        return arguments[slot.index()];
    }

    /** The value of a named integer or token parameter. */
    public int integer(String parameter) {
        return word(entry.slots().get(entry.command().indexOf(parameter)).index());
    }

    /** The index of the first element that the call uses: an array's offset or a buffer's position. */
    public int start(EntryPoint.Slot slot) {
        return argument(slot) instanceof Buffer buffer
                ? buffer.position()
                : slot.width() == 2 ? word(slot.index() + 1) : 0;
    }

    /** How many elements lie from the start on. Negative if an offset is past the end. */
    long room(EntryPoint.Slot slot) {
        Object carrier = argument(slot);
        return carrier instanceof Buffer buffer ? buffer.remaining() : (long) Array.getLength(carrier) - start(slot);
    }

    /** How many numbers a parameter takes; empty if that depends on a token that means nothing here. */
    public OptionalInt count(EntryPoint.Slot slot) {
        return switch (slot.parameter().count()) {
            case Parameter.BY_N -> OptionalInt.of(integer("n"));
            case Parameter.BY_PNAME -> ValueCounts.of(entry.command(), integer("pname"), state.capabilities());
            default -> OptionalInt.of(slot.parameter().count());
        };
    }

    public Request request() {
        @Nullable Object[] operands = new Object[entry.slots().size()];
        for (int i = 0; i < operands.length; i++) {
            EntryPoint.Slot slot = entry.slots().get(i);
            operands[i] = switch (slot.parameter().role()) {
                case INPUT, OUTPUT -> values(slot);
                case POINTER_OUTPUT -> null;
                default -> operand(slot);
            };
        }
        return new Request(entry, operands);
    }

    /** Writes a reply to the caller's memory, and gives the method's return value. */
    @Nullable
    Object deliver(Reply reply) {
        int next = 0;
        for (EntryPoint.Slot slot : entry.slots()) {
            Object carrier = argument(slot);
            if (slot.parameter().role() == Parameter.Role.OUTPUT && carrier != null) {
                int count = Math.min(visibleWords(slot), reply.words().length - next);
                write(carrier, start(slot), Arrays.copyOfRange(reply.words(), next, next + count));
                next += count;
            } else if (slot.parameter().role() == Parameter.Role.DESTINATION && carrier instanceof Buffer buffer) {
                new ClientMemory(buffer).write(reply.bytes());
            } else if (carrier instanceof Buffer[] pointers && reply.value() != 0) {
                pointers[0] = (Buffer) reply.reference();
            }
        }
        Class<?> type = entry.returnType();
        return type == void.class
                ? null
                : type == String.class
                        ? reply.reference()
                        : ElementType.of(type).box(reply.value());
    }

    private @Nullable Object operand(EntryPoint.Slot slot) {
        if (slot.form() == EntryPoint.Form.SCALARS) {
            return word(slot.index());
        }
        return argument(slot) instanceof Buffer buffer ? new ClientMemory(buffer) : null;
    }

    private Values values(EntryPoint.Slot slot) {
        if (slot.form() == EntryPoint.Form.SCALARS) {
            int[] words = new int[slot.width()];
            Arrays.setAll(words, i -> word(slot.index() + i));
            return new Values(entry.format(), words, false);
        }
        return new Values(
                entry.format(), read(Objects.requireNonNull(argument(slot)), start(slot), visibleWords(slot)), true);
    }

    private int visibleWords(EntryPoint.Slot slot) {
        OptionalInt count = count(slot);
        boolean spare = slot.parameter().count() == Parameter.BY_PNAME
                && (count.isEmpty() || slot.parameter().role() == Parameter.Role.OUTPUT);
        return (int) Math.max(0, Math.min(room(slot), count.orElse(1) + (spare ? SPARE_WORDS : 0L)));
    }

    private int word(int index) {
        return ElementType.word(Objects.requireNonNull(arguments[index]));
    }

    private static int[] read(Object carrier, int start, int count) {
        int[] words = new int[count];
        if (carrier instanceof boolean[] flags) {
            Arrays.setAll(words, i -> flags[start + i] ? 1 : 0);
        } else if (count > 0) {
            ElementType type = ElementType.of(carrier.getClass());
            ByteBuffer memory = ElementType.memory(new byte[count * type.bytes()]);
            type.copy(
                    carrier instanceof Buffer buffer ? buffer : type.wrap(carrier), start, type.view(memory), 0, count);
            Arrays.setAll(words, i -> type.get(memory, i));
        }
        return words;
    }

    private static void write(Object carrier, int start, int[] words) {
        for (int i = 0; i < words.length; i++) {
            if (carrier instanceof IntBuffer ints) {
                ints.put(start + i, words[i]);
            } else if (carrier instanceof FloatBuffer floats) {
                floats.put(start + i, Float.intBitsToFloat(words[i]));
            } else {
                Array.set(carrier, start + i, ElementType.of(carrier.getClass()).box(words[i]));
            }
        }
    }
}
