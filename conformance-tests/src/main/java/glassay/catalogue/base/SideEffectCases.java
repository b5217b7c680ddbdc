package glassay.catalogue.base;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.SampleCall;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.query.EnableCases;
import glassay.state.StateTable;
import glassay.state.variable.Quantity;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A command changes only what the specification says. Each case calls every overload of some commands and reads every
 * variable: once in a new context, and once with the variables away from their initial values.
 */
public final class SideEffectCases {
    /** The matrices are read once, as numbers. */
    static final List<StateQuery> EVERYTHING = StateTable.all().stream()
            .filter(variable -> variable.quantity() != Quantity.FLOAT_BITS)
            .map(StateQuery::of)
            .toList();

    private static final List<StateSetter> SETTINGS = SampleCalls.settings().toList();

    private static final List<SampleCall> OF_EXTENSIONS = SampleCalls.setters().stream()
            .filter(usage -> usage.command().extension().isPresent())
            .toList();

    private SideEffectCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("side-effect");
        // A setter has a case of its own, because it would mend what another had done to its variable.
        SampleCalls.setters().stream()
                .collect(Collectors.toMap(
                        SampleCall::command,
                        usage -> usage,
                        BinaryOperator.maxBy(
                                Comparator.comparing(usage -> usage.forms().size()))))
                .forEach((command, usage) ->
                        cases.about(command.extension()).add(command.stem(), gl -> callAndSweep(gl, List.of(usage))));
        SampleCalls.others()
                .forEach((group, usages) -> usages.stream()
                        .collect(Collectors.groupingBy(usage -> usage.command().extension()))
                        .forEach((extension, own) -> cases.about(extension)
                                .add(
                                        group
                                                + extension
                                                        .map(each -> "-" + each.slug())
                                                        .orElse(""),
                                        gl -> callAndSweep(gl, own))));
    }

    /** Takes each flag, token and number of the context, and of the second texture unit, from its initial value. */
    static void changeEverything(ScriptBuilder gl) {
        gl.glActiveTexture(GL_TEXTURE1);
        gl.glClientActiveTexture(GL_TEXTURE1);
        SETTINGS.forEach(setting -> setting.set(gl, 0));
        OF_EXTENSIONS.stream()
                .filter(usage -> gl.profile().meets(usage.command().extension()))
                .forEach(usage ->
                        usage.send(gl, usage.forms().get(0), usage.operands().toArray()));
        SampleCalls.pointAll(gl);
        EVERYTHING.stream()
                .filter(query -> query.isEnable() && query.isIn(gl.profile()))
                .forEach(query ->
                        EnableCases.turn(gl, query, query.variable().initial().equals(false)));
        // When the material starts to follow the colour is another case's question.
        gl.glColor4f(0.75f, 0.5f, 0.25f, 0.125f);
    }

    private static void callAndSweep(ScriptBuilder gl, List<SampleCall> usages) {
        for (Consumer<ScriptBuilder> start :
                List.<Consumer<ScriptBuilder>>of(unused -> {}, SideEffectCases::changeEverything)) {
            start.accept(gl);
            usages.forEach(usage -> usage.makeEach(gl));
            EVERYTHING.stream().filter(query -> query.isIn(gl.profile())).forEach(query -> query.ask(gl));
        }
    }
}
