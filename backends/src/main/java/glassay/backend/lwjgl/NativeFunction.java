package glassay.backend.lwjgl;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.system.libffi.LibFFI;

/** The C function behind an entry point. Its signature follows from the table of entry points. */
final class NativeFunction {
    private final long address;
    private final FFICIF signature = FFICIF.calloc();
    private final int arity;

    /** The description of the signature lives as long as the process, as the driver does. */
    private NativeFunction(String name, long address, List<FFIType> types, FFIType result) {
        this.address = address;
        arity = types.size();
        PointerBuffer parameters = MemoryUtil.memAllocPointer(arity);
        types.forEach(parameters::put);
        if (LibFFI.ffi_prep_cif(signature, LibFFI.FFI_DEFAULT_ABI, result, parameters.flip()) != LibFFI.FFI_OK) {
            throw new IllegalStateException("cannot describe " + name + " to libffi");
        }
    }

    static NativeFunction of(EntryPoint entry, long address) {
        List<FFIType> types = entry.slots().stream()
                .flatMap(
                        slot -> Collections.nCopies(
                                slot.form() == EntryPoint.Form.SCALARS ? slot.width() : 1, typeOf(entry, slot))
                                .stream())
                .toList();
        Class<?> returned = entry.returnType();
        FFIType result = returned == void.class
                ? LibFFI.ffi_type_void
                : returned == String.class
                        ? LibFFI.ffi_type_pointer
                        : returned == boolean.class ? LibFFI.ffi_type_uint8 : LibFFI.ffi_type_uint32;
        return new NativeFunction(entry.toString(), address, types, result);
    }

    /** In C each output has a pointer of its own, and there is no bind target. */
    static NativeFunction of(EglCommand command, long address) {
        List<FFIType> types = command.parameters().stream()
                .filter(role -> role != EglRole.BIND_TARGET)
                .flatMap(role -> Collections.nCopies(Math.max(1, role.outputs()), typeOf(role)).stream())
                .toList();
        return new NativeFunction(command.signature().name(), address, types, typeOf(command.result()));
    }

    /** Each argument lies in the low bits of a long, which on the little-endian platforms of LWJGL is its start. */
    long call(long[] arguments) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer addresses = stack.mallocPointer(arity);
            for (int i = 0; i < arity; i++) {
                addresses.put(i, MemoryUtil.memAddress(stack.longs(arguments[i])));
            }
            ByteBuffer result = stack.calloc(Long.BYTES, Long.BYTES);
            LibFFI.ffi_call(signature, address, result, addresses);
            return result.getLong(0);
        }
    }

    private static FFIType typeOf(EglRole role) {
        return role.type().isPrimitive() ? LibFFI.ffi_type_sint32 : LibFFI.ffi_type_pointer;
    }

    private static FFIType typeOf(EntryPoint entry, EntryPoint.Slot slot) {
        if (slot.form() != EntryPoint.Form.SCALARS
                || slot.parameter().role() == Parameter.Role.POINTER
                || slot.parameter().role() == Parameter.Role.BYTE_COUNT) {
            return LibFFI.ffi_type_pointer;
        }
        return switch (ElementType.of(entry.signature().parameterTypes().get(slot.index()))) {
            case BOOLEAN, BYTE -> LibFFI.ffi_type_uint8;
            case SHORT -> LibFFI.ffi_type_sint16;
            case INT -> LibFFI.ffi_type_sint32;
            case FLOAT -> LibFFI.ffi_type_float;
        };
    }
}
