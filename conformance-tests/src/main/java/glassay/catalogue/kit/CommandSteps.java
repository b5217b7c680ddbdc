package glassay.catalogue.kit;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.script.MemoryState;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The part of {@link ScriptBuilder} that calls any command in any form. */
public interface CommandSteps extends Recording, Requirements {
    @Override
    default DeviceCapabilities device() {
        return capabilities();
    }

    /** Makes a call in a given form. See {@link CallForm#arguments}. */
    default void send(CallForm form, @Nullable Object... operands) {
        call(form.entry(), form.arguments(operands));
    }

    /** Makes a call in the first form of a command, which for most commands is the only one. */
    default void send(Command command, @Nullable Object... operands) {
        send(CallForm.of(command).get(0), operands);
    }

    /**
     * Makes a call in the array form of a command that has the given format. Fixed point stands in for a float form that
     * the implementation lacks, as Android's flavour does {@code glGetTexEnvfv}.
     */
    default void send(Command command, NumberFormat format, @Nullable Object... operands) {
        CallForm wanted = CallForm.array(command, format).orElseThrow();
        Optional<CallForm> standIn =
                format == NumberFormat.FLOAT && !capabilities().has(wanted.entry())
                        ? CallForm.array(command, NumberFormat.FIXED)
                                .filter(form -> capabilities().has(form.entry()))
                        : Optional.empty();
        send(standIn.orElse(wanted), operands);
    }

    /** Makes a call once through each method name of a command. */
    default void sendEach(Command command, @Nullable Object... operands) {
        CallForm.plain(command).forEach(form -> send(form, operands));
    }

    /** Reads the one integer that some tokens select. */
    default void getInteger(Command getter, int... selectors) {
        List<Object> operands = new ArrayList<>();
        Arrays.stream(selectors).forEach(operands::add);
        operands.add(Operand.room(1));
        send(getter, NumberFormat.INT, operands.toArray());
    }

    /** Reads single-valued integer state. */
    default void getIntegers(int... pnames) {
        Arrays.stream(pnames).forEach(pname -> getInteger(Command.GET, pname));
    }

    default void enable(int... capabilities) {
        Arrays.stream(capabilities).forEach(this::glEnable);
    }

    default void setEnabled(int capability, boolean on) {
        send(on ? Command.ENABLE : Command.DISABLE, capability);
    }

    /** Enables a capability for some steps. */
    default void with(int capability, Runnable steps) {
        glEnable(capability);
        steps.run();
        glDisable(capability);
    }

    /** Enables a vertex array for some steps. */
    default void withArray(int array, Runnable steps) {
        glEnableClientState(array);
        steps.run();
        glDisableClientState(array);
    }

    default int genTexture() {
        return ObjectKind.TEXTURE.generate(this, 1)[0];
    }

    default int genBuffer() {
        return ObjectKind.BUFFER.generate(this, 1)[0];
    }

    default int genRenderbuffer() {
        return ObjectKind.RENDERBUFFER.generate(this, 1)[0];
    }

    default int genFramebuffer() {
        return ObjectKind.FRAMEBUFFER.generate(this, 1)[0];
    }

    /** Binds a new buffer object that holds the elements of a primitive array. */
    default int newBuffer(int target, Object elements) {
        int buffer = genBuffer();
        glBindBuffer(target, buffer);
        glBufferData(target, MemoryState.of(elements).content().length, direct(elements), GL_STATIC_DRAW);
        return buffer;
    }
}
