package glassay.script;

import glassay.agent.ArgumentMemory;
import java.nio.Buffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The buffers that a script keeps in variables, so that it can change memory that the GL points into. */
public final class BufferVariables {
    private final Map<String, Buffer> buffers = new HashMap<>();

    /** The same calls, with no variable for a buffer that only one of them uses. */
    public static List<Call> withoutSingleUses(List<Call> calls) {
        Map<Optional<String>, Long> uses = calls.stream()
                .flatMap(call -> call.variables().stream())
                .collect(Collectors.groupingBy(Memory::variable, Collectors.counting()));
        UnaryOperator<Argument> inlined =
                argument -> argument instanceof Memory memory && uses.getOrDefault(memory.variable(), 0L) == 1
                        ? memory.withoutVariable()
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
        for (Memory memory : call.variables()) {
            buffers.merge(
                    memory.variable().orElseThrow(), (Buffer) memory.materialize(Map.of()), ArgumentMemory::overwrite);
        }
    }

    Buffer get(String variable) {
        return Objects.requireNonNull(buffers.get(variable));
    }
}
