package glassay.catalogue.pack;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.Scribe;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** An extension's state and limits, through every form of the simple getters. */
final class GetterCases {
    private GetterCases() {}

    /** Reads some variables as they start, and again after a change. */
    static void addState(Cases cases, Consumer<Scribe> change, int... pnames) {
        getters()
                .forEach((getter, forms) -> cases.add(
                        "state." + getter,
                        gl -> gl.between(unused -> get(gl, forms, pnames), () -> change.accept(gl))));
    }

    static void addLimits(Cases cases, int... pnames) {
        getters().forEach((getter, forms) -> cases.add("limits." + getter, gl -> get(gl, forms, pnames)));
    }

    /** A wrong answer does not stop the judge, so the forms of one getter can share a case. */
    private static Map<String, List<Form>> getters() {
        return Form.of(Command.GET).stream()
                .collect(Collectors.groupingBy(form -> form.entry().name()));
    }

    private static void get(Scribe gl, List<Form> forms, int... pnames) {
        for (int pname : pnames) {
            forms.forEach(form -> gl.send(form, pname, Operand.room(1)));
        }
    }
}
