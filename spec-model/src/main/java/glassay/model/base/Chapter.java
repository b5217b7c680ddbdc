package glassay.model.base;

import static glassay.state.token.GlError.*;

import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.QueryValue;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Optional;

/** The semantics of one part of a chapter of the specification. Its methods say what a call may do, and change nothing. */
public abstract class Chapter {
    static final Rule NEGATIVE_SIZE = Rule.required(
                    "error.negative-size",
                    "A negative size or count gives GL_INVALID_VALUE.",
                    Document.ES.section("2.5"))
            .settles("negative-n", "storage-size");

    protected final ContextState state;
    protected final DeviceCapabilities capabilities;
    protected final Decisions decisions;

    protected Chapter(ContextState state, Decisions decisions) {
        this.state = state;
        this.capabilities = state.capabilities();
        this.decisions = decisions;
    }

    /** Starts to validate a call, with its arguments that are sizes or counts. */
    protected final Validation validate(int... sizes) {
        Validation check = new Validation(capabilities, decisions);
        for (int size : sizes) {
            check.require(size >= 0, NEGATIVE_SIZE, INVALID_VALUE);
        }
        return check;
    }

    protected final <T> Outcomes store(Validation check, Variable<T> variable, T value) {
        return store(check, state.vectorOf(variable), variable, value);
    }

    protected final <T> Outcomes store(Validation check, StateVector vector, Variable<T> variable, T value) {
        return check.then(variable.rule(), () -> vector.set(variable, value));
    }

    /** The outcomes of a command whose only argument is one token. */
    protected final <T extends Token> Outcomes storeToken(Variable<T> variable, Class<T> type, int code, Rule rule) {
        Validation check = validate();
        return store(check, variable, check.token(type, code, rule));
    }

    protected final Outcomes read(StateVector vector, Variable<?> variable, NumberFormat format) {
        return report(variable.rule(), vector.read(variable), format, vector.isIndeterminate(variable));
    }

    /** The outcomes of a query that names a variable of some group. */
    protected final Outcomes read(
            Validation check, StateVector vector, QueryGroup group, int pname, NumberFormat format, Rule rule) {
        Optional<Variable<?>> variable = StateTable.find(List.of(group), pname);
        if (variable.isEmpty()) {
            return check.refuse(rule, INVALID_ENUM);
        }
        return check.needs(variable.get().extension()).then(() -> {
            Outcomes outcomes = read(vector, variable.get(), format);
            QueryValue reading = vector.read(variable.get());
            return reading.quantity() == Quantity.BOOLEAN && format == NumberFormat.FIXED
                    ? outcomes.or(Outcome.answer(Conversions.FIXED_FLAG, convert(reading, NumberFormat.INT)))
                    : outcomes;
        });
    }

    protected final Outcomes report(Rule rule, QueryValue reading, NumberFormat format) {
        return report(rule, reading, format, false);
    }

    protected final Numbers convert(QueryValue reading, NumberFormat format) {
        return new Conversions(format, capabilities).answer(reading);
    }

    private Outcomes report(Rule rule, QueryValue reading, NumberFormat format, boolean indeterminate) {
        if (indeterminate) {
            return Outcomes.answer(Conversions.INDETERMINATE, Constrained.anything(convert(reading, format)));
        }
        return new Conversions(format, capabilities).outcomes(rule, reading);
    }
}
