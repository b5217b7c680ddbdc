package glassay.catalogue.core;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Parameter;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Scribe;
import glassay.script.Memory;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A legal call of a command, in whichever overload.
 *
 * @param setUp what must come first for the call to be legal
 * @param witness queries that show what the call did
 * @param refused the operands of some bad calls like it
 * @param fits whether a form can carry the operands
 */
record Usage(
        Command command,
        List<Object> operands,
        Consumer<Scribe> setUp,
        Consumer<Scribe> witness,
        List<Object[]> refused,
        Predicate<Form> fits) {
    static Usage of(Command command, Object... operands) {
        return new Usage(command, List.of(operands), gl -> {}, gl -> {}, List.of(), form -> true);
    }

    /** The first legal call of a setting. Its last one comes before, so that each overload has something to change. */
    static Usage of(Setting setting) {
        return new Usage(
                setting.command(),
                List.of(setting.accepted().get(0)),
                gl -> setting.set(gl, setting.accepted().size() - 1),
                setting::ask,
                List.copyOf(setting.refused().values()),
                setting::fits);
    }

    Usage after(Consumer<Scribe> steps) {
        return new Usage(command, operands, steps, witness, refused, fits);
    }

    Usage seenBy(Consumer<Scribe> queries) {
        return new Usage(command, operands, setUp, queries, refused, fits);
    }

    Usage refusing(Object... bad) {
        return new Usage(
                command,
                operands,
                setUp,
                witness,
                Stream.concat(refused.stream(), Stream.<Object[]>of(bad)).toList(),
                fits);
    }

    /** One form of each overload that can make the call. */
    List<Form> forms() {
        return Form.of(command).stream()
                .filter(form -> form.carrier().isEmpty()
                        || form.carrier().get() == Memory.Carrier.ARRAY
                        || form.carrier().get() == Memory.Carrier.DIRECT_BUFFER)
                .filter(fits)
                .toList();
    }

    /** Makes the call in each overload, and looks at what each did. */
    void makeEach(Scribe gl) {
        for (Form form : forms()) {
            setUp.accept(gl);
            send(gl, form, operands.toArray());
            witness.accept(gl);
        }
    }

    /** For an overload that takes an offset, the data of a pointer go into a buffer object. */
    void send(Scribe gl, Form form, Object[] given) {
        int last = given.length - 1;
        if (last < 0 || form.isVector() || command.parameters().get(last).role() != Parameter.Role.POINTER) {
            gl.send(form, given);
            return;
        }
        int target = command == Command.DRAW_ELEMENTS ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
        Steps.store(gl, target, given[last]);
        Object[] withOffset = given.clone();
        withOffset[last] = 0;
        gl.between(witness, () -> gl.send(form, withOffset));
        gl.glBindBuffer(target, 0);
    }
}
