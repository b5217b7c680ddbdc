package glassay.judge;

import glassay.api.TokenNames;
import glassay.binding.ExceptionClause;
import glassay.engine.Reply;
import glassay.outcome.Answer;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Validation;
import glassay.script.Observation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what was allowed and what happened, in symbolic names. */
final class OutcomeText {
    private OutcomeText() {}

    /** The outcomes that are no fault. Running out of memory always is one, and goes without saying. */
    static String allowed(List<ExceptionClause> breaches, List<Outcome> outcomes, Reply observed) {
        Stream<String> exceptions =
                breaches.stream().map(breach -> breach.kind().type().getSimpleName());
        Stream<String> legal = outcomes.stream()
                .filter(outcome -> outcome.standing() != Legality.TOLERATED
                        && !outcome.rule().equals(Validation.MEMORY))
                .map(outcome -> outcome.error()
                        .map(error -> TokenNames.name(error.code()))
                        .orElseGet(() -> orSuccess(outcome.answer().describe(observed))));
        return Stream.concat(exceptions, legal).distinct().collect(Collectors.joining(" or "));
    }

    static String observed(Observation seen, Answer answer, Reply reply) {
        String errors = seen.errors().stream().map(TokenNames::name).collect(Collectors.joining(", then "));
        if (seen.thrown().isPresent()) {
            return seen.thrown().get() + (errors.isEmpty() ? "" : " and " + errors);
        }
        if (errors.isEmpty()) {
            return orSuccess(answer.show(reply));
        }
        String returned = Answer.NONE.show(reply);
        return errors + (returned.isEmpty() ? "" : " and " + returned);
    }

    static String orSuccess(String text) {
        return text.isEmpty() ? "no error" : text;
    }
}
