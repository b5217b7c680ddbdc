package glassay.model.base;

import glassay.engine.Reply;
import glassay.engine.Values;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.ReturnValue;
import glassay.rule.Citation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.object.GlObject;
import glassay.state.object.Namespace;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The commands that generate, test and delete the names of one kind of object. */
public final class Names<T extends GlObject> extends Chapter {
    private final Namespace<T> namespace;
    private final Rules rules;
    private final Consumer<T> unbind;

    /** The rules on the names of one kind of object. */
    public record Rules(Rule generate, Rule exists, Rule delete) {
        public static Rules of(String kind, Citation objects, Citation query, String... disputes) {
            return new Rules(
                    Rule.required(
                            kind + ".generate",
                            "Generated " + kind + " names are distinct, not zero and not in use.",
                            objects),
                    Rule.required(
                                    kind + ".exists",
                                    "A name is that of a " + kind
                                            + " from its first binding, generated or not, until its deletion.",
                                    objects.document().section(objects.place() + " and " + query.place()))
                            .settles(disputes),
                    Rule.required(
                            kind + ".delete",
                            "Deleting a " + kind + " frees its name and unbinds it; zero and unused names are ignored.",
                            objects));
        }
    }

    /** {@code unbind} breaks the bindings of an object that is being deleted. */
    public Names(ContextState state, Decisions decisions, Namespace<T> namespace, Rules rules, Consumer<T> unbind) {
        super(state, decisions);
        this.namespace = namespace;
        this.rules = rules;
        this.unbind = unbind;
    }

    public Outcomes generate(int n) {
        return validate(n)
                .then(() -> Outcomes.answer(
                        rules.generate(),
                        new Constrained(
                                Reply.ofWords(namespace.suggest(n)),
                                reply -> Arrays.stream(reply.words())
                                                .filter(name -> !namespace.isUsed(name))
                                                .distinct()
                                                .count()
                                        == n,
                                n + " distinct names, none zero or in use",
                                reply -> Arrays.stream(reply.words())
                                        .mapToObj(Integer::toString)
                                        .collect(Collectors.joining(", ", "{", "}")),
                                reply -> Arrays.stream(reply.words()).forEach(namespace::reserve))));
    }

    public Outcomes exists(int name) {
        return Outcomes.answer(
                rules.exists(), ReturnValue.flag(namespace.find(name).isPresent()));
    }

    public Outcomes delete(int n, Values names) {
        return validate(n)
                .then(
                        rules.delete(),
                        () -> Arrays.stream(names.words())
                                .forEach(name -> namespace.delete(name).ifPresent(unbind)));
    }
}
