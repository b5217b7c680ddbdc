package glassay.assurance.history;

import static glassay.api.Gles.*;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the accepted calls have said of the vertex arrays and the buffer objects. */
final class ArrayLedger {
    private static final Map<String, Integer> ARRAYS = Map.of(
            "glVertexPointer", GL_VERTEX_ARRAY,
            "glNormalPointer", GL_NORMAL_ARRAY,
            "glColorPointer", GL_COLOR_ARRAY,
            "glTexCoordPointer", GL_TEXTURE_COORD_ARRAY,
            "glPointSizePointerOES", GL_POINT_SIZE_ARRAY_OES,
            "glWeightPointerOES", GL_WEIGHT_ARRAY_OES,
            "glMatrixIndexPointerOES", GL_MATRIX_INDEX_ARRAY_OES);

    private final Readings readings;
    private final Map<Slot, ArrayPointer> pointers = new HashMap<>();
    private final Set<Slot> enabled = new LinkedHashSet<>();
    private final Map<Integer, ByteBuffer> stores = new HashMap<>();

    ArrayLedger(Readings readings) {
        this.readings = readings;
    }

    void observe(Call call) {
        switch (call.name()) {
            case "glEnableClientState" -> enabled.add(slot(call.integer(0)));
            case "glDisableClientState" -> enabled.remove(slot(call.integer(0)));
            case "glBufferData" -> {
                stores.put(bound(call.integer(0)), Memory.allocate(call.integer(1)));
                store(call.integer(0), 0, call.integer(1), (Buffer) call.argument(2));
            }
            case "glBufferSubData" ->
                store(call.integer(0), call.integer(1), call.integer(2), (Buffer) call.argument(3));
            case "glDeleteBuffers" -> {
                List<Integer> names = call.names();
                names.forEach(stores::remove);
                pointers.values().removeIf(pointer -> pointer.buffer() != 0 && names.contains(pointer.buffer()));
            }
            default -> {
                if (ARRAYS.containsKey(call.name())) {
                    pointers.put(slotOf(call), pointerOf(call));
                }
            }
        }
    }

    /** The array that a pointer call is about. */
    Slot slotOf(Call call) {
        return slot(ARRAYS.get(call.name()));
    }

    Set<Slot> enabled() {
        return Set.copyOf(enabled);
    }

    boolean isEnabled(Slot slot) {
        return enabled.contains(slot);
    }

    /** Whether every enabled array has memory behind it. */
    boolean isReadable() {
        return enabled.stream()
                .allMatch(slot -> uses(slot, pointer -> pointer.buffer() == 0 || stores.containsKey(pointer.buffer())));
    }

    /** The pointer of an array, or null if it has none. */
    ArrayPointer pointer(Slot slot) {
        return pointers.get(slot);
    }

    /** Whether an array is enabled and its pointer meets a condition. */
    boolean uses(Slot slot, Predicate<ArrayPointer> condition) {
        return isEnabled(slot) && pointers.containsKey(slot) && condition.test(pointers.get(slot));
    }

    boolean usesAny(Predicate<ArrayPointer> condition) {
        return enabled.stream().anyMatch(slot -> uses(slot, condition));
    }

    /** A copy of a client's array, or a live view of the present store of a buffer object. */
    ArraySource source(Slot slot) {
        ArrayPointer pointer = pointers.get(slot);
        int stride = pointer.stride() != 0 ? pointer.stride() : pointer.size() * ArraySource.bytesOf(pointer.type());
        if (pointer.buffer() != 0) {
            return new ArraySource(
                    pointer.size(), pointer.type(), stride, stores.get(pointer.buffer()), pointer.start());
        }
        Buffer window = pointer.owner().duplicate().limit(pointer.limit()).position(pointer.start());
        return new ArraySource(pointer.size(), pointer.type(), stride, Memory.copy(window), 0);
    }

    /** A live view of the present store of a buffer object, which is empty if it has none. */
    ByteBuffer storeOf(int buffer) {
        return stores.getOrDefault(buffer, ByteBuffer.allocate(0));
    }

    /** The vertices that an accepted draw names. */
    int[] indices(Call call) {
        if (call.is("glDrawArrays")) {
            return IntStream.range(call.integer(1), call.integer(1) + call.integer(2))
                    .toArray();
        }
        ByteBuffer bytes = call.argument(3) instanceof Buffer client
                ? Memory.copy(client)
                : stores.get(bound(GL_ELEMENT_ARRAY_BUFFER));
        int start = call.argument(3) instanceof Integer offset ? offset : 0;
        return IntStream.range(0, call.integer(1))
                .map(i -> call.integer(2) == GL_UNSIGNED_BYTE
                        ? bytes.get(start + i) & 0xFF
                        : bytes.getShort(start + 2 * i) & 0xFFFF)
                .toArray();
    }

    /** Writes to the buffer object that is bound to a target. */
    void overwrite(int target, int offset, ByteBuffer data) {
        readings.gl().glBufferSubData(target, offset, data.remaining(), data);
        store(target, offset, data.remaining(), data);
    }

    private void store(int target, int offset, int size, Buffer data) {
        if (data != null && size > 0) {
            stores.get(bound(target)).put(offset, Memory.copy(data), 0, size);
        }
    }

    private int bound(int target) {
        return readings.integer(target == GL_ARRAY_BUFFER ? GL_ARRAY_BUFFER_BINDING : GL_ELEMENT_ARRAY_BUFFER_BINDING);
    }

    private Slot slot(int array) {
        return new Slot(array, array == GL_TEXTURE_COORD_ARRAY ? readings.clientUnit() : 0);
    }

    private ArrayPointer pointerOf(Call call) {
        Slot slot = slotOf(call);
        int last = call.arity() - 1;
        int size = last == 3 ? call.integer(0) : slot.equals(Slot.NORMAL) ? 3 : 1;
        int type = call.integer(last - 2);
        int stride = call.integer(last - 1);
        return call.argument(last) instanceof Buffer owner
                ? new ArrayPointer(slot, size, type, stride, owner, 0, owner.position(), owner.limit())
                : new ArrayPointer(slot, size, type, stride, null, bound(GL_ARRAY_BUFFER), call.integer(last), 0);
    }
}
