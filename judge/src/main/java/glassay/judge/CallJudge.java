package glassay.judge;

import glassay.api.Flavour;
import glassay.binding.Contract;
import glassay.binding.ExceptionClause;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Observation;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * How every call is judged, be it the GL's or EGL's: first by the exception contract, and then by the allowed outcome that it
 * matches, which the model takes too. The two subclasses say what follows from each result in their API.
 */
abstract sealed class CallJudge<C extends ObservedCall> permits GlJudge, EglJudge {
    /**
     * The rules that hold for every call of an API.
     *
     * @param refusedWrites what a call breaks if it is refused and still writes
     * @param strayWrites what one breaks if it writes more than its results
     */
    record ApiRules(String name, Rule noException, Rule exceptionAlone, Rule refusedWrites, Rule strayWrites) {}

    private final ApiRules api;

    CallJudge(ApiRules api) {
        this.api = api;
    }

    /** Judges the log's current call. */
    abstract void judge(JudgeLog log, Observation seen);

    /** The call threw what one of its clauses names. */
    abstract void judgeException(JudgeLog log, C call, ExceptionClause met);

    /** The call threw what none of its clauses names. */
    abstract void judgeWrongException(JudgeLog log, C call);

    /** Notes why a call that reached the engine gets no verdict, and says whether that is so. */
    abstract boolean leavesModel(JudgeLog log, C call, Outcomes outcomes);

    /** The outcomes that the call may have taken. */
    abstract List<Outcome> matches(JudgeLog log, C call, Outcomes outcomes);

    /** The call took none of its outcomes. */
    abstract void mismatch(JudgeLog log, C call, Outcomes outcomes);

    /** Makes the model take the first of the matches. */
    abstract void follow(JudgeLog log, C call, Outcomes outcomes, List<Outcome> matches);

    /** The call did not throw although it had to. */
    abstract void judgeMissingException(JudgeLog log, C call, ExceptionClause required);

    /** The call reached the engine, although a clause lets it throw. */
    void judgeUnusedClause(JudgeLog log, C call, ExceptionClause clause) {}

    /** Ends the script if the implementation lacks the call's method, which is a failure if it promised that method. */
    final boolean lacksMethod(JudgeLog log, Observation seen, BooleanSupplier promised) {
        if (!seen.threw(NoSuchMethodException.class)) {
            return false;
        }
        if (promised.getAsBoolean() && Flavour.MIXED.owes("." + log.call().signature())) {
            log.fail(Declarations.METHODS, "the method", "no such method");
        }
        log.stop(
                Status.UNSUPPORTED,
                "the implementation's " + api.name + " has no " + log.call().signature());
        return true;
    }

    final void judgeCall(JudgeLog log, C call) {
        List<ExceptionClause> clauses = call.clauses;
        log.describe(() -> CallReport.of(call));
        log.exercise(Judge.SURVIVES);
        // A clause counts as tested only by a call that meets no other.
        if (clauses.size() <= 1) {
            log.exercise(clauses.isEmpty() ? api.noException : clauses.get(0).rule());
        } else if (call.mayThrowSeveral()) {
            log.exercise(Contract.SEVERAL_EXCEPTIONS);
        }
        Optional<ExceptionClause> required = call.clause(Strength.REQUIRE);
        log.symptom = Symptom.of(clauses.isEmpty(), !call.seen.succeeded());
        if (call.seen.thrown().isPresent()) {
            clauses.stream()
                    .filter(clause -> call.seen.threw(clause.kind().type()) || clause.is(Strength.UNDEFINED))
                    .findFirst()
                    .ifPresentOrElse(
                            met -> {
                                log.exercise(api.exceptionAlone);
                                judgeException(log, call, met);
                            },
                            () -> judgeWrongException(log, call));
        } else if (required.isPresent()) {
            judgeMissingException(log, call, required.get());
        } else if (call.clause(Strength.UNDEFINED).isPresent()) {
            log.undefined(clauses.get(0).rule());
        } else {
            clauses.forEach(clause -> judgeUnusedClause(log, call, clause));
            judgeOutcome(log, call);
        }
    }

    private void judgeOutcome(JudgeLog log, C call) {
        Outcomes outcomes = call.outcomes();
        outcomes.allowed().forEach(outcome -> log.exercise(outcome.rule()));
        outcomes.alsoTested().forEach(log::exercise);
        log.symptom = Symptom.of(
                outcomes.success()
                        .filter(outcome -> outcome.legality() != Legality.TOLERATED)
                        .isPresent(),
                !call.seen.succeeded());
        if (leavesModel(log, call, outcomes)) {
            return;
        }
        List<Outcome> matches = matches(log, call, outcomes);
        if (matches.isEmpty()) {
            mismatch(log, call, outcomes);
            return;
        }
        Outcome taken = matches.get(0);
        judgeTaken(log, call, outcomes, taken);
        boolean refused = taken.error().isPresent();
        Rule writes = refused ? api.refusedWrites : api.strayWrites;
        log.exercise(writes);
        call.strayWrite(refused ? Optional.empty() : Optional.of(taken.answer()))
                .ifPresent(write -> log.fail(writes, refused ? "nothing written" : "only the results written", write));
        follow(log, call, outcomes, matches);
    }

    /** Notes an outcome that is only tolerated, or one of several that are legal. */
    void judgeTaken(JudgeLog log, C call, Outcomes outcomes, Outcome taken) {
        boolean tolerated = taken.legality() == Legality.TOLERATED;
        if (tolerated || taken.rule().strength() == Strength.ALLOW) {
            log.add(
                    tolerated ? Finding.Kind.WARNING : Finding.Kind.CHOICE,
                    taken.rule(),
                    call.allowed(outcomes),
                    call.observed(taken.answer()));
        }
    }
}
