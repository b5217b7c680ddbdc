package glassay.explain;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.Model;
import glassay.outcome.Answer;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.ReturnValue;
import glassay.outcome.Validation;
import glassay.state.ContextState;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An engine that tells, before each call, which constants the model takes, refuses and gives, and by which rules. */
final class WatchedEngine implements Engine {

    private final Engine engine;
    private final Model model;
    private final Consumer<Use> watcher;

    WatchedEngine(Engine engine, Consumer<Use> watcher) {
        this.engine = engine;
        this.model = new Model(engine.clientState(), Decisions.forgotten());
        this.watcher = watcher;
    }

    @Override
    public Reply execute(Request request) {
        // The error flags are the engine's own, and no part of the state that this model shares with it.
        if (request.command() != Command.GET_ERROR) {
            watch(request, model.outcomes(request).allowed());
        }
        return engine.execute(request);
    }

    @Override
    public ContextState clientState() {
        return engine.clientState();
    }

    private void watch(Request request, List<Outcome> outcomes) {
        String method = request.entry().name();
        boolean mayPass = outcomes.stream()
                .anyMatch(outcome -> outcome.error().isEmpty() && outcome.legality() == Legality.LEGAL);
        List<String> arguments = arguments(request).toList();
        for (Outcome outcome : outcomes) {
            BiConsumer<Use.Kind, String> tell = (kind, constant) -> {
                if (constant.startsWith("GL_")) {
                    watcher.accept(new Use(kind, method, outcome.rule().id(), constant));
                }
            };
            outcome.error().ifPresent(error -> tell.accept(Use.Kind.RAISES, TokenNames.name(error.code())));
            results(outcome.answer()).forEach(code -> tell.accept(Use.Kind.RETURNS, TokenNames.name(code)));
            if (!outcome.rule().equals(Validation.MEMORY)) {
                arguments.forEach(name -> tell.accept(mayPass ? Use.Kind.TAKES : Use.Kind.REFUSES, name));
            }
        }
    }

    private static Stream<String> arguments(Request request) {
        if (request.command() == Command.CLEAR) {
            return TokenNames.CLEAR_BITS.stream()
                    .filter(bit -> (request.integer(0) & TokenNames.code(bit).orElseThrow()) != 0);
        }
        // A fixed-point number may look like a token, as 0.25 does like GL_LIGHT0. The other forms take the same
        // tokens.
        return request.format() == NumberFormat.FIXED
                ? Stream.empty()
                : request.tokens().stream().map(code -> TokenNames.name(request.command(), code));
    }

    private static IntStream results(Answer answer) {
        if (answer instanceof Numbers numbers && numbers.tokens()) {
            return numbers.elements().stream().mapToInt(element -> (int) element.preferred());
        }
        return answer instanceof ReturnValue returned ? IntStream.of(returned.value()) : IntStream.empty();
    }
}
