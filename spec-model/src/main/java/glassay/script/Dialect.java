package glassay.script;

import glassay.api.ApiCopy;
import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The numbers that an implementation's copy of the API declares, where they are not Khronos's. A script stands for a
 * Java program, which would be compiled with those. So they go to the implementation, and the judge gets Khronos's back.
 */
public final class Dialect {
    /** The implementation's number by the constant's name. */
    private final Map<String, Integer> theirs = new HashMap<>();

    private final Map<Integer, Integer> khronos = new HashMap<>();

    public Dialect(ApiCopy api) {
        api.constants().forEach((field, declared) -> {
            String name = field.substring(field.indexOf('.') + 1);
            TokenNames.code(name).filter(code -> !code.equals(declared)).ifPresent(code -> {
                theirs.put(name, declared);
                khronos.put(declared, code);
            });
        });
    }

    /** The script with the implementation's numbers. */
    public Script spoken(Script script) {
        return theirs.isEmpty()
                ? script
                : script.with(script.calls().stream().map(this::spoken).toList());
    }

    private Call spoken(Call call) {
        return EntryPoint.find(call.signature())
                .map(entry -> CallTokens.replace(
                        call, token -> theirs.getOrDefault(TokenNames.name(entry.command(), token), token)))
                .orElse(call);
    }

    /** What the spoken script did, as if the script itself had done it. */
    public List<Observation> heard(Script script, List<Observation> observations) {
        return theirs.isEmpty()
                ? observations
                : IntStream.range(0, observations.size())
                        .mapToObj(step -> heard(script.calls().get(step), observations.get(step)))
                        .toList();
    }

    private Observation heard(Call call, Observation seen) {
        EntryPoint entry = EntryPoint.find(call.signature()).orElse(null);
        if (entry == null) {
            return seen;
        }
        Map<Integer, MemoryState> memories = new TreeMap<>(seen.memories());
        for (EntryPoint.Slot slot : entry.slots()) {
            MemoryState after = memories.get(slot.index());
            if (after != null && CallTokens.holdsTokens(call, slot)) {
                boolean untouched =
                        after.equals(((Memory) spoken(call).arguments().get(slot.index())).state());
                memories.put(
                        slot.index(),
                        untouched
                                ? ((Memory) call.arguments().get(slot.index())).state()
                                : CallTokens.replace(after, entry.format(), this::heard));
            }
        }
        return new Observation(
                seen.thrown(),
                entry.command() == Command.GET_ERROR || entry.command() == Command.CHECK_FRAMEBUFFER_STATUS
                        ? heard(seen.value())
                        : seen.value(),
                seen.text(),
                seen.errors().stream().map(this::heard).toList(),
                memories);
    }

    private int heard(int token) {
        return khronos.getOrDefault(token, token);
    }
}
