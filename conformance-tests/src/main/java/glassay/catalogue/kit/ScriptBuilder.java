package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.harness.Case;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.recording.Recording;
import glassay.state.Limit;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The GL that cases write to, with the steps that many of them share. */
public interface ScriptBuilder extends Recording {
    /** Ends the case as unsupported unless the implementation has all of these. */
    default void needs(Extension... extensions) {
        for (Extension extension : extensions) {
            needs(has(extension), extension.glName() + " is not advertised");
        }
    }

    default void needs(boolean condition, String otherwise) {
        if (!condition) {
            throw new Case.Unsupported(otherwise);
        }
    }

    default boolean has(Extension extension) {
        return profile().has(extension);
    }

    default int limit(Limit limit) {
        return profile().limit(limit);
    }

    /** Makes a call in a given form. See {@link CallForm#arguments}. */
    default void send(CallForm form, @Nullable Object... operands) {
        call(form.entry(), form.arguments(operands));
    }

    /**
     * Makes a call in the array form of a command that has the given format. Fixed point stands in for a float form that
     * the implementation lacks, as Android's flavour does {@code glGetTexEnvfv}.
     */
    default void send(Command command, NumberFormat format, @Nullable Object... operands) {
        CallForm wanted = arrayForm(command, format).orElseThrow();
        Optional<CallForm> standIn = format == NumberFormat.FLOAT && !profile().has(wanted.entry())
                ? arrayForm(command, NumberFormat.FIXED)
                        .filter(form -> profile().has(form.entry()))
                : Optional.empty();
        send(standIn.orElse(wanted), operands);
    }

    private static Optional<CallForm> arrayForm(Command command, NumberFormat format) {
        return CallForm.of(command).stream()
                .filter(form -> form.format() == format && form.carrier().equals(Optional.of(Memory.Carrier.ARRAY)))
                .findFirst();
    }

    /** Reads single-valued integer state. */
    default void getIntegers(int... pnames) {
        for (int pname : pnames) {
            send(Command.GET, NumberFormat.INT, pname, Operand.room(1));
        }
    }

    /** Makes the same queries before and after a call. If it is refused and an answer changes, the judge blames it. */
    default void between(Consumer<ScriptBuilder> queries, Runnable call) {
        queries.accept(this);
        call.run();
        queries.accept(this);
    }

    /** Makes each texture unit active in turn, and gives its index to some steps. */
    default void onEachUnit(IntConsumer steps) {
        for (int unit = 0; unit < profile().textureUnits(); unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            steps.accept(unit);
        }
    }

    default int genTexture() {
        return generate(names -> glGenTextures(1, names, 0));
    }

    default int genBuffer() {
        return generate(names -> glGenBuffers(1, names, 0));
    }

    default int genRenderbuffer() {
        return generate(names -> glGenRenderbuffersOES(1, names, 0));
    }

    default int genFramebuffer() {
        return generate(names -> glGenFramebuffersOES(1, names, 0));
    }

    private static int generate(Consumer<int[]> command) {
        int[] names = new int[1];
        command.accept(names);
        return names[0];
    }

    /** A direct buffer in the platform's order, with the elements of a primitive array. */
    static Buffer direct(Object array) {
        return (Buffer) Memory.Carrier.DIRECT_BUFFER.create(ElementType.of(array.getClass()), MemoryState.of(array));
    }

    /** Reads a rectangle as RGBA bytes, which must lie in the envelope. */
    default void readPixels(int x, int y, int width, int height) {
        byte[] room = new byte[width * height * PixelFormat.RGBA_8888.bytesPerPixel()];
        Arrays.fill(room, CallForm.GUARD);
        glReadPixels(x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, direct(room));
    }
}
