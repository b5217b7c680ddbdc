package glassay.backend.lwjgl;

import static glassay.api.Gles.*;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** One request of GL laid out for C. */
final class NativeGlCall {
    /** A pixel format that only the driver knows may have four floats where the binding counted four bytes. */
    private static final int UNKNOWN_FORMAT_GROWTH = 4;

    private static final long UNWRITTEN = -1;

    private final Request request;
    private final NativeCall call;
    private final List<IntStream> outputs = new ArrayList<>(1);
    private Supplier<byte[]> destination = Reply.NONE::bytes;
    private @Nullable ByteBuffer pointerOutput;

    NativeGlCall(Request request, NativeCall call) {
        this.call = call;
        this.request = request;
    }

    /** Makes the call. For {@code glGetPointerv}, {@code buffers} finds the caller's buffer at an address. */
    Reply invoke(long function, LongFunction<@Nullable Buffer> buffers) {
        List<EntryPoint.Slot> slots = request.entry().slots();
        for (int i = 0; i < slots.size(); i++) {
            add(slots.get(i), i);
        }
        long result = call.invoke(function, request.entry().returnType());
        if (pointerOutput != null) {
            long address = MemoryUtil.memGetAddress(MemoryUtil.memAddress(pointerOutput));
            return pointerOutput.getLong(0) == UNWRITTEN
                    ? Reply.NONE
                    : new Reply(1, Reply.NONE.words(), Reply.NONE.bytes(), buffers.apply(address));
        }
        if (request.entry().returnType() == String.class) {
            return Reply.ofReference(MemoryUtil.memUTF8Safe(result));
        }
        return new Reply(
                (int) result, outputs.stream().flatMapToInt(words -> words).toArray(), destination.get(), null);
    }

    private void add(EntryPoint.Slot slot, int index) {
        Class<?> type = request.entry().signature().parameterTypes().get(slot.index());
        switch (slot.parameter().role()) {
            case INPUT, OUTPUT ->
                addValues(request.values(index), type, slot.parameter().role() == Parameter.Role.OUTPUT);
            case SOURCE, DESTINATION, POINTER, BYTE_COUNT -> {
                if (slot.form() == EntryPoint.Form.SCALARS) {
                    call.addPointer(request.integer(index));
                } else {
                    call.addPointer(request.memory(index)
                            .map(memory -> address(memory, slot.parameter().role()))
                            .orElse(MemoryUtil.NULL));
                }
            }
            case POINTER_OUTPUT -> {
                pointerOutput = call.allocate(Long.BYTES).putLong(0, UNWRITTEN);
                call.addPointer(MemoryUtil.memAddress(pointerOutput));
            }
            // JSR 239 names the generated coordinates GL_STR, and engines name them GL_TEXTURE_GEN_STR.
            default ->
                call.add(
                        type,
                        slot.parameter().name().equals("coord") && request.integer(index) == GL_STR
                                ? GL_TEXTURE_GEN_STR
                                : request.integer(index));
        }
    }

    private void addValues(Values values, Class<?> declared, boolean output) {
        int[] words = values.words();
        if (!values.vector()) {
            Arrays.stream(words).forEach(word -> call.add(declared, word));
            return;
        }
        ElementType type = values.format() == NumberFormat.BOOLEAN
                ? ElementType.BYTE
                : values.format() == NumberFormat.SHORT ? ElementType.SHORT : ElementType.INT;
        ByteBuffer memory = call.allocate((long) words.length * type.bytes());
        // A flag is one byte, which cannot keep an int that the caller had there: a marker shows whether it was
        // written.
        boolean flags = values.format() == NumberFormat.BOOLEAN;
        for (int i = 0; i < words.length; i++) {
            type.put(memory, i, flags ? (int) UNWRITTEN : words[i]);
        }
        call.addPointer(MemoryUtil.memAddress(memory));
        if (output) {
            // The stream is not run until the call has returned.
            outputs.add(IntStream.range(0, words.length)
                    .map(i -> flags && type.get(memory, i) == UNWRITTEN ? words[i] : type.get(memory, i)));
        }
    }

    private long address(ClientMemory memory, Parameter.Role role) {
        boolean unknownFormat = hasUnknownPixelFormat();
        if (memory.window().isDirect() && !unknownFormat) {
            return MemoryUtil.memAddress(memory.window());
        }
        int size = Math.toIntExact(memory.byteSize());
        ByteBuffer staged = call.allocate((long) size * (unknownFormat ? UNKNOWN_FORMAT_GROWTH : 1))
                .put(0, memory.bytes(size), 0, size);
        if (role == Parameter.Role.DESTINATION) {
            destination = () -> new ClientMemory(staged).copy(size);
        }
        return MemoryUtil.memAddress(staged);
    }

    private boolean hasUnknownPixelFormat() {
        Command command = request.command();
        return (command == Command.TEX_IMAGE || command == Command.TEX_SUB_IMAGE || command == Command.READ_PIXELS)
                && PixelFormat.of(request.integer(command.indexOf("format")), request.integer(command.indexOf("type")))
                        .isEmpty();
    }
}
