package glassay.catalogue.kit.state;

import glassay.catalogue.kit.CallForm;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A way to alter the array or buffer that carries one parameter of a call. */
public interface MemoryMutation {
    MemoryMutation NONE = (arguments, index) -> {};

    MemoryMutation NULL = (arguments, index) -> arguments[index] = null;

    /** Alters the arguments that {@link CallForm#arguments} gave, where the array or buffer is at the index. */
    void apply(@Nullable Object[] arguments, int index);

    /** Ends an array, or limits a buffer, so that this many elements are left. */
    static MemoryMutation leaving(int count) {
        return (arguments, index) -> {
            Object carrier = Objects.requireNonNull(arguments[index]);
            if (carrier instanceof Buffer buffer) {
                buffer.limit(buffer.position() + count);
            } else {
                arguments[index] = part(carrier, 0, CallForm.LEAD + count);
            }
        };
    }

    /** Leaves an array or a buffer nothing but its first so many values: no offset, no position and no guards. */
    static MemoryMutation bare(int count) {
        return (arguments, index) -> {
            Object carrier = Objects.requireNonNull(arguments[index]);
            if (carrier instanceof Buffer buffer) {
                arguments[index] = buffer.slice(buffer.position(), count);
            } else {
                arguments[index] = part(carrier, CallForm.LEAD, count);
                arguments[index + 1] = 0;
            }
        };
    }

    /** Gives an array an offset, worked out from its length. */
    static MemoryMutation offset(IntUnaryOperator ofLength) {
        return (arguments, index) -> arguments[index + 1] = ofLength.applyAsInt(Array.getLength(arguments[index]));
    }

    private static Object part(Object array, int from, int count) {
        Object part = Array.newInstance(array.getClass().componentType(), count);
        System.arraycopy(array, from, part, 0, count);
        return part;
    }
}
