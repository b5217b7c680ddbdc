package glassay.judge.blame;

import glassay.api.Command;
import glassay.api.Signature;
import glassay.judge.finding.Evidence;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A way to replace a call by one that means the same.
 *
 * @param kind what it shows if the replacement cures a failure
 * @param overload the one whose calls it replaces; if empty, any
 */
public record Swap(Evidence kind, Optional<Signature> overload, UnaryOperator<Call> replacement) {
    private static final List<Swap> OF_MEMORY = List.of(
            new Swap(Evidence.DIRECT_BUFFER, Optional.empty(), Swap::direct),
            new Swap(Evidence.ZERO_OFFSET, Optional.empty(), call -> fromStart(call, true)),
            new Swap(Evidence.ZERO_POSITION, Optional.empty(), call -> fromStart(call, false)));

    /** Whether a call passes the kind of memory that some evidence is about. Any does, if it is about none. */
    public static boolean concerns(Evidence evidence, Call call) {
        return OF_MEMORY.stream().filter(swap -> swap.kind == evidence).allMatch(swap -> swap.changes(call));
    }

    /** Those that change a call, the least change first. */
    static List<Swap> of(Call call, DeviceCapabilities gl) {
        if (call.isEgl()) {
            return List.of();
        }
        Optional<Signature> own = Optional.of(call.signature());
        Stream<Swap> ofMemory = OF_MEMORY.stream().map(swap -> new Swap(swap.kind, own, swap.replacement));
        Stream<Swap> ofForm = CallForms.alternatives(call, gl).stream()
                .map(other -> new Swap(
                        Evidence.OTHER_FORM,
                        own,
                        each -> CallForms.in(other, each, gl).orElse(each)));
        return Stream.concat(ofMemory, ofForm)
                .filter(swap -> swap.changes(call))
                .toList();
    }

    /** The same for the calls of every method. */
    public Swap everywhere() {
        return new Swap(kind, Optional.empty(), replacement);
    }

    public Call apply(Call call) {
        return call.isEgl()
                        || overload.filter(own -> !own.equals(call.signature())).isPresent()
                ? call
                : replacement.apply(call);
    }

    public boolean changes(Call call) {
        return !apply(call).equals(call);
    }

    public Script apply(Script script) {
        return script.with(script.calls().stream().map(this::apply).toList());
    }

    /** Where only a direct buffer is legal, a heap buffer means something else. */
    private static Call direct(Call call) {
        if (call.isGl(Command::setsPointer) || call.is(Command.BUFFER_DATA)) {
            return call;
        }
        return call.with(call.arguments().stream()
                .map(argument -> argument instanceof Memory memory
                                && memory.carrier() != Memory.Carrier.ARRAY
                                && memory.variable().isEmpty()
                        ? new Memory(
                                Memory.Carrier.DIRECT_BUFFER,
                                memory.type(),
                                memory.state(),
                                memory.names(),
                                memory.defines())
                        : argument)
                .toList());
    }

    private static Call fromStart(Call call, boolean ofArray) {
        boolean startsLater = call.memories().entrySet().stream()
                .anyMatch(memory -> (memory.getValue().carrier() == Memory.Carrier.ARRAY) == ofArray
                        && call.start(memory.getKey()) > 0);
        return startsLater ? ScriptEdits.plain(call) : call;
    }
}
