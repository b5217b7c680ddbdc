package glassay.catalogue.kit.state;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A legal call of a command, in whichever overload.
 *
 * @param setUp what must come first for the call to be legal
 * @param witness queries that show what the call did
 * @param refused the operands of some bad calls like it
 * @param fits whether a form can carry the operands
 */
public record SampleCall(
        Command command,
        List<Object> operands,
        Consumer<ScriptBuilder> setUp,
        Consumer<ScriptBuilder> witness,
        List<Object[]> refused,
        Predicate<CallForm> fits) {
    public static SampleCall call(Command command, Object... operands) {
        return new SampleCall(command, List.of(operands), gl -> {}, gl -> {}, List.of(), form -> true);
    }

    /** The first legal call of a setter. Its last one comes before, so that each overload has something to change. */
    public static SampleCall of(StateSetter setter) {
        return new SampleCall(
                setter.command(),
                List.of(setter.accepted().get(0)),
                gl -> setter.set(gl, setter.accepted().size() - 1),
                setter::ask,
                List.copyOf(setter.refused().values()),
                setter::fits);
    }

    public SampleCall after(Consumer<ScriptBuilder> steps) {
        return new SampleCall(command, operands, steps, witness, refused, fits);
    }

    public SampleCall seenBy(Consumer<ScriptBuilder> queries) {
        return new SampleCall(command, operands, setUp, queries, refused, fits);
    }

    public SampleCall refusing(Object... bad) {
        List<Object[]> all =
                Stream.concat(refused.stream(), Stream.<Object[]>of(bad)).toList();
        return new SampleCall(command, operands, setUp, witness, all, fits);
    }

    /** The same call with another operand for a parameter. */
    public SampleCall with(int parameter, Object operand) {
        List<Object> changed = new ArrayList<>(operands);
        changed.set(parameter, operand);
        return new SampleCall(command, changed, setUp, witness, refused, fits);
    }

    /** The same call, shown by a getter of floats. */
    public SampleCall seenBy(Command getter, Object... query) {
        return seenBy(gl -> gl.send(getter, NumberFormat.FLOAT, query));
    }

    public @Nullable Object[] arguments(CallForm form) {
        return form.arguments(operands.toArray());
    }

    /** Ends the case as unsupported if the command is, and otherwise makes the call legal. */
    public void prepare(ScriptBuilder gl) {
        gl.needs(command.extension());
        setUp.accept(gl);
    }

    /** One form of each overload that can make the call. */
    public List<CallForm> forms() {
        return CallForm.of(command).stream()
                .filter(form -> form.isPlain() || form.carrier().orElseThrow() == Memory.Carrier.DIRECT_BUFFER)
                .filter(fits)
                .toList();
    }

    /** Makes the call in each overload, and looks at what each did. */
    public void makeEach(ScriptBuilder gl) {
        for (CallForm form : forms()) {
            setUp.accept(gl);
            send(gl, form, operands.toArray());
            witness.accept(gl);
        }
    }

    /** For an overload that takes an offset, the data of a pointer go into a buffer object. */
    public void send(ScriptBuilder gl, CallForm form, Object[] given) {
        int last = given.length - 1;
        if (last < 0 || form.isVector() || command.parameters().get(last).role() != Parameter.Role.POINTER) {
            gl.send(form, given);
            return;
        }
        int target = command == Command.DRAW_ELEMENTS ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
        gl.newBuffer(target, given[last]);
        Object[] withOffset = given.clone();
        withOffset[last] = 0;
        gl.between(witness, () -> gl.send(form, withOffset));
        gl.glBindBuffer(target, 0);
    }
}
