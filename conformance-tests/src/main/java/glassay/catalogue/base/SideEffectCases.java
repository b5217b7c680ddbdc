package glassay.catalogue.base;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.SampleCall;
import glassay.catalogue.kit.state.StateQuery;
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
    static final List<StateQuery> EVERYTHING = StateQuery.ALL.stream()
            .filter(query -> query.variable().quantity() != Quantity.FLOAT_BITS)
            .toList();

    private static final List<SampleCall> OF_EXTENSIONS = SampleCalls.setters().stream()
            .filter(sample -> sample.command().extension().isPresent())
            .toList();

    private SideEffectCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("side-effect");
        // A setter has a case of its own, because it would mend what another had done to its variable.
        BinaryOperator<SampleCall> mostForms = BinaryOperator.maxBy(
                Comparator.comparing(sample -> sample.forms().size()));
        SampleCalls.setters().stream()
                .collect(Collectors.toMap(SampleCall::command, sample -> sample, mostForms))
                .forEach((command, sample) -> add(cases.about(command.extension()), command.stem(), List.of(sample)));
        SampleCalls.others()
                .forEach((group, samples) -> samples.stream()
                        .collect(
                                Collectors.groupingBy(sample -> sample.command().extension()))
                        .forEach((extension, own) -> {
                            String suffix =
                                    extension.map(each -> "-" + each.slug()).orElse("");
                            add(cases.about(extension), group + suffix, own);
                        }));
    }

    /** Takes each flag, token and number of the context, and of the second texture unit, from its initial value. */
    static void changeEverything(ScriptBuilder gl) {
        gl.glActiveTexture(GL_TEXTURE1);
        gl.glClientActiveTexture(GL_TEXTURE1);
        SampleCalls.STATE_SETTERS.forEach(setter -> setter.set(gl, 0));
        OF_EXTENSIONS.stream()
                .filter(sample -> gl.capabilities().meets(sample.command().extension()))
                .forEach(sample ->
                        sample.send(gl, sample.forms().get(0), sample.operands().toArray()));
        SampleCalls.pointAll(gl);
        EVERYTHING.stream()
                .filter(query -> query.isEnable() && query.isIn(gl.capabilities()))
                .forEach(query -> query.turn(gl, query.variable().initial().equals(false)));
        // When the material starts to follow the colour is another case's question.
        gl.glColor4f(0.75f, 0.5f, 0.25f, 0.125f);
    }

    private static void add(Cases cases, String name, List<SampleCall> samples) {
        Consumer<ScriptBuilder> callAndRead = gl -> {
            samples.forEach(sample -> sample.makeEach(gl));
            EVERYTHING.stream().filter(query -> query.isIn(gl.capabilities())).forEach(query -> query.ask(gl));
        };
        cases.add(name, callAndRead.andThen(SideEffectCases::changeEverything).andThen(callAndRead));
    }
}
