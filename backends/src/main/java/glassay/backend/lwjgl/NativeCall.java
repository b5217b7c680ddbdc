package glassay.backend.lwjgl;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.system.libffi.LibFFI;

/** One call of a C function through libffi: its arguments, and the native memory that holds its arrays until it is closed. */
final class NativeCall implements AutoCloseable {
    /** Slack after every array, for a driver that knows a parameter with more values than the binding does. */
    private static final int SLACK_BYTES = 256;

    private static final int MOST_ARGUMENTS = 16;

    private final MemoryStack stack = MemoryStack.stackPush();
    private final PointerBuffer types = stack.mallocPointer(MOST_ARGUMENTS);
    private final PointerBuffer values = stack.mallocPointer(MOST_ARGUMENTS);
    private final List<ByteBuffer> allocations = new ArrayList<>(1);

    /** The value lies in the low bits of a long, which on the little-endian platforms of LWJGL is its start. */
    void add(Class<?> type, long value) {
        types.put(cType(type));
        values.put(MemoryUtil.memAddress(stack.longs(value)));
    }

    /** An address, or an integer that is as wide as one. */
    void addPointer(long address) {
        add(Object.class, address);
    }

    /** Zeroed memory. */
    ByteBuffer allocate(long bytes) {
        ByteBuffer memory = MemoryUtil.memCalloc(Math.toIntExact(bytes + SLACK_BYTES));
        allocations.add(memory);
        return memory;
    }

    long invoke(long function, Class<?> resultType) {
        FFICIF signature = FFICIF.calloc(stack);
        if (LibFFI.ffi_prep_cif(signature, LibFFI.FFI_DEFAULT_ABI, cType(resultType), types.flip()) != LibFFI.FFI_OK) {
            throw new IllegalStateException("cannot describe a function to libffi");
        }
        ByteBuffer result = stack.calloc(Long.BYTES, Long.BYTES);
        LibFFI.ffi_call(signature, function, result, values.flip());
        return result.getLong(0);
    }

    @Override
    public void close() {
        allocations.forEach(MemoryUtil::memFree);
        stack.pop();
    }

    private static FFIType cType(Class<?> type) {
        if (!type.isPrimitive()) {
            return LibFFI.ffi_type_pointer;
        }
        return switch (type.getName()) {
            case "void" -> LibFFI.ffi_type_void;
            case "boolean", "byte" -> LibFFI.ffi_type_uint8;
            case "short" -> LibFFI.ffi_type_sint16;
            case "float" -> LibFFI.ffi_type_float;
            default -> LibFFI.ffi_type_sint32;
        };
    }
}
