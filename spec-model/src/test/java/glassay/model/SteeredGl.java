package glassay.model;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.pixel.Reads;
import glassay.outcome.Answer;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.ReturnValue;
import glassay.outcome.Validation;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * An implementation whose every choice a test makes. An outcome is known by its error, by its preferred result, or as
 * "accepted", after its standing if that is not legal. Running out of memory, and the tolerance on
 * pictures, are left out.
 */
public final class SteeredGl implements Engine {
    public final Gles gl = Binding.over(this);

    private final Model model;
    private Function<Outcomes, Reply> policy = SteeredGl::takeFirst;

    public SteeredGl() {
        this(InspectedGl.capabilities(InspectedGl.USUAL));
    }

    public SteeredGl(DeviceCapabilities capabilities) {
        model = new Model(new ContextState(capabilities), Decisions.remembered());
    }

    /** What the model says of a call, which is not made. */
    public Outcomes outcomes(Runnable call) {
        List<Outcomes> seen = new ArrayList<>();
        policy = outcomes -> {
            seen.add(outcomes);
            return Reply.NONE;
        };
        call.run();
        policy = SteeredGl::takeFirst;
        assertThat(seen).hasSize(1);
        return seen.get(0);
    }

    /** The call has exactly these outcomes, the reference's first. */
    public void allows(Runnable call, String... expected) {
        assertThat(outcomes(call).allowed().stream()
                        .filter(outcome ->
                                !Set.of(Validation.MEMORY, Reads.BINDING_STEPS).contains(outcome.rule()))
                        .map(SteeredGl::label)
                        .distinct())
                .containsExactlyInAnyOrder(expected)
                .startsWith(expected[0]);
    }

    /** Makes the call with the named outcome. */
    public void takes(String label, Runnable call) {
        Outcome outcome = outcomes(call).allowed().stream()
                .filter(each -> label(each).equals(label))
                .findFirst()
                .orElseThrow();
        follow(outcome, outcome.answer().preferred());
    }

    /** How it stands with an implementation that replies so to a call; empty if that is a failure. */
    public Optional<Legality> standing(Runnable call, Reply reply) {
        return admitting(call, reply).map(Outcome::legality);
    }

    public boolean admits(Runnable query, int... words) {
        return standing(query, Reply.ofWords(words)).equals(Optional.of(Legality.LEGAL));
    }

    public boolean admitsFloats(Runnable query, double... values) {
        return admits(
                query,
                Arrays.stream(values)
                        .mapToInt(value -> Float.floatToIntBits((float) value))
                        .toArray());
    }

    /** Makes the query with this result. */
    public void replies(Runnable query, int... words) {
        follow(admitting(query, Reply.ofWords(words)).orElseThrow(), Reply.ofWords(words));
    }

    public Runnable getInteger(int pname) {
        return () -> gl.glGetIntegerv(pname, new int[16], 0);
    }

    public Runnable getFloat(int pname) {
        return () -> gl.glGetFloatv(pname, new float[16], 0);
    }

    @Override
    public Reply execute(Request request) {
        return policy.apply(model.outcomes(request));
    }

    @Override
    public ContextState clientState() {
        return model.state();
    }

    private Optional<Outcome> admitting(Runnable call, Reply reply) {
        return outcomes(call).allowed().stream()
                .filter(outcome -> outcome.error().isEmpty() && outcome.answer().admits(reply))
                .findFirst();
    }

    private static Reply takeFirst(Outcomes outcomes) {
        assertThat(outcomes.first().error()).as("the error of a preparing call").isEmpty();
        return follow(outcomes.first(), outcomes.first().answer().preferred());
    }

    private static Reply follow(Outcome outcome, Reply reply) {
        outcome.effect().run();
        outcome.answer().follow(reply);
        return reply;
    }

    private static String label(Outcome outcome) {
        String result =
                outcome.error().map(error -> TokenNames.name(error.code())).orElseGet(() -> result(outcome.answer()));
        String standing = outcome.legality() == Legality.LEGAL
                ? ""
                : outcome.legality().name().toLowerCase(Locale.ROOT) + " ";
        return standing + result.replaceAll("^GL_(FRAMEBUFFER_)?|_OES$", "");
    }

    private static String result(Answer answer) {
        if (answer instanceof ReturnValue returned) {
            return TokenNames.name(returned.value());
        }
        return answer instanceof Numbers ? TokenNames.name(answer.preferred().words()[0]) : "accepted";
    }
}
