package glassay.judge.blame;

import glassay.api.Command;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Leaves out each call of a reduced script in turn, which shows those that do nothing and those that do too much. */
final class Omissions {
    private final Implementation implementation;
    private final Script script;
    private final Finding finding;
    private final List<Observation> seen;
    private final Predicate<Execution> isCured;
    private final int last;
    private final int lastWrite;

    /** What came of leaving out each step, if the script then ran to its end. */
    private final Map<Integer, Execution> omitted = new HashMap<>();

    Omissions(
            Implementation implementation,
            Script script,
            Finding finding,
            List<Observation> seen,
            Predicate<Execution> isCured) {
        this.implementation = implementation;
        this.script = script;
        this.finding = finding;
        this.seen = seen;
        this.isCured = isCured;
        this.last = script.calls().size() - 1;
        this.lastWrite = IntStream.range(0, last).filter(this::writes).max().orElse(-1);
    }

    Suspect likeliest() {
        List<Suspect> suspects = IntStream.range(0, last)
                .mapToObj(this::without)
                .flatMap(Optional::stream)
                .toList();
        Optional<Suspect> likeliest = finding.symptom() == Symptom.PICTURE
                ? ofPicture(suspects)
                : suspects.stream()
                        .filter(suspect -> suspect.evidence() != Evidence.NEEDED)
                        .max(suspicion());
        return likeliest.orElse(new Suspect(last, Evidence.NEEDED));
    }

    private Optional<Suspect> ofPicture(List<Suspect> all) {
        // If the last draw leaves nothing, all that it would have shown seems to be ignored too.
        boolean drawsNothing = all.contains(new Suspect(lastWrite, Evidence.IGNORED));
        List<Suspect> suspects = all.stream()
                .filter(suspect -> !drawsNothing
                        || suspect.evidence() != Evidence.IGNORED
                        || suspect.step() == lastWrite
                        || undoes(suspect))
                .toList();
        return suspects.stream()
                .filter(suspect -> suspect.evidence() == Evidence.SIDE_EFFECT
                        && suspect.step() < lastWrite
                        && call(suspect).isGl(Command::draws))
                .reduce((earlier, later) -> later)
                .flatMap(draw -> suspects.stream()
                        .filter(suspect -> suspect.step() > draw.step() && suspect.step() <= lastWrite)
                        .max(Comparator.comparing((Suspect suspect) -> suspect.evidence() == Evidence.IGNORED)
                                .thenComparing(suspicion())))
                .map(between -> new Suspect(between.step(), Evidence.AFTER_DRAW))
                .or(() -> suspects.stream().max(suspicion()));
    }

    /** A rare feature outweighs what the omissions show, which a loose envelope can make up. Among common ones they decide. */
    private Comparator<Suspect> suspicion() {
        Predicate<Call> special = call -> !PictureTopics.isCommon(call);
        return Comparator.comparing((Suspect suspect) -> special.test(call(suspect))
                        && PictureTopics.ruleOf(call(suspect)).equals(Optional.of(finding.rule())))
                .thenComparing(suspect -> !isIncidental(suspect))
                .thenComparing(suspect -> special.test(call(suspect)) ? PictureTopics.place(call(suspect)) : -1)
                .thenComparing(this::isRepeated)
                .thenComparing(Suspect::evidence, Comparator.reverseOrder())
                .thenComparing(this::call, PictureTopics.SUSPICION)
                .thenComparing(Suspect::step);
    }

    /**
     * Whether a call only brings the fault to the worst pixel. Without it the picture is wrong elsewhere, or is right
     * merely because the last draw misses it.
     */
    private boolean isIncidental(Suspect suspect) {
        Execution without = omitted.get(suspect.step());
        if (finding.symptom() != Symptom.PICTURE || suspect.evidence() != Evidence.NEEDED) {
            return false;
        } else if (without == null) {
            // It cannot be left out alone, so it must not come before the calls that use its names.
            return call(suspect).isGl(Command::generatesNames);
        }
        return without.judgement().status().isFailure()
                || (suspect.step() != lastWrite && isCured.test(without) && lacksTheLastDraw(without));
    }

    /** Without a clear the two pictures may be alike by chance. */
    private boolean lacksTheLastDraw(Execution execution) {
        Execution withoutDraw = omitted.get(lastWrite);
        return withoutDraw != null
                && ScriptEdits.clearsColor(script)
                && execution
                        .observations()
                        .get(last - 1)
                        .equals(withoutDraw.observations().get(last - 1));
    }

    /** Empty if the script fails without the call too, as it does without a clear that was kept for the reader. */
    private Optional<Suspect> without(int step) {
        List<Integer> kept = ScriptEdits.remainingSteps(script, each -> each == step);
        Optional<Execution> ran = Optional.of(kept)
                .filter(others -> others.size() == last)
                .map(others -> implementation.run(ScriptEdits.keeping(script, others)))
                .filter(execution -> execution.observations().size() == last);
        if (ran.isEmpty()) {
            return Optional.of(new Suspect(step, Evidence.NEEDED));
        }
        List<Observation> observations = new ArrayList<>(ran.get().observations());
        observations.add(step, seen.get(step));
        boolean isSame = observations.get(last).equals(seen.get(last));
        boolean cures = isCured.test(ran.get());
        if (isSame && ran.get().judgement().status().isFailure()) {
            return Optional.empty();
        } else if (isSame && mayBeIgnored(script.calls().get(step)) && (cures || writes(step))) {
            // Without its only clear a picture is undefined, and so cannot be right.
            return Optional.of(new Suspect(step, Evidence.IGNORED));
        }
        omitted.put(step, ran.get());
        boolean isInert = !isSame
                && cures
                && implementation
                                .judge(implementation.gl(script), script, observations)
                                .status()
                        == Status.PASS;
        return Optional.of(new Suspect(step, isInert ? Evidence.SIDE_EFFECT : Evidence.NEEDED));
    }

    /** A wrong answer about an object is often the right one about none, and the audit has seen that bindings work. */
    private boolean mayBeIgnored(Call call) {
        return finding.symptom() == Symptom.PICTURE
                || script.calls().get(last).name().startsWith("glIs")
                || !(call.isEgl() || call.name().startsWith("glBind"));
    }

    /** A script that is reduced sets a thing twice only if the first time matters. */
    private boolean isRepeated(Suspect suspect) {
        Call call = call(suspect);
        return call.is(
                        Command.TEX_IMAGE,
                        Command.VERTEX_POINTER,
                        Command.TEX_COORD_POINTER,
                        Command.VIEWPORT,
                        Command.SCISSOR)
                && script.calls().stream()
                                .filter(other -> other.command().equals(call.command()))
                                .count()
                        > 1;
    }

    private boolean writes(int step) {
        Call call = script.calls().get(step);
        return call.isGl(Command::paints);
    }

    /** Whether a call takes back what an earlier one did. */
    private boolean undoes(Suspect suspect) {
        Call call = call(suspect);
        return call.is(Command.DISABLE, Command.DISABLE_CLIENT_STATE, Command.POP_MATRIX)
                || call.name().startsWith("glDelete");
    }

    private Call call(Suspect suspect) {
        return script.calls().get(suspect.step());
    }
}
