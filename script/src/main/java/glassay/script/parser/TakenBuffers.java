package glassay.script.parser;

import glassay.script.Memory;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** The buffers in variables that calls have taken. The GL may point into them, so the script notes each later change. */
final class TakenBuffers {
    private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    private final Map<ArrayOrBuffer.Backing, List<ArrayOrBuffer>> views = new HashMap<>();
    private final Map<String, Memory> last = new HashMap<>();
    private final Set<ArrayOrBuffer.Backing> changed = new LinkedHashSet<>();

    /** The buffer as an argument. It is named the first time. */
    Memory take(ArrayOrBuffer buffer, Supplier<String> newName) {
        names.computeIfAbsent(buffer.carrier(), unused -> {
            views.computeIfAbsent(buffer.backing(), backing -> new ArrayList<>())
                    .add(buffer);
            buffer.backing().onChange = () -> changed.add(buffer.backing());
            return newName.get();
        });
        Memory now = stateOf(buffer);
        last.put(now.variable().orElseThrow(), now);
        return now;
    }

    /** What has changed since the last call, other than in the arguments that have been taken since. */
    List<Memory> writes(Lexeme call, ScriptLimits limits) {
        List<Memory> writes = new ArrayList<>();
        for (ArrayOrBuffer.Backing backing : changed) {
            for (ArrayOrBuffer view : views.getOrDefault(backing, List.of())) {
                view.countCopy(call, limits);
                Memory now = stateOf(view);
                if (!now.equals(last.put(now.variable().orElseThrow(), now))) {
                    writes.add(now);
                }
            }
        }
        changed.clear();
        return List.copyOf(writes);
    }

    private Memory stateOf(ArrayOrBuffer buffer) {
        return Memory.ofVariable(Objects.requireNonNull(names.get(buffer.carrier())), (Buffer) buffer.carrier());
    }
}
