package glassay.judge.rules;

import glassay.binding.Contract;
import glassay.egl.binding.EglContract;
import glassay.egl.model.EglModel;
import glassay.judge.Es10Programs;
import glassay.judge.Judge;
import glassay.judge.declaration.Declarations;
import glassay.judge.experiment.ClearReadback;
import glassay.judge.experiment.FreshContexts;
import glassay.judge.frames.Antialiasing;
import glassay.judge.frames.ColorLevels;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.ScaleFactors;
import glassay.judge.frames.Seams;
import glassay.judge.picture.LastWrites;
import glassay.judge.program.ProgramRules;
import glassay.model.Model;
import glassay.model.base.Names;
import glassay.rule.Rule;
import glassay.state.StateTable;
import glassay.state.variable.Variable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every rule. A rule is a static field of the class that enforces it, so a new rule in such a class needs no entry here. */
public final class RuleBook {
    private static final List<Class<?>> BINDING_AND_JUDGE = List.of(
            Contract.class,
            EglContract.class,
            Declarations.class,
            Es10Programs.class,
            FreshContexts.class,
            LastWrites.class,
            ClearReadback.class,
            Antialiasing.class,
            Invariance.class,
            ColorLevels.class,
            LineRules.class,
            ScaleFactors.class,
            Seams.class,
            ProgramRules.class);

    /** A test holds this list to the classes that have rules. */
    public static final List<Class<?>> CLASSES = Stream.of(
                    Model.ruleClasses(), EglModel.ruleClasses(), Judge.ruleClasses(), BINDING_AND_JUDGE)
            .flatMap(List::stream)
            .toList();

    private static final List<Rule> ALL = Stream.concat(
                    CLASSES.stream().flatMap(RuleBook::constantsOf).flatMap(RuleBook::rulesIn),
                    StateTable.all().stream().map(Variable::rule))
            .sorted(Comparator.comparing(Rule::id))
            .toList();

    private RuleBook() {}

    /** In the order of their ids. */
    public static List<Rule> all() {
        return ALL;
    }

    private static Stream<Object> constantsOf(Class<?> type) {
        List<Object> values = new ArrayList<>();
        try {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    values.add(field.get(null));
                }
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read the rules of " + type, e);
        }
        return values.stream();
    }

    private static Stream<Rule> rulesIn(Object value) {
        if (value instanceof Names.Rules rules) {
            return Stream.of(rules.generate(), rules.exists(), rules.delete());
        } else if (value instanceof Map<?, ?> table) {
            return table.values().stream().flatMap(RuleBook::rulesIn);
        }
        return value instanceof Rule rule ? Stream.of(rule) : Stream.empty();
    }
}
