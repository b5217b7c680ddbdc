package glassay.catalogue.pack;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.Scribe;
import java.util.function.Consumer;

/** An extension's state and limits, through every form of the simple getters. */
final class GetterCases {
    private GetterCases() {}

    /** Reads some variables as they start, and again after a change. */
    static void addState(Cases cases, Consumer<Scribe> change, int... pnames) {
        cases.addForms(
                "state",
                Command.GET,
                (gl, form) -> gl.between(unused -> get(gl, form, pnames), () -> change.accept(gl)));
    }

    static void addLimits(Cases cases, int... pnames) {
        cases.addForms("limits", Command.GET, (gl, form) -> get(gl, form, pnames));
    }

    private static void get(Scribe gl, Form form, int... pnames) {
        for (int pname : pnames) {
            gl.send(form, pname, Operand.room(1));
        }
    }
}
