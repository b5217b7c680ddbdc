package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.util.List;
import java.util.Optional;

/** Steps and choices of form that the cases of several areas share. */
public final class Steps {
    /** A number that is no token of any GL. */
    public static final int NO_TOKEN = 0x7A5B;

    private Steps() {}

    /** The scalar and array forms of a command: one for each method name. */
    public static List<CallForm> plainForms(Command command) {
        return CallForm.of(command).stream()
                .filter(form -> form.carrier().orElse(Memory.Carrier.ARRAY) == Memory.Carrier.ARRAY)
                .toList();
    }

    /** The form of a command that takes a buffer of the given kind, or with none an offset. */
    public static CallForm bufferForm(Command command, Optional<Memory.Carrier> carrier) {
        return CallForm.of(command).stream()
                .filter(form -> form.isVector() == carrier.isPresent())
                .map(form -> new CallForm(form.entry(), carrier))
                .findFirst()
                .orElseThrow();
    }

    /** Binds a new buffer object that holds the elements of a primitive array. */
    public static int store(ScriptBuilder gl, int target, Object elements) {
        int buffer = gl.genBuffer();
        gl.glBindBuffer(target, buffer);
        gl.glBufferData(
                target, MemoryState.of(elements).content().length, ScriptBuilder.direct(elements), GL_STATIC_DRAW);
        return buffer;
    }

    /** The cases about the extension that something needs, if it needs one. */
    public static Cases about(Cases cases, Optional<Extension> extension) {
        return extension.map(cases::about).orElse(cases);
    }
}
