package glassay.catalogue.kit.state;

import static glassay.catalogue.kit.Operand.NO_TOKEN;

import glassay.api.Command;
import glassay.api.Parameter;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.variable.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A piece of state: the command that sets it, the queries that show it, values to give it and values to refuse. */
public final class StateSetter {
    private final Command command;
    private final List<StateQuery> queries;
    private final List<Object[]> accepted = new ArrayList<>();
    private final Map<String, Object[]> refused = new LinkedHashMap<>();
    private String name;
    private List<Integer> selectors = List.of();
    private Consumer<ScriptBuilder> prelude = gl -> {};

    private StateSetter(Command command, List<StateQuery> queries) {
        this.command = command;
        this.queries = queries;
        this.name = queries.get(0).name();
    }

    /** State of the simple getters, which the command sets without naming it. */
    public static StateSetter of(Command command, int... pnames) {
        return new StateSetter(
                command, Arrays.stream(pnames).mapToObj(StateQuery::of).toList());
    }

    /** Such state that holds one of some tokens, and must refuse some others. */
    public static StateSetter oneOf(Command command, int pname, Token[] legal, int... refused) {
        return of(command, pname).toEach(legal).refusingTokens(refused);
    }

    /** State that the command names by the same tokens as its query. */
    public static StateSetter named(Command command, StateQuery query) {
        return shownBy(command, query.selectors(), query);
    }

    public static StateSetter named(Command command, Variable<?> variable) {
        return named(command, StateQuery.of(variable));
    }

    public static StateSetter shownBy(Command command, List<Integer> selectors, StateQuery... queries) {
        StateSetter setter = new StateSetter(command, List.of(queries));
        setter.selectors = selectors;
        return setter;
    }

    public StateSetter called(String other) {
        name = other;
        return this;
    }

    /** Gives steps to take before each legal call. */
    public StateSetter after(Consumer<ScriptBuilder> steps) {
        prelude = steps;
        return this;
    }

    /** Adds a legal call. The first differs from the initial state, and each from the one before. */
    public StateSetter to(Object... operands) {
        accepted.add(selected(operands));
        return this;
    }

    public StateSetter toEach(double... numbers) {
        Arrays.stream(numbers).forEach(number -> to(Operand.numbers(number)));
        return this;
    }

    /** Adds a call for each of some integers, for a command that takes no other format. */
    public StateSetter toWhole(int... values) {
        Arrays.stream(values).forEach(this::to);
        return this;
    }

    /** Adds a call for each of the tokens that ES 1.1 has, the initial one last. */
    public StateSetter toEach(Token... tokens) {
        Object initial = queries.get(0).variable().initial();
        Arrays.stream(tokens)
                .filter(token -> token.extension().isEmpty())
                .sorted(Comparator.comparing(initial::equals))
                .forEach(token -> to(asOperand(token.code())));
        return this;
    }

    public StateSetter refusing(String fault, Object... operands) {
        return refusingCall(fault, selected(operands));
    }

    public StateSetter refusingTokens(int... tokens) {
        for (int token : tokens) {
            refusing(token == NO_TOKEN ? "no-token" : TokenNames.slug(token), asOperand(token));
        }
        return this;
    }

    /** Adds a bad call whose operands include the tokens that name the state. */
    public StateSetter refusingCall(String fault, Object... operands) {
        refused.put(fault, operands);
        return this;
    }

    public String name() {
        return name;
    }

    public Command command() {
        return command;
    }

    public List<StateQuery> queries() {
        return queries;
    }

    public List<Object[]> accepted() {
        return accepted;
    }

    Map<String, Object[]> refused() {
        return refused;
    }

    /** Whether a form can carry all the numbers of this state. */
    public boolean fits(CallForm form) {
        return form.isVector()
                || command.parameters().stream().noneMatch(parameter -> parameter.count() == Parameter.BY_PNAME)
                || queries.get(0).variable().count() == 1;
    }

    /** The scalar and array forms that can set this state. */
    public List<CallForm> forms() {
        return CallForm.plain(command).stream().filter(this::fits).toList();
    }

    public void set(ScriptBuilder gl, CallForm form, Object[] operands) {
        prelude.accept(gl);
        gl.send(form, operands);
    }

    /** Makes one of the legal calls, counting round, in the first form that fits. */
    public void set(ScriptBuilder gl, int call) {
        set(gl, forms().get(0), accepted.get(call % accepted.size()));
    }

    /** Makes every legal call in one form, and reads the state after each. */
    public void setEach(ScriptBuilder gl, CallForm form) {
        for (Object[] operands : accepted) {
            set(gl, form, operands);
            ask(gl);
        }
    }

    public void ask(ScriptBuilder gl) {
        queries.forEach(query -> query.ask(gl));
    }

    private Object asOperand(int token) {
        return command.parameters().get(selectors.size()).role() == Parameter.Role.INPUT ? Operand.token(token) : token;
    }

    private Object[] selected(Object... operands) {
        return Stream.concat(selectors.stream(), Arrays.stream(operands)).toArray();
    }
}
