package glassay.script.trace;

import glassay.api.Command;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the name of a buffer that is long out of use to a new one of its shape, so that an agent need not keep them all. */
final class VariableNames {
    private static final int MOST_OF_A_SHAPE = 256;

    /** For each shape the names by the trace's own, the one that was used last at the end. */
    private final Map<List<Object>, Map<String, String>> names = new HashMap<>();

    /** The name that each array points into. */
    private final Map<List<Object>, String> pointed = new HashMap<>();

    private final Map<Integer, Argument> clientUnits = new HashMap<>();
    private int count;

    Call renamed(int context, Call call) {
        if (call.is(Command.CLIENT_ACTIVE_TEXTURE)) {
            clientUnits.put(context, call.arguments().get(0));
        } else if (call.variables().isEmpty()) {
            return call;
        }
        List<Argument> arguments = new ArrayList<>(call.arguments());
        call.memories().forEach((place, memory) -> {
            Memory renamed = renamed(memory);
            arguments.set(place, renamed);
            renamed.variable()
                    .ifPresent(name -> pointed.put(
                            List.of(context, call.name(), clientUnits.getOrDefault(context, new Argument.Null())),
                            name));
        });
        return new Call(
                call.signature(),
                arguments,
                call.handles(),
                call.writes().stream().map(this::renamed).toList());
    }

    private Memory renamed(Memory memory) {
        return memory.inVariable(memory.variable().map(own -> nameOf(own, memory)));
    }

    private String nameOf(String own, Memory memory) {
        Map<String, String> ofShape = names.computeIfAbsent(
                List.of(memory.carrier(), memory.type(), memory.length()), unused -> new LinkedHashMap<>());
        String name = ofShape.remove(own);
        if (name == null) {
            name = ofShape.keySet().stream()
                    .filter(other -> !pointed.containsValue(ofShape.get(other)))
                    .limit(ofShape.size() < MOST_OF_A_SHAPE ? 0 : 1)
                    .findFirst()
                    .map(ofShape::remove)
                    .orElseGet(() -> "memory" + ++count);
        }
        ofShape.put(own, name);
        return name;
    }
}
