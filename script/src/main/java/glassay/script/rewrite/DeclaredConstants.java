package glassay.script.rewrite;

import glassay.api.ApiDeclarations;
import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The numbers that an implementation's copy of the API declares, where they are not Khronos's. A script stands for a
 * Java program, which would be compiled with those. So they go to the implementation, and the judge gets Khronos's back.
 */
public final class DeclaredConstants {
    private final Numbering gl;
    private final DeclaredEglConstants egl;

    public DeclaredConstants(ApiDeclarations api) {
        gl = new Numbering(api, TokenNames::code, TokenNames.CLEAR_BITS, name -> !TokenNames.CLEAR_BITS.contains(name));
        egl = new DeclaredEglConstants(api);
    }

    /** Whether there is nothing to translate. */
    public boolean isKhronos() {
        return gl.isKhronos() && egl.isKhronos();
    }

    /** A call of a program that was compiled with the implementation's numbers, with Khronos's. */
    public Call toKhronos(Call declared) {
        Command command = declared.command().orElse(null);
        if (command == Command.CLEAR) {
            return declared.with(List.of(new Argument.Scalar(gl.maskToKhronos(declared.word(0)))));
        }
        return command == null
                ? egl.toKhronos(declared, EglCommand.of(declared.signature()).orElseThrow())
                : CallTokens.replace(declared, gl::toKhronos, CallTokens.replace(declared, gl::toKhronos));
    }

    /** The script with the implementation's numbers. */
    public Script toDeclared(Script script) {
        return isKhronos()
                ? script
                : script.with(script.calls().stream().map(this::toDeclared).toList());
    }

    private Call toDeclared(Call call) {
        Command command = call.command().orElse(null);
        if (command == Command.CLEAR && call.arguments().get(0) instanceof Argument.Scalar mask) {
            return call.with(List.of(new Argument.Scalar(gl.maskToDeclared(mask.word()))));
        }
        return command == null
                ? EglCommand.of(call.signature())
                        .map(other -> egl.toDeclared(call, other))
                        .orElse(call)
                : CallTokens.replace(call, token -> gl.toDeclared(TokenNames.name(command, token), token));
    }

    /** What the declared script did, as if the script itself had done it. */
    public List<Observation> toKhronos(Script script, List<Observation> observations) {
        return isKhronos()
                ? observations
                : IntStream.range(0, observations.size())
                        .mapToObj(step -> toKhronos(script.calls().get(step), observations.get(step)))
                        .toList();
    }

    /** The same for one call, which has Khronos's numbers. */
    public Observation toKhronos(Call call, Observation seen) {
        EntryPoint entry = call.entry().orElse(null);
        if (entry == null) {
            return EglCommand.of(call.signature())
                    .map(command -> egl.toKhronos(call, command, seen))
                    .orElse(seen);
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
                                : CallTokens.replace(after, entry.format(), gl::toKhronos));
            }
        }
        return seen.with(
                entry.command() == Command.GET_ERROR || entry.command() == Command.CHECK_FRAMEBUFFER_STATUS
                        ? gl.toKhronos(seen.value())
                        : seen.value(),
                seen.errors().stream().map(gl::toKhronos).toList(),
                memories);
    }
}
