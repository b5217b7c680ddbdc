package glassay.script.rewrite;

import static javax.microedition.khronos.opengles.GL10.GL_FIXED;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.binding.ValueCounts;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.value.FixedPoint;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A script as a Common-Lite program would have it (ES 1.1 §C.2). Each float command becomes its fixed-point twin, and each array
 * of floats one of {@code GL_FIXED}. Every call keeps its place. One whose numbers do not fit stays as it is.
 */
public final class FixedPointForm {
    private final DeviceCapabilities capabilities;
    private final FloatArrays arrays;

    /** The float buffers in variables that hold vertex data, and so become buffers of integers throughout. */
    private final Set<String> retyped = new HashSet<>();

    private FixedPointForm(Script script, DeviceCapabilities capabilities) {
        this.capabilities = capabilities;
        this.arrays = new FloatArrays(script);
        for (Call call : script.calls()) {
            call.variables().stream()
                    .filter(memory -> !arrays.floatsIn(memory).isEmpty()
                            || (needsCommon(call) && !call.writes().contains(memory)))
                    .forEach(memory -> retyped.add(memory.variable().orElseThrow()));
        }
    }

    public static Script of(Script script, DeviceCapabilities capabilities) {
        FixedPointForm form = new FixedPointForm(script, capabilities);
        return script.with(IntStream.range(0, script.calls().size())
                .mapToObj(step -> form.convert(script.calls().get(step), step))
                .toList());
    }

    /** Whether only the Common profile has a call: it is a float command, or points to an array of floats. */
    public static boolean needsCommon(Call call) {
        return call.entry()
                        .filter(entry -> entry.format() == NumberFormat.FLOAT)
                        .isPresent()
                || pointsToFloats(call);
    }

    /** Why a call that only the Common profile has cannot be judged on Common-Lite. */
    public static String whyNot(Call call) {
        return "the implementation has the Common-Lite profile, which lacks " + call.name()
                + (pointsToFloats(call) ? " with GL_FLOAT" : "");
    }

    /** The largest magnitude is let in, since the nearest number that fits differs from it by one step. */
    static boolean fits(float value) {
        return Math.abs(value) <= FixedPoint.RANGE;
    }

    private static boolean pointsToFloats(Call call) {
        return call.isGl(Command::setsPointer)
                && call.word(call.command().orElseThrow().indexOf("type")) == GL_FLOAT;
    }

    private Call convert(Call call, int step) {
        List<Argument> arguments = new ArrayList<>(call.arguments());
        call.memories().forEach((position, memory) -> arguments.set(position, convert(memory, pointsToFloats(call))));
        Signature signature = call.signature();
        if (pointsToFloats(call) && arrays.isConvertible(step)) {
            arguments.set(call.command().orElseThrow().indexOf("type"), new Argument.Scalar(GL_FIXED));
        } else if (!pointsToFloats(call) && needsCommon(call)) {
            Optional<Signature> twin = twin(call.entry().orElseThrow());
            List<Argument> converted = new ArrayList<>(arguments);
            if (twin.isPresent() && convertNumbers(call, converted)) {
                signature = twin.get();
                Collections.copy(arguments, converted);
            }
        }
        return new Call(
                signature,
                List.copyOf(arguments),
                call.handles(),
                call.writes().stream().map(memory -> convert(memory, false)).toList());
    }

    private static Optional<Signature> twin(EntryPoint entry) {
        return EntryPoint.of(entry.command()).stream()
                .filter(other ->
                        other.format() == NumberFormat.FIXED && other.slots().equals(entry.slots()))
                .map(EntryPoint::signature)
                .findFirst();
    }

    /** Replaces the floats among a call's arguments, and tells whether all those that it uses fit. */
    private boolean convertNumbers(Call call, List<Argument> arguments) {
        boolean fit = true;
        for (EntryPoint.Slot slot : call.entry().orElseThrow().slots()) {
            if (slot.parameter().role() != Parameter.Role.INPUT
                    && slot.parameter().role() != Parameter.Role.OUTPUT) {
                continue;
            }
            boolean named = slot.parameter().count() == Parameter.BY_PNAME;
            int count = named
                    ? ValueCounts.of(call.command().orElseThrow(), call.word(slot.index() - 1), capabilities)
                            .orElse(0)
                    : slot.parameter().count();
            // The value of an unknown parameter may be a token too.
            boolean unscaled = CallTokens.isUnscaled(call, slot) || count == 0;
            if (slot.form() == EntryPoint.Form.SCALARS) {
                for (int i = slot.index(); i < slot.index() + slot.width(); i++) {
                    float value = Float.intBitsToFloat(call.word(i));
                    fit &= unscaled ? Float.isFinite(value) : fits(value);
                    arguments.set(i, new Argument.Scalar(word(value, unscaled)));
                }
            } else if (call.arguments().get(slot.index()) instanceof Memory memory) {
                // Room for results keeps its bits, by which a stray write is found.
                boolean isRoom = slot.parameter().isOutput();
                arguments.set(
                        slot.index(),
                        isRoom ? asIntegers(memory, memory.state().content()) : converted(memory, unscaled));
                long start = call.start(slot.index());
                ByteBuffer bytes = ElementType.memory(memory.state().content());
                fit &= isRoom
                        || unscaled
                        || LongStream.range(Math.max(0, start), Math.min(start + count, memory.length()))
                                .allMatch(i -> fits(bytes.getFloat((int) i * Float.BYTES)));
            }
        }
        return fit;
    }

    /** Memory with the floats that draws read in fixed point. */
    private Memory convert(Memory memory, boolean isFloatArray) {
        BitSet floats = arrays.floatsIn(memory);
        if (memory.type() == ElementType.FLOAT
                && (isFloatArray
                        || !floats.isEmpty()
                        || memory.variable().filter(retyped::contains).isPresent())) {
            return converted(memory, false);
        }
        return floats.isEmpty() ? memory : memory.with(memory.state().with(converted(memory, floats.stream(), false)));
    }

    private static Memory converted(Memory floats, boolean unscaled) {
        return asIntegers(
                floats, converted(floats, IntStream.range(0, floats.length()).map(i -> i * Float.BYTES), unscaled));
    }

    private static byte[] converted(Memory memory, IntStream offsets, boolean unscaled) {
        ByteBuffer from = ElementType.memory(memory.state().content());
        byte[] content = memory.state().content().clone();
        ByteBuffer to = ElementType.memory(content);
        offsets.forEach(at -> to.putInt(at, word(from.getFloat(at), unscaled)));
        return content;
    }

    private static Memory asIntegers(Memory memory, byte[] content) {
        MemoryState state = memory.state().with(content);
        return new Memory(
                memory.carrier(), ElementType.INT, state, memory.names(), memory.defines(), memory.variable());
    }

    /** A fraction is scaled wherever it stands, so that it becomes no token and stays true as a flag. */
    private static int word(float value, boolean unscaled) {
        return NumberFormat.FIXED.word(unscaled && value % 1 == 0 ? value : (double) value * NumberFormat.FIXED_ONE);
    }
}
