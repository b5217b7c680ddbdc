package glassay.model.query;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;
import static glassay.state.token.GlError.INVALID_ENUM;

import glassay.model.base.Chapter;
import glassay.model.vertex.CurrentValues;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.ReturnValue;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.token.HintMode;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Enables and hints. */
public final class EnablesAndHints extends Chapter {
    static final Rule SERVER = Rule.required(
                    "enable.capability",
                    "glEnable and glDisable take only the capabilities, which the arrays are not.",
                    ES.section("6.2")
                            .inferred(
                                    "The text has no list for glEnable: it names each capability in its own section, and gives the arrays commands of their own."))
            .settles("texgen-bad-coord");
    static final Rule CLIENT = Rule.required(
            "enable.array", "glEnableClientState and glDisableClientState take only the arrays.", ES.section("2.8"));
    static final Rule QUERY =
            Rule.required("enable.query", "glIsEnabled takes only the capabilities and the arrays.", ES.section("6.2"));
    static final Rule HINT =
            Rule.required("hint.tokens", "glHint takes only the five targets and the three modes.", ES.section("5.2"));
    public static final Rule HINTED_PICTURE = Rule.required(
            "picture.hint", "A hint chooses only among the pictures that the specification allows.", ES.section("5.2"));

    private final CurrentValues currentValues;

    /** One copy of a variable. */
    record Place(StateVector vector, Variable<?> variable) {}

    public EnablesAndHints(ContextState state, Decisions decisions, CurrentValues currentValues) {
        super(state, decisions);
        this.currentValues = currentValues;
    }

    public Outcomes enable(int capability, boolean on) {
        return set(server(capability), on, SERVER);
    }

    public Outcomes enableClient(int array, boolean on) {
        return set(find(QueryGroup.CLIENT_ENABLES, array), on, CLIENT);
    }

    public Outcomes isEnabled(int capability) {
        return any(capability)
                .map(place -> validate()
                        .needs(place.variable().extension())
                        .then(() -> Outcomes.answer(
                                place.variable().rule(),
                                ReturnValue.flag(
                                        place.vector().get(place.variable()).equals(true)))))
                .orElseGet(() -> validate().refuse(QUERY, INVALID_ENUM));
    }

    public Outcomes hint(int target, int modeCode) {
        Optional<Variable<HintMode>> hint =
                StateTable.HINTS.stream().filter(each -> each.pname() == target).findFirst();
        Validation check = validate().require(hint.isPresent(), HINT, INVALID_ENUM);
        HintMode mode = check.token(HintMode.class, modeCode, HINT);
        return check.then(HINT, () -> state.set(hint.orElseThrow(), mode));
    }

    /** The capability or array that a token names. */
    Optional<Place> any(int token) {
        return server(token).or(() -> find(QueryGroup.CLIENT_ENABLES, token));
    }

    Optional<Place> find(List<QueryGroup> groups, int token) {
        return StateTable.find(groups, token).map(variable -> new Place(state.vectorOf(variable), variable));
    }

    private Optional<Place> server(int capability) {
        OptionalInt light = capabilities.light(capability);
        OptionalInt plane = capabilities.clipPlane(capability);
        if (light.isPresent()) {
            return Optional.of(new Place(state.light(light.getAsInt()), StateTable.LIGHT_ENABLED));
        }
        return plane.isPresent()
                ? Optional.of(new Place(state.clipPlane(plane.getAsInt()), StateTable.CLIP_PLANE_ENABLED))
                : find(QueryGroup.SERVER_ENABLES, capability);
    }

    @SuppressWarnings("unchecked") // Every row in the groups of enables is a flag.
    private Outcomes set(Optional<Place> found, boolean on, Rule rule) {
        return found.map(place -> validate()
                        .needs(place.variable().extension())
                        .then(place.variable().rule(), () -> {
                            place.vector().set((Variable<Boolean>) place.variable(), on);
                            currentValues.trackColor();
                        }))
                .orElseGet(() -> validate().refuse(rule, INVALID_ENUM));
    }
}
