package glassay.judge;

import glassay.api.Command;
import glassay.api.Signature;
import glassay.binding.ExceptionClause;
import glassay.engine.Request;
import glassay.judge.finding.Finding;
import glassay.judge.picture.KnownImages;
import glassay.judge.picture.UncertainPixelTracker;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.script.BufferVariables;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.ContextState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Judges one context of a real program call by call, in memory that does not grow with their number. It never stops: it says
 * where the model has lost the implementation's state, and leaves the consequences to its caller. Errors must be polled.
 */
public final class ContextJudge {
    private final GlJudge judge;
    private final JudgeLog log = new JudgeLog(Script.Errors.POLLED, null);

    /** Those of the current call, if it reads any. */
    private Optional<Readout> pixels = Optional.empty();

    /**
     * What the specification says of a call.
     *
     * @param request with its {@code outcomes}; null if the call must not reach the engine
     */
    public record Allowed(
            List<ExceptionClause> clauses,
            @Nullable Request request,
            @Nullable Outcomes outcomes) {}

    /**
     * What came of a call.
     *
     * @param lost whether what the call may have changed is unknown from here on
     * @param note why, unless a finding tells
     * @param pixels those that it read
     */
    public record Ruling(List<Finding> faults, boolean lost, String note, Optional<Readout> pixels) {
        static final Ruling RIGHT = new Ruling(List.of(), false, "", Optional.empty());
    }

    /** The contexts of a program have the names, the variables and the images in common. */
    public ContextJudge(ContextState state, Map<String, Integer> names, BufferVariables variables, KnownImages images) {
        judge = new GlJudge(state, names, images, List.of());
        log.variables = variables;
        log.keepsPointers = false;
    }

    /** {@code beforeEffect} is told of the call if the model has it, while the state is still the one before it. */
    public Ruling judge(int step, Call call, Observation seen, Consumer<Allowed> beforeEffect) {
        log.moveTo(step, call, false);
        log.variables.update(call);
        log.beforeEffect = observed -> beforeEffect.accept(prepare(observed));
        judge.judge(log, seen);
        Ruling ruling = log.findings.isEmpty() && !log.stopped && !log.hasJudgedPicture
                ? Ruling.RIGHT
                : new Ruling(
                        log.findings.stream()
                                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                                .map(finding ->
                                        finding.diagnosedBy(seen.thrown().flatMap(Observation.Thrown::diagnostic)))
                                .toList(),
                        log.stopped,
                        log.note,
                        log.hasJudgedPicture ? pixels : Optional.empty());
        log.findings.clear();
        log.stopped = false;
        log.note = "";
        pixels = Optional.empty();
        return ruling;
    }

    private Allowed prepare(ObservedGlCall call) {
        if (!call.reachesEngine()) {
            return new Allowed(call.clauses, null, null);
        } else if (call.seen.succeeded() && call.command() == Command.READ_PIXELS) {
            // Every pixel's limits are wanted, and finding them at once spares the judge a pass for some of them.
            pixels = call.outcomes()
                    .success()
                    .map(Outcome::answer)
                    .filter(Picture.class::isInstance)
                    .map(picture -> ((Picture) picture).compare(call.reply()));
        }
        return new Allowed(call.clauses, call.request(), call.outcomes());
    }

    /** Says that something else than its own calls may have changed what a query gives. */
    public void forgetAnswers() {
        judge.forgetAnswers();
    }

    public UncertainPixelTracker uncertain() {
        return judge.uncertain();
    }

    /** The rules that its calls have put to the test. */
    public Map<Signature, Set<Rule>> exercised() {
        return log.judgement().exercised();
    }
}
