package glassay.judge;

import glassay.api.Command;
import glassay.api.EglNames;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import glassay.binding.ExceptionClause;
import glassay.engine.Reply;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.outcome.Answer;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.text.ScriptText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One call as the judge saw it, whether or not it found fault.
 *
 * @param options everything that the call might have done, given the state that the earlier calls left
 * @param pixels those that it read, if it read any
 * @param withheld why it cannot be said to be right, even if no fault was found
 */
public record CallReport(List<Option> options, String observed, Optional<Readout> pixels, Optional<String> withheld) {
    /** Up to this many pixels are given one by one. */
    private static final int MOST_PIXELS = 4;
    /** How many written elements are shown where the model has no words for them. */
    private static final int MOST_ELEMENTS = 16;

    private static final String ANYTHING = "anything";

    /**
     * One thing that a call may do, and the rule that says so.
     *
     * @param isAnything whether the call's own behaviour is undefined, and not only the state after it
     */
    public record Option(String outcome, Legality legality, Rule rule, boolean isAnything) {
        Option(String outcome, Legality legality, Rule rule) {
            this(outcome, legality, rule, false);
        }

        static Option anything(Rule rule) {
            return new Option(ANYTHING, Legality.UNDEFINED, rule, true);
        }
    }

    CallReport(List<Option> options, String observed, Optional<Readout> pixels) {
        this(options, observed, pixels, Optional.empty());
    }

    /** A call whose behaviour a rule leaves undefined. */
    static CallReport undefined(Rule rule, String observed) {
        return new CallReport(List.of(Option.anything(rule)), observed, Optional.empty());
    }

    CallReport withholding(String reason) {
        return new CallReport(options, observed, pixels, Optional.of(reason));
    }

    static CallReport of(ObservedCall call) {
        List<Option> options =
                call.clauses.stream().map(CallReport::exception).collect(Collectors.toCollection(ArrayList::new));
        if (!call.reachesEngine()) {
            return new CallReport(options, call.observed(), Optional.empty());
        }
        Outcomes engine = call.outcomes();
        if (engine.unconstrained()) {
            options.add(Option.anything(engine.first().rule()));
            return new CallReport(options, call.observed(), Optional.empty());
        }
        boolean tolerated = call.clause(Strength.TOLERATE).isPresent();
        for (Outcome outcome : engine.allowed()) {
            options.add(new Option(
                    allowed(outcome, call.reply()),
                    tolerated ? Legality.TOLERATED : outcome.legality(),
                    outcome.rule()));
        }
        Optional<Answer> answer =
                engine.success().filter(unused -> call.seen.succeeded()).map(Outcome::answer);
        Optional<Readout> pixels =
                answer.filter(Picture.class::isInstance).map(picture -> ((Picture) picture).compare(call.reply()));
        String observed = pixels.flatMap(few -> each(few, few::seen))
                .or(() -> answer.map(call::observed))
                .orElseGet(call::observed);
        return new CallReport(options.stream().distinct().toList(), observed, pixels);
    }

    static CallReport only(String outcome, Legality legality, Rule rule, String observed) {
        return new CallReport(List.of(new Option(outcome, legality, rule)), observed, Optional.empty());
    }

    private static Option exception(ExceptionClause clause) {
        return clause.is(Strength.UNDEFINED)
                ? new Option(ANYTHING + ": " + clause.message(), Legality.UNDEFINED, clause.rule())
                : new Option(
                        clause.kind().type().getSimpleName() + ": " + clause.message(), Legality.LEGAL, clause.rule());
    }

    private static String allowed(Outcome outcome, Reply reply) {
        if (!(outcome.answer() instanceof Picture picture)) {
            // Against no reply, every number is given with its whole range.
            return ObservedCall.describe(outcome, Reply.NONE);
        }
        Readout pixels = picture.compare(reply);
        return outcome.legality() == Legality.TOLERATED
                ? "pixels up to " + pixels.tolerance() + " of 255 beyond their limits"
                : each(pixels, pixels::allowed).orElse("pixels within their limits");
    }

    private static Optional<String> each(Readout pixels, IntFunction<String> pixel) {
        int count = pixels.observed().length;
        return count == 0 || count > MOST_PIXELS
                ? Optional.empty()
                : Optional.of(IntStream.range(0, count).mapToObj(pixel).collect(Collectors.joining(", ")));
    }

    /** What a call did, where the model has no answer to compare it with. */
    public static String unjudged(Call call, Observation seen) {
        boolean egl = call.isEgl();
        IntFunction<String> naming = egl ? EglNames::name : TokenNames::name;
        List<String> parts = new ArrayList<>();
        seen.thrown().ifPresent(thrown -> parts.add(thrown.toString()));
        seen.errors().forEach(error -> parts.add(naming.apply(error)));
        Class<?> type = call.returnType();
        if (seen.thrown().isEmpty() && type == boolean.class) {
            parts.add(Boolean.toString(seen.value() != 0));
        } else if (seen.thrown().isEmpty() && type == int.class) {
            parts.add(
                    egl
                            ? naming.apply(seen.value())
                            : TokenNames.name(EntryPoint.of(call.signature()).command(), seen.value()));
        } else if (seen.thrown().isEmpty() && type == String.class) {
            parts.add(seen.text().map(text -> '"' + text + '"').orElse("null"));
        } else if (seen.thrown().isEmpty() && type != void.class) {
            parts.add((seen.value() > 0 ? "an " : "no ") + type.getSimpleName());
        }
        call.memories().forEach((position, before) -> {
            MemoryState after = seen.memories().get(position);
            if (after != null
                    && before.names().isEmpty()
                    && !Arrays.equals(after.content(), before.state().content())) {
                IntFunction<String> number = call.is(Command.READ_PIXELS) && before.type() == ElementType.BYTE
                        ? channel -> Integer.toString(Byte.toUnsignedInt((byte) channel))
                        : ScriptText.numbers(call, position);
                parts.add(IntStream.range(0, Math.min(before.length(), MOST_ELEMENTS))
                        .mapToObj(i -> number.apply(after.word(before.type(), i)))
                        .collect(Collectors.joining(", ", "{", before.length() > MOST_ELEMENTS ? ", ...}" : "}")));
            }
        });
        return ObservedCall.orSuccess(String.join(" and ", parts));
    }
}
