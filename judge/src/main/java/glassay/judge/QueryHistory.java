package glassay.judge;

import static glassay.rule.Document.ES;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.rule.Rule;
import glassay.script.Call;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What queries have answered since the state last changed. The model allows a range of answers, but an implementation
 * must keep to its own: after a refused call, and whichever form of one number format sets or reads a value.
 */
final class QueryHistory {
    static final Rule SAME_ANSWER = Rule.required(
            "query.same-answer",
            "The same state gives the same answer, whichever scalar, array or buffer form of one number format sets or reads it.",
            ES.section("2.3 and A.1")
                    .inferred(
                            "The forms differ only in how arguments are supplied, and a command is repeatable on the same state."));

    private final Map<Question, EarlierAnswer> answers = new HashMap<>();
    private final Deque<Refusal> refusals = new ArrayDeque<>();

    /** The last call that was accepted, if repeating it would change nothing. */
    private @Nullable Request last;

    /** A call that was refused, and the rule that it breaks if it changed anything. */
    record Refusal(int step, Call call, Rule rule) {}

    /** A right answer, with the refusal that takes the blame if it changes: the last, if all since were of one method. */
    record EarlierAnswer(int step, Reply answer, Optional<Refusal> since) {}

    private record Setting(Command command, List<Integer> tokens, NumberFormat format, List<Integer> values) {}

    private record Question(Optional<Setting> after, Command command, NumberFormat format, List<Integer> tokens) {}

    void refused(int step, Call call, Rule rule) {
        refusals.push(new Refusal(step, call, rule));
    }

    /** Notes a call that may have changed state. Answers stay good across calls that overwrite one and the same value. */
    void changed(Request request) {
        if (!answers.isEmpty()
                && !(last != null
                        && overwrites(request)
                        && last.command() == request.command()
                        && tokens(last).equals(tokens(request)))) {
            forget();
        }
        last = overwrites(request) ? request : null;
        refusals.clear();
    }

    void forget() {
        answers.clear();
        last = null;
    }

    Optional<EarlierAnswer> of(Request query) {
        return question(query)
                .map(answers::get)
                .map(earlier -> new EarlierAnswer(earlier.step, earlier.answer, refusalAfter(earlier.step)));
    }

    private Optional<Refusal> refusalAfter(int step) {
        List<Refusal> since =
                refusals.stream().takeWhile(refusal -> refusal.step > step).toList();
        return since.stream()
                .findFirst()
                .filter(last ->
                        since.stream().allMatch(other -> other.call.name().equals(last.call.name())));
    }

    /** Notes a legal answer, and gives the earlier one that it contradicts. */
    Optional<EarlierAnswer> answered(int step, Request query, Reply answer) {
        Optional<EarlierAnswer> earlier = of(query);
        question(query).ifPresent(question -> answers.put(question, new EarlierAnswer(step, answer, Optional.empty())));
        return earlier.filter(previous ->
                previous.answer.value() != answer.value() || !Arrays.equals(previous.answer.words(), answer.words()));
    }

    /** Reading an error flag clears it, and pixels may be undefined. */
    private Optional<Question> question(Request query) {
        Command command = query.command();
        return !command.isQuery() || command == Command.GET_ERROR || command == Command.READ_PIXELS
                ? Optional.empty()
                : Optional.of(new Question(
                        Optional.ofNullable(last).map(QueryHistory::setting), command, query.format(), tokens(query)));
    }

    private static boolean overwrites(Request request) {
        List<Parameter> parameters = request.command().parameters();
        return request.command() == Command.CLIP_PLANE
                || (!parameters.isEmpty()
                        && parameters.get(parameters.size() - 1).count() == Parameter.BY_PNAME);
    }

    private static Setting setting(Request request) {
        Values values = request.values(request.command().parameters().size() - 1);
        return new Setting(
                request.command(),
                tokens(request),
                request.format(),
                Arrays.stream(values.words()).boxed().toList());
    }

    private static List<Integer> tokens(Request request) {
        List<Integer> tokens = new ArrayList<>(3);
        List<Parameter> parameters = request.command().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).role() == Parameter.Role.TOKEN
                    || parameters.get(i).role() == Parameter.Role.OBJECT_NAME) {
                tokens.add(request.integer(i));
            }
        }
        return tokens;
    }
}
