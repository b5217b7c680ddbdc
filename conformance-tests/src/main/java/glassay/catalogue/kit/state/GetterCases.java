package glassay.catalogue.kit.state;

import glassay.api.Command;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** An extension's state and limits, through every form of the simple getters. */
public final class GetterCases {
    private GetterCases() {}

    /** Reads some variables as they start, and again after a change. */
    public static void addState(Cases cases, Consumer<ScriptBuilder> change, int... pnames) {
        getters()
                .forEach((name, forms) ->
                        cases.between(gl -> get(gl, forms, pnames)).add("state." + name, change));
    }

    public static void addLimits(Cases cases, int... pnames) {
        getters().forEach((getter, forms) -> cases.add("limits." + getter, gl -> get(gl, forms, pnames)));
    }

    /** A wrong answer does not stop the judge, so the forms of one getter can share a case. */
    private static Map<String, List<CallForm>> getters() {
        return CallForm.of(Command.GET).stream()
                .collect(Collectors.groupingBy(form -> form.entry().name()));
    }

    private static void get(ScriptBuilder gl, List<CallForm> forms, int... pnames) {
        for (int pname : pnames) {
            forms.forEach(form -> gl.send(form, pname, Operand.room(1)));
        }
    }
}
