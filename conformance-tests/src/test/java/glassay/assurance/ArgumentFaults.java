package glassay.assurance;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.binding.Invocation;
import glassay.state.StateTable;
import glassay.state.image.PixelFormat;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Faults in passing a call on. Those about memory leave the exception clauses as they are, and so are harder to see. */
final class ArgumentFaults {
    static final String ALWAYS_REFUSED =
            "GL_INVALID_OPERATION is a legal answer to every glCompressedTexSubImage2D (ES 1.1 §3.7.4)";

    private static final Set<String> REGION = Set.of("level", "xoffset", "yoffset", "width", "height");

    /** The reference refuses a negative size first, so a bad target in its place would give an error of the wrong kind. */
    private static final Set<String> PLACE = Set.of("target", "level", "xoffset", "yoffset");

    private ArgumentFaults() {}

    static List<Fault> of(EntryPoint entry) {
        List<Fault> faults = new ArrayList<>();
        faults.add(new Fault(Fault.Kind.DROPS_THE_CALL, entry, "", Interception::nothing)
                .hiddenIf(
                        entry.command() == Command.FLUSH || entry.command() == Command.FINISH,
                        "glFlush and glFinish only wait, and the reference has drawn everything when a call returns"));
        for (EntryPoint.Slot slot : entry.slots()) {
            addMemoryFaults(faults, entry, slot);
        }
        List<Class<?>> types = entry.signature().parameterTypes();
        for (int first = 0; first < types.size(); first++) {
            for (int second = first + 1; second < types.size(); second++) {
                if (types.get(first) == types.get(second)) {
                    faults.add(swap(entry, first, second));
                }
            }
        }
        return faults;
    }

    private static void addMemoryFaults(List<Fault> faults, EntryPoint entry, EntryPoint.Slot slot) {
        String name = slot.parameter().name();
        Parameter.Role role = slot.parameter().role();
        if (slot.form() == EntryPoint.Form.BUFFER) {
            faults.add(new Fault(
                            Fault.Kind.IGNORES_THE_POSITION,
                            entry,
                            name,
                            replacing(
                                    slot.index(),
                                    given -> given instanceof Buffer buffer
                                            ? buffer.duplicate().position(0)
                                            : given))
                    .hiddenIf(entry.command() == Command.COMPRESSED_TEX_SUB_IMAGE, ALWAYS_REFUSED));
            faults.add(new Fault(Fault.Kind.MOVES_THE_POSITION, entry, name, call -> {
                Object result = call.proceed();
                if (call.arguments()[slot.index()] instanceof Buffer buffer) {
                    buffer.position(buffer.limit());
                }
                return result;
            }));
        } else if (slot.form() == EntryPoint.Form.ARRAY ? slot.width() == 2 : role == Parameter.Role.POINTER) {
            faults.add(new Fault(
                    Fault.Kind.IGNORES_THE_OFFSET,
                    entry,
                    name,
                    replacing(slot.index() + slot.width() - 1, given -> 0)));
        }
        if (role == Parameter.Role.OUTPUT
                || role == Parameter.Role.DESTINATION
                || role == Parameter.Role.POINTER_OUTPUT) {
            faults.add(new Fault(Fault.Kind.WRITES_PAST_THE_END, entry, name, call -> {
                boolean legal = call.isLegal();
                Object result = call.proceed();
                if (legal) {
                    overrun(call, slot);
                }
                return result;
            }));
        }
    }

    private static Interception.Behaviour replacing(int index, UnaryOperator<@Nullable Object> change) {
        return call -> {
            if (call.isLegal()) {
                call.arguments()[index] = change.apply(call.arguments()[index]);
            }
            return call.proceed();
        };
    }

    /** Clears the element after the results, where the caller's memory has one. */
    private static void overrun(Interception call, EntryPoint.Slot slot) {
        Invocation invocation = call.invocation();
        Object carrier = call.arguments()[slot.index()];
        if (carrier instanceof Buffer[] pointers) {
            Arrays.fill(pointers, 1, Math.min(2, pointers.length), null);
            return;
        }
        ElementType type = ElementType.of(carrier.getClass());
        long count = slot.parameter().role() == Parameter.Role.DESTINATION
                ? PixelFormat.of(invocation.integer("format"), invocation.integer("type"))
                                .orElseThrow()
                                .byteSize(
                                        invocation.integer("width"),
                                        invocation.integer("height"),
                                        call.state().get(StateTable.PACK_ALIGNMENT))
                        / type.bytes()
                : invocation.count(slot).orElse(1);
        int end = Math.toIntExact(invocation.start(slot) + count);
        if (carrier instanceof Buffer buffer) {
            if (end < buffer.capacity()) {
                new ClientMemory(buffer.duplicate().clear().position(end)).write(new byte[type.bytes()]);
            }
        } else if (end < Array.getLength(carrier)) {
            Array.set(carrier, end, type.box(0));
        }
    }

    private static Fault swap(EntryPoint entry, int first, int second) {
        return new Fault(Fault.Kind.SWAPS_TWO_ARGUMENTS, entry, (first + 1) + " and " + (second + 1), call -> {
                    Collections.swap(Arrays.asList(call.arguments()), first, second);
                    return call.proceed();
                })
                .hiddenIf(
                        isAmong(REGION, entry, first, second) || isAmong(PLACE, entry, first, second), ALWAYS_REFUSED);
    }

    private static boolean isAmong(Set<String> unused, EntryPoint entry, int... parameters) {
        return entry.command() == Command.COMPRESSED_TEX_SUB_IMAGE
                && Arrays.stream(parameters)
                        .allMatch(index -> unused.contains(
                                entry.command().parameters().get(index).name()));
    }
}
