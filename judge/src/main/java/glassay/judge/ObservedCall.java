package glassay.judge;

import glassay.api.ErrorCode;
import glassay.binding.ExceptionClause;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Constrained;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.script.Observation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One call and what it was seen to do, in the terms that the model uses and in the words of a finding. */
abstract sealed class ObservedCall permits ObservedGlCall, ObservedEglCall {
    final Call call;
    final Observation seen;

    /** Those of the exception contract that it meets on any reading. */
    final List<ExceptionClause> clauses;

    ObservedCall(Call call, Observation seen, List<ExceptionClause> clauses) {
        this.call = call;
        this.seen = seen;
        this.clauses = clauses;
    }

    /** What it may do if it reaches the engine. Ask before the model's state changes. */
    abstract Outcomes outcomes();

    /** The reply that it seems to have given. */
    abstract Reply reply();

    /** The first element that changed outside the room for an answer; with no answer, anywhere. */
    abstract Optional<String> strayWrite(Optional<Answer> answer);

    /** What it did, in the terms of an answer. */
    abstract String observed(Answer answer);

    /** What it did, where the model has no answer to compare it with. */
    abstract String observed();

    /** Whether an outcome is a want of resources, which is always legal and goes without saying. */
    abstract boolean isShortage(Outcome outcome);

    final Optional<ExceptionClause> clause(Strength strength) {
        for (ExceptionClause clause : clauses) {
            if (clause.is(strength)) {
                return Optional.of(clause);
            }
        }
        return Optional.empty();
    }

    /** Whether no clause demands an exception or leaves the call undefined. */
    final boolean reachesEngine() {
        return clause(Strength.REQUIRE).isEmpty() && clause(Strength.UNDEFINED).isEmpty();
    }

    final boolean mayThrowSeveral() {
        return clauses.stream().map(ExceptionClause::kind).distinct().count() > 1;
    }

    final String allowedExceptions() {
        return anyOf(clauses.stream().map(clause -> clause.kind().type().getSimpleName()));
    }

    /** The outcomes that are no fault. */
    final String allowed(Outcomes outcomes) {
        return anyOf(outcomes.allowed().stream()
                .filter(outcome -> outcome.legality() != Legality.TOLERATED && !isShortage(outcome))
                .map(outcome -> describe(outcome, reply())));
    }

    /** An outcome in words. A large answer describes only the part where a reply departs from it. */
    static String describe(Outcome outcome, Reply reply) {
        return outcome.error()
                .filter(unused -> !outcome.answer().equals(Constrained.UNKNOWN))
                .map(ErrorCode::describe)
                .orElseGet(() -> orSuccess(outcome.answer().describe(reply)));
    }

    static String orSuccess(String text) {
        return text.isEmpty() ? "no error" : text;
    }

    private static String anyOf(Stream<String> choices) {
        return choices.distinct().collect(Collectors.joining(" or "));
    }
}
