package glassay.script;

import glassay.agent.ArgumentMemory;
import glassay.api.ElementType;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The buffers that a script keeps in variables, so that it can change memory that the GL points into. */
public final class BufferVariables {
    private static final int LEAST_SWEEP = 256;

    /** A variable that nothing points into may be collected: the next call that takes it has it whole. */
    private final Map<String, Held> buffers = new HashMap<>();

    /** Those of the current call, which must outlast it. */
    private final Map<String, Buffer> current = new HashMap<>();

    /** The buffers outside variables, by their content. A real program passes the same ones again and again. */
    private final Map<byte[], Buffer> constants = new WeakHashMap<>();

    private int sweepAt = LEAST_SWEEP;

    private record Held(WeakReference<Buffer> buffer, WeakReference<byte[]> content) {}

    /** The same calls, with no variable for a buffer that only one of them uses. */
    public static List<Call> withoutSingleUses(List<Call> calls) {
        Map<Optional<String>, Long> uses = calls.stream()
                .flatMap(call -> call.variables().stream())
                .collect(Collectors.groupingBy(Memory::variable, Collectors.counting()));
        UnaryOperator<Argument> inlined =
                argument -> argument instanceof Memory memory && uses.getOrDefault(memory.variable(), 0L) == 1
                        ? memory.inVariable(Optional.empty())
                        : argument;
        return uses.isEmpty()
                ? List.copyOf(calls)
                : calls.stream()
                        .map(call ->
                                call.with(call.arguments().stream().map(inlined).toList()))
                        .toList();
    }

    /** Makes the changes that come before a call. */
    public void update(Call call) {
        if (!current.isEmpty()) {
            current.clear();
        }
        for (Memory memory : call.writes()) {
            update(memory);
        }
        for (Argument argument : call.arguments()) {
            if (argument instanceof Memory memory) {
                update(memory);
            }
        }
    }

    private void update(Memory memory) {
        String variable = memory.variable().orElse(null);
        if (variable == null) {
            return;
        }
        Held held = buffers.get(variable);
        Buffer buffer = held == null ? null : held.buffer.get();
        if (held != null
                && buffer != null
                && fits(buffer, memory)
                && held.content.refersTo(memory.state().content())) {
            current.put(variable, windowed(buffer, memory));
            return;
        }
        Buffer made = (Buffer) memory.materialize(Map.of());
        buffer = buffer != null && fits(buffer, memory) ? ArgumentMemory.overwrite(buffer, made) : made;
        current.put(variable, buffer);
        buffers.put(
                variable,
                new Held(
                        new WeakReference<>(buffer),
                        new WeakReference<>(memory.state().content())));
        if (buffers.size() > sweepAt) {
            buffers.values().removeIf(each -> each.buffer.refersTo(null));
            sweepAt = LEAST_SWEEP + 2 * buffers.size();
        }
    }

    private static boolean fits(Buffer buffer, Memory memory) {
        return buffer.capacity() == memory.length()
                && ElementType.of(buffer.getClass()) == memory.type()
                && Memory.Carrier.of(buffer) == memory.carrier();
    }

    private static Buffer windowed(Buffer buffer, Memory memory) {
        return buffer.limit(memory.state().limit()).position(memory.state().position());
    }

    /** The Java object for an argument of the current call. It is only to be read. */
    Object get(Memory memory, Map<String, Integer> names) {
        if (memory.variable().isPresent()) {
            return Objects.requireNonNull(current.get(memory.variable().get()));
        } else if (memory.carrier() != Memory.Carrier.DIRECT_BUFFER
                || !memory.names().isEmpty()) {
            return memory.materialize(names);
        }
        Buffer known = constants.get(memory.state().content());
        if (known == null || !fits(known, memory)) {
            known = (Buffer) memory.materialize(names);
            constants.put(memory.state().content(), known);
        }
        return windowed(known.duplicate(), memory);
    }
}
