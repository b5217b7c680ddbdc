package glassay.judge.reduction;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import javax.microedition.khronos.opengles.GL10;

/** Ways to make a script smaller that leave it fit to replay. */
public final class ScriptEdits {
    private ScriptEdits() {}

    public static Script keeping(Script script, List<Integer> steps) {
        return script.with(steps.stream().map(script.calls()::get).toList());
    }

    /** The steps that are left without some calls, and without those that need a name or a GL that these gave. */
    public static List<Integer> remainingSteps(Script script, IntPredicate dropped) {
        Set<String> defined = new HashSet<>(EglCalls.constants().keySet());
        boolean hasGl = !script.isAboutEgl();
        List<Integer> kept = new ArrayList<>();
        for (int step = 0; step < script.calls().size(); step++) {
            Call call = script.calls().get(step);
            if (!dropped.test(step) && (hasGl || call.isEgl()) && usesOnly(defined, call)) {
                kept.add(step);
                if (call.isEgl() || call.isGl(Command::generatesNames)) {
                    defined.addAll(call.defined());
                }
                hasGl |= call.signature().equals(EglCalls.GET_GL);
            }
        }
        return kept;
    }

    public static Script replacing(Script script, int step, Call call) {
        List<Call> calls = new ArrayList<>(script.calls());
        calls.set(step, call);
        return script.with(calls);
    }

    public static boolean clearsColor(Script script) {
        return script.calls().stream()
                .anyMatch(call -> call.is(Command.CLEAR) && (call.firstWord() & GL10.GL_COLOR_BUFFER_BIT) != 0);
    }

    /** A call that sets an array or draws elements, with other memory in place of its pointer or offset. */
    public static Call pointingAt(Memory memory, Call call) {
        int last = call.arguments().size() - 1;
        List<Argument> arguments = new ArrayList<>(call.arguments());
        arguments.set(last, memory);
        Signature client = EntryPoint.of(call.command().orElseThrow()).stream()
                .map(EntryPoint::signature)
                .filter(signature -> !signature.parameterTypes().get(last).isPrimitive())
                .findFirst()
                .orElseThrow();
        return new Call(client, arguments, call.handles(), call.writes());
    }

    /** The call without the elements before its offsets and positions or after its limits, and with empty room. */
    public static Call plain(Call call) {
        if (call.isEgl() || !call.variables().isEmpty()) {
            return call;
        }
        List<Argument> arguments = new ArrayList<>(call.arguments());
        for (EntryPoint.Slot slot : EntryPoint.of(call.signature()).slots()) {
            if (arguments.get(slot.index()) instanceof Memory memory) {
                boolean isArray = slot.form() == EntryPoint.Form.ARRAY;
                int start = call.start(slot.index());
                if (start >= 0 && start <= memory.state().limit()) {
                    Parameter.Role role = slot.parameter().role();
                    arguments.set(
                            slot.index(),
                            from(memory, start, role == Parameter.Role.OUTPUT || role == Parameter.Role.DESTINATION));
                    if (isArray) {
                        arguments.set(slot.index() + 1, new Argument.Scalar(0));
                    }
                }
            }
        }
        return call.with(arguments);
    }

    private static Memory from(Memory memory, int start, boolean emptied) {
        int bytes = memory.type().bytes();
        int length = memory.state().limit() - start;
        byte[] content = emptied
                ? new byte[length * bytes]
                : Arrays.copyOfRange(memory.state().content(), start * bytes, (start + length) * bytes);
        return new Memory(
                memory.carrier(),
                memory.type(),
                new MemoryState(content, 0, length),
                shifted(memory.names(), start, length),
                shifted(memory.defines(), start, length));
    }

    private static Map<Integer, Argument.Name> shifted(Map<Integer, Argument.Name> names, int start, int length) {
        return new TreeMap<>(names)
                .subMap(start, start + length).entrySet().stream()
                        .collect(Collectors.toMap(entry -> entry.getKey() - start, Map.Entry::getValue));
    }

    private static boolean usesOnly(Set<String> defined, Call call) {
        for (Argument argument : call.arguments()) {
            Collection<Argument.Name> used = argument instanceof Argument.Name name
                    ? List.of(name)
                    : argument instanceof Memory memory ? memory.names().values() : List.of();
            for (Argument.Name name : used) {
                if (!defined.contains(name.id())) {
                    return false;
                }
            }
        }
        return true;
    }
}
