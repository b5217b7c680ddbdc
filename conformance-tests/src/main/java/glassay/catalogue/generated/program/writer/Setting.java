package glassay.catalogue.generated.program.writer;

import glassay.api.Command;
import glassay.catalogue.kit.Operand;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Something that a program changes with few calls, and its values. A program starts with value 0 of every setting. */
public final class Setting {
    /** What may leave the GL with another value than the program believes, so that it must be sent again. */
    public enum Trigger {
        /** Value 0 is not the GL's initial state. */
        START,
        /** The value is given in object coordinates. */
        CAMERA,
        COLOR_ARRAY,
        COLOR_MATERIAL,
        NORMAL_ARRAY,
        POINT_SIZE_ARRAY,
        COORDINATE_ARRAY
    }

    /** How a program treats a setting. */
    public enum Kind {
        STATE,
        /** It does something, and has no current value. Value 0 puts right what the others may have spoilt. */
        ACTION
    }

    record Value(
            Object argument,
            Rule rule,
            Predicate<ProgramWriter> available,
            Consumer<ProgramWriter> calls,
            List<Choice> excluded) {}

    final List<Value> values = new ArrayList<>();
    final List<Choice> gates = new ArrayList<>();
    final Set<Trigger> triggers = EnumSet.noneOf(Trigger.class);
    OptionalInt unit = OptionalInt.empty();
    final Set<Object> hiding = new HashSet<>();
    private final List<Choice> aids = new ArrayList<>();
    private final String name;
    private final Kind kind;
    private int firstOfLastAdded;

    private Setting(String name, Kind kind) {
        this.name = name;
        this.kind = kind;
    }

    public static Setting state(String name) {
        return new Setting(name, Kind.STATE);
    }

    public static Setting action(String name) {
        return new Setting(name, Kind.ACTION);
    }

    /** One that is off or on. */
    public static Setting flag(String name, Rule rule, BiConsumer<ProgramWriter, Boolean> calls) {
        return state(name).values(rule, List.of(false, true), calls);
    }

    public static Setting capability(String name, Rule rule, int capability) {
        return flag(name, rule, (program, on) -> program.enable(capability, on));
    }

    /** Adds values. They need the extension of their rule. */
    public <T> Setting values(Rule rule, List<T> added, BiConsumer<ProgramWriter, T> calls) {
        firstOfLastAdded = values.size();
        for (T each : added) {
            values.add(new Value(
                    each,
                    rule,
                    program -> program.gl.capabilities().meets(rule.extension()),
                    program -> calls.accept(program, each),
                    new ArrayList<>()));
        }
        return this;
    }

    public Setting value(Rule rule, Consumer<ProgramWriter> calls) {
        return values(rule, List.of(calls), (program, each) -> each.accept(program));
    }

    /** Adds a value for each call of a command that has one form. A call is a list of operands, or the only one. */
    public Setting calls(Rule rule, Command command, Object... calls) {
        return values(
                rule,
                List.of(calls),
                (program, call) -> program.gl.send(
                        command, call instanceof List<?> operands ? operands.toArray() : new Object[] {call}));
    }

    /** Adds the values of a parameter that some tokens select. Each is an {@link Operand}, a token or a {@code double}. */
    public Setting parameter(Rule rule, Command command, List<Integer> selectors, Object... added) {
        return values(rule, List.of(added), (program, value) -> {
            List<Object> operands = new ArrayList<>(selectors);
            operands.add(
                    value instanceof Integer token
                            ? Operand.token(token)
                            : value instanceof Double number ? Operand.numbers(number) : value);
            program.send(command, operands.toArray());
        });
    }

    /** The same for a command that sets one thing, and so takes no tokens. */
    public Setting numbers(Rule rule, Command command, Object... added) {
        return parameter(rule, command, List.of(), added);
    }

    /** Says that its calls act on a texture unit, which must exist and be active. */
    public Setting onUnit(int index) {
        unit = OptionalInt.of(index);
        return this;
    }

    /** Says what the values that were added last need. Without value 0 there is none of the setting. */
    public Setting onlyIf(Predicate<ProgramWriter> condition) {
        lastAdded()
                .replaceAll(old ->
                        new Value(old.argument, old.rule, old.available.and(condition), old.calls, old.excluded));
        return this;
    }

    public Setting onlyInEs11() {
        return onlyIf(ProgramWriter::hasEs11);
    }

    /** Keeps the values that were added last apart from some choices, with which the picture would be open to dispute. */
    public Setting excluding(Choice... others) {
        for (int index = firstOfLastAdded; index < values.size(); index++) {
            for (Choice other : others) {
                values.get(index).excluded.add(other);
                other.value().excluded.add(at(index));
            }
        }
        return this;
    }

    /** Says which values hide most of what other settings do, by the arguments that they were added with. */
    public Setting hiding(Object... arguments) {
        hiding.addAll(List.of(arguments));
        return this;
    }

    /** Says that it has no effect without another choice. */
    public Setting under(Choice gate) {
        gates.add(gate);
        return this;
    }

    /** Says that its effect shows only with another choice. */
    public Setting seenWith(Choice aid) {
        aids.add(aid);
        return this;
    }

    public Setting resentAfter(Trigger... events) {
        triggers.addAll(List.of(events));
        return this;
    }

    public Choice at(int index) {
        return new Choice(this, index);
    }

    /** The value that was added with an argument. */
    public Choice with(Object argument) {
        return at(values.stream().map(Value::argument).toList().indexOf(argument));
    }

    /** Value 1, which for a capability is the enabled one. */
    public Choice on() {
        return at(1);
    }

    public boolean isOnUnit(int index) {
        return unit.equals(OptionalInt.of(index));
    }

    public int size() {
        return values.size();
    }

    public Kind kind() {
        return kind;
    }

    public Stream<Choice> prerequisites() {
        return Stream.concat(gates.stream(), aids.stream());
    }

    private List<Value> lastAdded() {
        return values.subList(firstOfLastAdded, values.size());
    }

    @Override
    public String toString() {
        return name;
    }
}
