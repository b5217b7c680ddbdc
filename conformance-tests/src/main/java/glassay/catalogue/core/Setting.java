package glassay.catalogue.core;

import glassay.api.Command;
import glassay.api.Parameter;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.Scribe;
import glassay.state.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A piece of state: the command that sets it, the queries that show it, values to give it and values to refuse. */
final class Setting {
    private final Command command;
    private final List<Query> queries;
    private final List<Object[]> accepted = new ArrayList<>();
    private final Map<String, Object[]> refused = new LinkedHashMap<>();
    private String name;
    private List<Integer> selectors = List.of();
    private Consumer<Scribe> prelude = gl -> {};

    private Setting(Command command, List<Query> queries) {
        this.command = command;
        this.queries = queries;
        this.name = queries.get(0).name();
    }

    /** State of the simple getters, which the command sets without naming it. */
    static Setting of(Command command, int... pnames) {
        return new Setting(command, Arrays.stream(pnames).mapToObj(Query::of).toList());
    }

    /** State that the command names by the same tokens as its query. */
    static Setting named(Command command, Query query) {
        return shownBy(command, query.selectors(), query);
    }

    static Setting named(Command command, Variable<?> variable) {
        return named(command, Query.of(variable));
    }

    static Setting shownBy(Command command, List<Integer> selectors, Query... queries) {
        Setting setting = new Setting(command, List.of(queries));
        setting.selectors = selectors;
        return setting;
    }

    Setting called(String other) {
        name = other;
        return this;
    }

    /** Gives steps to take before each legal call. */
    Setting after(Consumer<Scribe> steps) {
        prelude = steps;
        return this;
    }

    /** Adds a legal call. The first differs from the initial state, and each from the one before. */
    Setting to(Object... operands) {
        accepted.add(selected(operands));
        return this;
    }

    Setting toEach(double... numbers) {
        Arrays.stream(numbers).forEach(number -> to(Operand.numbers(number)));
        return this;
    }

    /** Adds a call for each of the tokens that ES 1.1 has, the initial one last. */
    Setting toEach(Token... tokens) {
        Object initial = queries.get(0).variable().initial();
        Arrays.stream(tokens)
                .filter(token -> token.extension().isEmpty())
                .sorted(Comparator.comparing(initial::equals))
                .forEach(token -> to(asOperand(token.code())));
        return this;
    }

    Setting refusing(String fault, Object... operands) {
        return refusingCall(fault, selected(operands));
    }

    Setting refusingTokens(int... tokens) {
        for (int token : tokens) {
            refusing(token == Steps.NO_TOKEN ? "no-token" : TokenNames.slug(token), asOperand(token));
        }
        return this;
    }

    /** Adds a bad call whose operands include the tokens that name the state. */
    Setting refusingCall(String fault, Object... operands) {
        refused.put(fault, operands);
        return this;
    }

    String name() {
        return name;
    }

    Command command() {
        return command;
    }

    List<Query> queries() {
        return queries;
    }

    List<Object[]> accepted() {
        return accepted;
    }

    Map<String, Object[]> refused() {
        return refused;
    }

    /** Whether a form can carry all the numbers of this state. */
    boolean fits(Form form) {
        return form.isVector()
                || command.parameters().stream().noneMatch(parameter -> parameter.count() == Parameter.BY_PNAME)
                || queries.get(0).variable().count() == 1;
    }

    /** The scalar and array forms that can set this state. */
    List<Form> forms() {
        return Steps.plainForms(command).stream().filter(this::fits).toList();
    }

    void set(Scribe gl, Form form, Object[] operands) {
        prelude.accept(gl);
        gl.send(form, operands);
    }

    /** Makes one of the legal calls, counting round, in the first form that fits. */
    void set(Scribe gl, int call) {
        set(gl, forms().get(0), accepted.get(call % accepted.size()));
    }

    /** Makes every legal call in one form, and reads the state after each. */
    void setEach(Scribe gl, Form form) {
        for (Object[] operands : accepted) {
            set(gl, form, operands);
            ask(gl);
        }
    }

    void ask(Scribe gl) {
        queries.forEach(query -> query.ask(gl));
    }

    private Object asOperand(int token) {
        return command.parameters().get(selectors.size()).role() == Parameter.Role.INPUT ? Operand.token(token) : token;
    }

    private Object[] selected(Object... operands) {
        return Stream.concat(selectors.stream(), Arrays.stream(operands)).toArray();
    }
}
