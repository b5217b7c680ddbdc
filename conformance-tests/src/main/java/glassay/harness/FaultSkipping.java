package glassay.harness;

import glassay.api.Signature;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.reduction.ScriptEdits;
import glassay.judge.restoration.UnrestoredState;
import glassay.rule.Rule;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Runs a long script to its end. The judge stops where it can no longer know the implementation's state, so one known
 * fault would hide all that follows. That call is then taken out, and the script run again.
 */
public final class FaultSkipping {
    private static final int MOST_ROUNDS = 16;

    private final Capabilities implementation;
    private final Script whole;
    private final BitSet dropped = new BitSet();
    private final Set<String> causes = new HashSet<>();
    private final Set<String> lostIn = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Finding, Execution.Origin> origins = new HashMap<>();
    private final Map<Signature, Set<Rule>> exercised = new HashMap<>();
    private final List<Execution> deaths = new ArrayList<>();

    private FaultSkipping(Capabilities implementation, Script whole) {
        this.implementation = implementation;
        this.whole = whole;
    }

    public static Procedure of(Capabilities implementation, Script script) {
        FaultSkipping skipping = new FaultSkipping(implementation, script);
        return skipping.rounds(1, Script.Errors.POLLED, false).map(skipping::conclude);
    }

    /**
     * Runs it with errors polled, and then what the implementation got right with errors held. A fault that shows at once
     * is thus blamed on its own call, and not on a later {@code glGetError}.
     */
    public static Procedure withErrorsHeld(Capabilities implementation, Script script) {
        FaultSkipping skipping = new FaultSkipping(implementation, script);
        return skipping.rounds(1, Script.Errors.POLLED, true)
                .then(polled ->
                        wasJudgedWhole(polled) && !polled.judgement().status().isFailure()
                                ? skipping.rounds(1, Script.Errors.HELD, false)
                                : Procedure.done(polled))
                .map(skipping::conclude);
    }

    private Procedure rounds(int round, Script.Errors errors, boolean untilClean) {
        List<Integer> places = ScriptEdits.remainingSteps(whole, dropped::get);
        BiFunction<List<Integer>, Execution, Procedure> next =
                (ran, result) -> dropFaults(script(ran, errors), ran, result, untilClean) && round < MOST_ROUNDS
                        ? rounds(round + 1, errors, untilClean)
                        : Procedure.done(result);
        Procedure all = Procedure.of(script(places, errors), Procedure.Mode.SEQUENCE)
                .then(result -> next.apply(places, result));
        if (round == 1 || round == MOST_ROUNDS || errors == Script.Errors.HELD || !implementation.needsRestoring()) {
            return all;
        }
        List<Integer> part = fitForRestoredContext(places);
        return part.equals(places)
                ? all
                : Procedure.of(script(part, errors), Procedure.Mode.SEQUENCE)
                        .then(result -> result.judgement().lostAt().orElse(part.size()) < part.size()
                                ? next.apply(part, result)
                                : all);
    }

    private Script script(List<Integer> places, Script.Errors errors) {
        return new Script(
                whole.surface(), errors, ScriptEdits.keeping(whole, places).calls());
    }

    /** Without the calls that would ask for a new worker. They run in the first round, and whenever the others show nothing to drop. */
    private List<Integer> fitForRestoredContext(List<Integer> places) {
        BitSet relying = UnrestoredState.stepsRelyingOnIt(implementation.gl(), ScriptEdits.keeping(whole, places));
        return IntStream.range(0, places.size())
                .filter(step -> !relying.get(step))
                .mapToObj(places::get)
                .toList();
    }

    /** Keeps what a round has found, and says whether the next would be without more calls. */
    private boolean dropFaults(Script script, List<Integer> places, Execution result, boolean untilClean) {
        collect(script, places, result);
        int before = dropped.cardinality();
        Judgement judgement = result.judgement();
        judgement.lostAt().stream()
                .filter(step -> step < places.size())
                .forEach(step -> lose(places.get(step), diedFirst(result)));
        judgement.faults().stream()
                .filter(finding -> finding.step() < places.size())
                .filter(finding -> untilClean || finding.shownAt() != finding.step())
                .forEach(finding -> dropped.set(places.get(finding.step())));
        return dropped.cardinality() > before;
    }

    /** A method that ends the worker, or loses the judge twice, goes altogether. Other scripts go on testing it. */
    private void lose(int place, boolean died) {
        String method = whole.calls().get(place).signature().name();
        boolean altogether = !lostIn.add(method) || died;
        IntStream.range(place, altogether ? whole.calls().size() : place + 1)
                .filter(step -> whole.calls().get(step).signature().name().equals(method))
                .forEach(dropped::set);
    }

    /** A death after the judge was lost may follow from that fault, and the next round shows whether it does. */
    private static boolean diedFirst(Execution result) {
        Judgement judgement = result.judgement();
        return judgement.status().isFatal()
                && judgement.lostAt().orElseThrow() == result.observations().size();
    }

    private void collect(Script script, List<Integer> places, Execution result) {
        Judgement judgement = result.judgement();
        judgement
                .exercised()
                .forEach((method, rules) -> exercised
                        .computeIfAbsent(method, unused -> new HashSet<>())
                        .addAll(rules));
        if (diedFirst(result)) {
            deaths.add(result);
        }
        IntUnaryOperator place =
                step -> step < places.size() ? places.get(step) : whole.calls().size();
        for (Finding finding : judgement.findings()) {
            if (finding.step() <= judgement.lostAt().orElse(Integer.MAX_VALUE)
                    && causes.add(
                            finding.cause() + (finding.kind() == Finding.Kind.CHOICE ? finding.observed() : ""))) {
                Finding placed = finding.at(place.applyAsInt(finding.step()), place.applyAsInt(finding.shownAt()));
                findings.add(placed);
                origins.put(placed, new Execution.Origin(script, finding));
            }
        }
    }

    /** Such a script is about no one call, so a read of undefined pixels or a declined format does not spoil it. */
    private static boolean wasJudgedWhole(Execution result) {
        return result.judgement().lostAt().isEmpty();
    }

    private Execution conclude(Execution last) {
        Judgement all = wasJudgedWhole(last)
                ? Judgement.of(findings, Status.PASS, "", exercised)
                : Judgement.of(
                        findings, last.judgement().ending(), last.judgement().note(), exercised);
        String note = dropped.isEmpty() || !all.status().isFailure()
                ? all.note()
                : "To see what lies behind its faults, the script was run again without " + dropped.cardinality()
                        + " of its calls.";
        Optional<Execution> death = deaths.stream().findFirst();
        // The output of one death would be shown beside the others. Each has its own in its log.
        String output = deaths.size() > 1 ? "" : death.orElse(last).output();
        return new Execution(
                        all.endingIn(death.map(Execution::judgement).orElse(all).ending(), note),
                        whole,
                        output,
                        List.of(),
                        List.of())
                .tracedTo(origins);
    }
}
