package glassay.judge.program;

import glassay.binding.ExceptionClause;
import glassay.engine.Request;
import glassay.judge.ContextJudge;
import glassay.model.base.OtherExtensions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.state.ContextState;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Finds the calls of a program that must be refused, are undefined, or may be refused by another implementation. */
final class CallAudit {
    private final ContextState state;
    private final ProgramFaults faults;

    CallAudit(ContextState state, ProgramFaults faults) {
        this.state = state;
        this.faults = faults;
    }

    /** Says whether the call is legal on this implementation. */
    boolean audit(Call call, ContextJudge.Allowed allowed) {
        for (ExceptionClause clause : allowed.clauses()) {
            String exception = clause.kind().type().getSimpleName();
            switch (clause.rule().strength()) {
                case REQUIRE ->
                    add(
                            ProgramFault.Kind.ERROR,
                            clause.rule(),
                            call,
                            () -> "It must throw " + exception + ": " + clause.message() + ".");
                case UNDEFINED ->
                    add(
                            ProgramFault.Kind.UNDEFINED,
                            clause.rule(),
                            call,
                            () -> "Anything may happen: " + clause.message() + ".");
                default ->
                    add(
                            ProgramFault.Kind.DISPUTED,
                            clause.rule(),
                            call,
                            () -> "It may throw " + exception + ": " + clause.message() + ".");
            }
        }
        Outcomes outcomes = allowed.outcomes();
        return outcomes != null && audit(call, Objects.requireNonNull(allowed.request()), outcomes);
    }

    private boolean audit(Call call, Request request, Outcomes outcomes) {
        if (outcomes.unconstrained()) {
            add(ProgramFault.Kind.UNDEFINED, outcomes.first().rule(), call, () -> "Its result is undefined.");
            return false;
        }
        Outcome refusal = null;
        Outcome success = null;
        for (Outcome outcome : outcomes.allowed()) {
            if (outcome.error().isEmpty()) {
                success = success == null ? outcome : success;
            } else if (refusal == null && !outcome.rule().equals(Validation.MEMORY)) {
                refusal = outcome;
            }
        }
        if (refusal == null
                || (success == null
                        && OtherExtensions.allowing(state.capabilities(), request)
                                .isPresent())) {
            return success != null;
        }
        String error = refusal.error().orElseThrow().describe();
        if (success == null || success.legality() == Legality.TOLERATED) {
            add(ProgramFault.Kind.ERROR, refusal.rule(), call, () -> "It must give " + error + ", and do nothing.");
            return false;
        }
        add(
                ProgramFault.Kind.DISPUTED,
                refusal.rule(),
                call,
                () -> "An implementation may refuse it with " + error + ".");
        return true;
    }

    private void add(ProgramFault.Kind kind, Rule rule, Call call, Supplier<String> problem) {
        faults.add(kind, rule, List.of(call.name(), CallTokens.selectors(call)), call, problem);
    }
}
