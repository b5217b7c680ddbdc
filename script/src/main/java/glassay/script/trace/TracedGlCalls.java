package glassay.script.trace;

import static javax.microedition.khronos.opengles.GL10.GL_FIXED;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT_4_4_4_4;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT_5_5_5_1;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT_5_6_5;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_STR;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_STR;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Parameter;
import glassay.binding.ValueCounts;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns calls of the C API into those of JSR 239 that mean the same. */
final class TracedGlCalls {
    private static final Map<String, List<EntryPoint>> OVERLOADS =
            EntryPoint.all().stream().collect(Collectors.groupingBy(entry -> withoutSuffix(entry.name())));
    private static final DeviceCapabilities ALL_EXTENSIONS =
            DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT);

    /** apitrace leaves out the padding of an image's last row, which a binding may ask for. */
    private static final int ROW_PADDING = 8;

    /** Recent data, so that memory that is the same as before has the same array. */
    private final Map<ByteBuffer, byte[]> recent = new HashMap<>();

    private long recentBytes;

    /** The command of a function, if JSR 239 has it. */
    static Optional<Command> command(TracedCall call) {
        return overloads(call).stream().findFirst().map(EntryPoint::command);
    }

    /**
     * A {@link Event.Foreign} if JSR 239 lacks the function, or the trace lacks some of its data.
     *
     * @param hasOffset whether its pointer is an offset into a buffer object
     */
    Event translate(TracedCall call, boolean hasOffset) {
        for (EntryPoint entry : overloads(call)) {
            List<Argument> arguments = arguments(entry, call, hasOffset);
            if (arguments != null) {
                Call made = new Call(entry.signature(), arguments);
                return new Event.Made(
                        made,
                        call.hasReturned() ? Optional.of(observation(made, call)) : Optional.empty(),
                        call.site());
            }
        }
        return new Event.Foreign(call.name(), call.site());
    }

    /** The C API has some functions both with and without it. */
    private static String withoutSuffix(String name) {
        return name.endsWith("OES") ? name.substring(0, name.length() - "OES".length()) : name;
    }

    private static List<EntryPoint> overloads(TracedCall call) {
        return OVERLOADS.getOrDefault(withoutSuffix(call.name()), List.of());
    }

    /** Null if this overload cannot express the call. */
    private @Nullable List<Argument> arguments(EntryPoint entry, TracedCall call, boolean hasOffset) {
        List<Class<?>> types = entry.signature().parameterTypes();
        List<Argument> arguments = new ArrayList<>();
        int given = 0;
        for (EntryPoint.Slot slot : entry.slots()) {
            Parameter parameter = slot.parameter();
            Class<?> type = types.get(slot.index());
            boolean isScalar = slot.form() == EntryPoint.Form.SCALARS;
            if (parameter.role() == Parameter.Role.POINTER && isScalar != hasOffset) {
                return null;
            } else if (isScalar) {
                for (int i = 0; i < slot.width(); i++) {
                    int word = word(ElementType.of(type), call.argument(given++));
                    arguments.add(new Argument.Scalar(
                            parameter.name().equals("coord") && word == GL_TEXTURE_GEN_STR ? GL_STR : word));
                }
                continue;
            }
            Object value = call.argument(given++);
            boolean isUntyped = parameter.role() == Parameter.Role.POINTER || parameter.role() == Parameter.Role.SOURCE;
            if (isUntyped
                    && value instanceof byte[] data
                    && (data.length > 0 || !entry.command().setsPointer())) {
                arguments.add(buffer(entry.command(), call, data));
            } else if (parameter.role() == Parameter.Role.SOURCE && value.equals(0L)) {
                arguments.add(new Argument.Null());
            } else if (slot.width() == 2
                    && value instanceof List<?> values
                    && values.size() >= needed(entry, slot, call)) {
                arguments.add(array(ElementType.of(type), values));
                arguments.add(new Argument.Scalar(0));
            } else {
                return null;
            }
        }
        return given == call.arguments().size() ? arguments : null;
    }

    /** apitrace keeps one value for a name that it does not know. */
    private static long needed(EntryPoint entry, EntryPoint.Slot slot, TracedCall call) {
        return switch (slot.parameter().count()) {
            case Parameter.BY_N -> call.integer(0);
            case Parameter.BY_PNAME ->
                ValueCounts.of(entry.command(), (int) call.integer(slot.index() - 1), ALL_EXTENSIONS)
                        .orElse(0);
            default -> slot.parameter().count();
        };
    }

    private static int word(ElementType type, Object value) {
        if (type == ElementType.FLOAT) {
            return Float.floatToRawIntBits(value instanceof Number number ? number.floatValue() : 0);
        }
        return ElementType.word(type.box((int) TracedCall.integerOf(value)));
    }

    /** The trace has only what an output held afterwards, so that also stands for what it held before. */
    private static Memory array(ElementType type, List<?> values) {
        byte[] content = new byte[values.size() * type.bytes()];
        ByteBuffer memory = ElementType.memory(content);
        for (int i = 0; i < values.size(); i++) {
            type.put(memory, i, word(type, values.get(i)));
        }
        return new Memory(Memory.Carrier.ARRAY, type, new MemoryState(content, 0, values.size()));
    }

    private Memory buffer(Command command, TracedCall call, byte[] data) {
        int typeAt = command.parameters().stream().map(Parameter::name).toList().indexOf("type");
        ElementType type = switch (typeAt < 0 ? 0 : (int) call.integer(typeAt)) {
            case GL_FLOAT -> ElementType.FLOAT;
            case GL_FIXED -> ElementType.INT;
            case GL_SHORT,
                    GL_UNSIGNED_SHORT,
                    GL_UNSIGNED_SHORT_5_6_5,
                    GL_UNSIGNED_SHORT_4_4_4_4,
                    GL_UNSIGNED_SHORT_5_5_5_1 -> ElementType.SHORT;
            default -> ElementType.BYTE;
        };
        boolean isImage = command == Command.TEX_IMAGE || command == Command.TEX_SUB_IMAGE;
        int length = (data.length + (isImage ? ROW_PADDING : type.bytes() - 1)) / type.bytes();
        return new Memory(
                        Memory.Carrier.DIRECT_BUFFER,
                        type,
                        new MemoryState(shared(Arrays.copyOf(data, length * type.bytes())), 0, length))
                .inVariable(command.setsPointer() ? Optional.of("buffer" + call.number()) : Optional.empty());
    }

    private byte[] shared(byte[] content) {
        if (recentBytes > RecordFile.LARGEST / 8) {
            recent.clear();
            recentBytes = 0;
        }
        return recent.computeIfAbsent(ByteBuffer.wrap(content), unused -> {
            recentBytes += content.length + RecordFile.ENTRY_BYTES;
            return content;
        });
    }

    private static Observation observation(Call made, TracedCall call) {
        Map<Integer, MemoryState> memories = new TreeMap<>();
        made.memories().forEach((position, memory) -> memories.put(position, memory.state()));
        return new Observation(
                Optional.empty(),
                (int) TracedCall.integerOf(call.result()),
                call.result() instanceof String text ? Optional.of(text) : Optional.empty(),
                List.of(),
                memories);
    }
}
