package glassay.judge.program;

import glassay.binding.ExceptionClause;
import glassay.engine.Request;
import glassay.judge.ContextJudge;
import glassay.model.base.OtherExtensions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.TokenRules;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.state.ContextState;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds whether one call of a program must be refused, is undefined, or may be refused by another implementation. It hands a legal
 * one on to the other audits.
 */
final class CallAudit {
    private final ProgramState program;
    private final ContextState state;
    private final Call call;
    private final boolean isKnown;
    private @Nullable Request request;
    private boolean isLegal;

    /** Nothing is held against a call unless the model knows all that decides what it does. */
    CallAudit(ProgramState program, ContextState state, Call call, boolean isKnown) {
        this.program = program;
        this.state = state;
        this.call = call;
        this.isKnown = isKnown;
    }

    /** Null unless the call was to reach the engine. */
    @Nullable
    Request request() {
        return request;
    }

    /** Whether it was found to be legal on this implementation. */
    boolean isLegal() {
        return isLegal;
    }

    /** Before the call takes effect. */
    void audit(ContextJudge.Allowed allowed) {
        request = allowed.request();
        Outcomes outcomes = allowed.outcomes();
        if (!isKnown) {
            return;
        }
        auditClauses(allowed.clauses());
        if (request == null || outcomes == null) {
            return;
        }
        isLegal = auditOutcomes(request, outcomes);
        if (isLegal) {
            program.portability.audit(state, call, request, outcomes);
            program.draws.audit(state, call, request);
        } else {
            OtherExtensions.allowing(state.capabilities(), request)
                    .ifPresent(extension -> program.portability.use(extension, TokenRules.ABSENT, call));
        }
    }

    private void auditClauses(List<ExceptionClause> clauses) {
        for (ExceptionClause clause : clauses) {
            String exception = clause.kind().type().getSimpleName();
            switch (clause.rule().strength()) {
                case REQUIRE ->
                    add(
                            ProgramFault.Kind.ERROR,
                            clause.rule(),
                            () -> "It must throw " + exception + ": " + clause.message() + ".");
                case UNDEFINED ->
                    add(
                            ProgramFault.Kind.UNDEFINED,
                            clause.rule(),
                            () -> "Anything may happen: " + clause.message() + ".");
                default ->
                    add(
                            ProgramFault.Kind.DISPUTED,
                            clause.rule(),
                            () -> "It may throw " + exception + ": " + clause.message() + ".");
            }
        }
    }

    /** Says whether the call is legal. */
    private boolean auditOutcomes(Request made, Outcomes outcomes) {
        if (outcomes.unconstrained()) {
            add(ProgramFault.Kind.UNDEFINED, outcomes.first().rule(), () -> "Its result is undefined.");
            return false;
        }
        Outcome success = outcomes.success().orElse(null);
        Outcome refusal = firstRefusal(outcomes);
        if (refusal == null
                || (success == null
                        && OtherExtensions.allowing(state.capabilities(), made).isPresent())) {
            return success != null;
        }
        String error = refusal.error().orElseThrow().describe();
        if (success == null || success.legality() == Legality.TOLERATED) {
            add(ProgramFault.Kind.ERROR, refusal.rule(), () -> "It must give " + error + ", and do nothing.");
            return false;
        }
        add(ProgramFault.Kind.DISPUTED, refusal.rule(), () -> "An implementation may refuse it with " + error + ".");
        return true;
    }

    /** Any command that allocates may run out of memory, which is no fault of the program. */
    private static @Nullable Outcome firstRefusal(Outcomes outcomes) {
        for (Outcome outcome : outcomes.allowed()) {
            if (outcome.error().isPresent() && !outcome.rule().equals(Validation.MEMORY)) {
                return outcome;
            }
        }
        return null;
    }

    private void add(ProgramFault.Kind kind, Rule rule, Supplier<String> problem) {
        program.faults.add(kind, rule, List.of(call.name(), CallTokens.selectors(call)), call, problem);
    }
}
