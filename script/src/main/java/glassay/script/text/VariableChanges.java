package glassay.script.text;

import glassay.script.Call;
import glassay.script.Memory;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Follows the buffers that a script keeps in variables, and finds what its text must say of them before each call. */
final class VariableChanges {
    private final Map<String, Memory> last = new HashMap<>();

    /** The statements that come before a call: one for each buffer that is new or has changed. */
    String before(Call call, Function<Memory, String> declaration, Function<Memory, String> change) {
        StringBuilder statements = new StringBuilder();
        for (Memory memory : call.variables()) {
            Memory earlier = last.put(memory.variable().orElseThrow(), memory);
            statements.append(
                    earlier == null ? declaration.apply(memory) : earlier.equals(memory) ? "" : change.apply(memory));
        }
        return statements.toString();
    }
}
