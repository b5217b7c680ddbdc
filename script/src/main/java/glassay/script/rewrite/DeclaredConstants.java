package glassay.script.rewrite;

import glassay.api.ApiDeclarations;
import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The numbers that an implementation's copy of the API declares, where they are not Khronos's. A script stands for a
 * Java program, which would be compiled with those. So they go to the implementation, and the judge gets Khronos's back.
 */
public final class DeclaredConstants {

    /** The implementation's number by the constant's name. */
    private final Map<String, Integer> theirs = new HashMap<>();

    private final Map<Integer, Integer> khronos = new HashMap<>();

    public DeclaredConstants(ApiDeclarations api) {
        Set<Integer> rightlyDeclared = new HashSet<>();
        api.constants().forEach((field, declared) -> {
            String name = field.substring(field.indexOf('.') + 1);
            TokenNames.code(name).ifPresent(code -> {
                if (!code.equals(declared)) {
                    theirs.put(name, declared);
                }
                // No query gives a bit of glClear, and its number may be a token's too.
                if (!TokenNames.CLEAR_BITS.contains(name)) {
                    if (code.equals(declared)) {
                        rightlyDeclared.add(code);
                    } else {
                        khronos.put(declared, code);
                    }
                }
            });
        });
        // Where two constants share a number, it stands for the one that has it by right.
        khronos.keySet().removeAll(rightlyDeclared);
    }

    /** The script with the implementation's numbers. */
    public Script toDeclared(Script script) {
        return theirs.isEmpty()
                ? script
                : script.with(script.calls().stream().map(this::toDeclared).toList());
    }

    private Call toDeclared(Call call) {
        Command command = call.command().orElse(null);
        if (command == Command.CLEAR && call.arguments().get(0) instanceof Argument.Scalar mask) {
            return call.with(List.of(new Argument.Scalar(declaredMask(mask.word()))));
        }
        return command == null
                ? call
                : CallTokens.replace(call, token -> theirs.getOrDefault(TokenNames.name(command, token), token));
    }

    /** A mask with a bit that glClear must refuse still has one. */
    private int declaredMask(int mask) {
        int declared = 0;
        int legal = 0;
        int stray = mask;
        for (String name : TokenNames.CLEAR_BITS) {
            int bit = TokenNames.code(name).orElseThrow();
            int own = theirs.getOrDefault(name, bit);
            declared |= (mask & bit) == 0 ? 0 : own;
            legal |= own;
            stray &= ~bit;
        }
        return declared | (stray != 0 && (stray & ~legal) == 0 ? Integer.lowestOneBit(~legal) : stray);
    }

    /** What the declared script did, as if the script itself had done it. */
    public List<Observation> toKhronos(Script script, List<Observation> observations) {
        return theirs.isEmpty()
                ? observations
                : IntStream.range(0, observations.size())
                        .mapToObj(step -> toKhronos(script.calls().get(step), observations.get(step)))
                        .toList();
    }

    private Observation toKhronos(Call call, Observation seen) {
        EntryPoint entry = call.entry().orElse(null);
        if (entry == null) {
            return seen;
        }
        Map<Integer, MemoryState> memories = new TreeMap<>(seen.memories());
        for (EntryPoint.Slot slot : entry.slots()) {
            MemoryState after = memories.get(slot.index());
            if (after != null && CallTokens.holdsTokens(call, slot)) {
                boolean untouched =
                        after.equals(((Memory) toDeclared(call).arguments().get(slot.index())).state());
                memories.put(
                        slot.index(),
                        untouched
                                ? ((Memory) call.arguments().get(slot.index())).state()
                                : CallTokens.replace(after, entry.format(), this::toKhronos));
            }
        }
        return new Observation(
                seen.thrown(),
                entry.command() == Command.GET_ERROR || entry.command() == Command.CHECK_FRAMEBUFFER_STATUS
                        ? toKhronos(seen.value())
                        : seen.value(),
                seen.text(),
                seen.errors().stream().map(this::toKhronos).toList(),
                memories);
    }

    private int toKhronos(int token) {
        return khronos.getOrDefault(token, token);
    }
}
