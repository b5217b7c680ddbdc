package glassay.harness.certify;

import glassay.api.Signature;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.Judge;
import glassay.judge.blame.BlameSearch;
import glassay.judge.blame.Culprit;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.experiment.FreshContexts;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.reduction.FailureMatcher;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reduces, confirms and blames the findings that may be new bugs. An implementation may carry state from one context to the next in a way that
 * no test has shown, so a failure is believed only once a fresh worker has shown it too.
 *
 * @param shared the one that has run other cases
 * @param fresh one whose worker has run nothing
 */
record FailureConfirmer(CaseRunner shared, CaseRunner fresh, DeadlyMethods deadly) {
    /** A fault that strikes by chance gets this many tries to show in a fresh worker. */
    private static final int TRIES = 3;

    /**
     * What came of confirming the findings of a case.
     *
     * @param carried the causes that showed only after other cases had run
     */
    record Result(Execution execution, Map<Finding, Culprit> culprits, Set<String> carried) {}

    /** Takes a case away from the shared worker. */
    private static final class DeathForeseen extends RuntimeException {
        final Set<Signature> methods;

        DeathForeseen(Set<Signature> methods) {
            super(null, null, false, false);
            this.methods = methods;
        }
    }

    /** Runs a case. An earlier one may have damaged the worker's memory, so a death counts only in a worker that was new. */
    Execution run(Case selected, List<BasicBug> bugs) {
        boolean afterOthers = shared.connection().hasHistory();
        Execution execution;
        try {
            execution = Detour.run(shared, selected, bugs, afterOthers ? this::keepFromDeath : script -> {});
        } catch (DeathForeseen foreseen) {
            Execution alone = afresh(() -> Detour.run(fresh, selected, bugs));
            deadly.note(alone, foreseen.methods);
            return alone;
        }
        if (afterOthers && execution.judgement().status().isFatal()) {
            shared.connection().reset();
            execution = settle(execution, Detour.run(shared, selected, bugs));
        }
        deadly.note(execution, Set.of());
        return execution;
    }

    private void keepFromDeath(Script script) {
        Set<Signature> methods = deadly.in(script);
        if (!methods.isEmpty()) {
            throw new DeathForeseen(methods);
        }
    }

    /** A suspect case has shown a cause that is known to come from other cases, and is first run alone. */
    Result confirm(Case selected, Execution execution, List<Finding> firsts, boolean suspect, List<BasicBug> bugs) {
        if (!suspect) {
            return confirm(selected, execution, firsts, bugs);
        }
        Execution alone = settleUnlessDead(execution, afresh(() -> Detour.run(fresh, selected, bugs)));
        Result own = confirm(
                selected,
                alone,
                firsts.stream()
                        .flatMap(first -> new FailureMatcher(first).in(alone).stream())
                        .toList(),
                bugs);
        Stream<String> gone = firsts.stream()
                .filter(first -> new FailureMatcher(first).in(alone).isEmpty())
                .map(Finding::cause);
        return new Result(
                own.execution(),
                own.culprits(),
                Stream.concat(gone, own.carried().stream()).collect(Collectors.toSet()));
    }

    private Result confirm(Case selected, Execution execution, List<Finding> firsts, List<BasicBug> bugs) {
        CaseRunner runner = Detour.like(execution, shared, bugs);
        Map<Finding, Culprit> culprits = new HashMap<>();
        Map<Finding, Reduction> reductions = new HashMap<>();
        List<Finding> doubtful = new ArrayList<>();
        for (Finding finding : firsts) {
            boolean trusted = finding.kind() != Finding.Kind.FAILURE;
            if (!trusted) {
                fresh.connection().host().prepare();
            }
            Optional<Reduction> reduced = runner.reduce(execution, finding);
            if (trusted
                    || reduced.filter(reduction -> showsAfresh(reduction, execution))
                            .isPresent()) {
                reduced.ifPresent(reduction -> reductions.put(finding, named(reduction, finding)));
                culprits.put(
                        finding,
                        reduced.map(reduction -> runner.blame(named(reduction, finding)))
                                .orElseGet(() -> BlameSearch.outsideTheCalls(finding)));
            } else {
                doubtful.add(finding);
            }
        }
        List<Finding> unseen = new ArrayList<>(doubtful);
        Execution alone = execution;
        for (int tries = 0; tries < TRIES && !unseen.isEmpty(); tries++) {
            Execution again = afresh(() -> Detour.run(fresh, selected, bugs));
            unseen.removeIf(finding -> new FailureMatcher(finding).in(again).isPresent());
            alone = again;
        }
        doubtful.removeAll(unseen);
        for (Finding finding : doubtful) {
            execution
                    .origin(finding)
                    .map(origin ->
                            new Reduction(origin.script().upTo(origin.finding().shownAt()), origin.finding(), false))
                    .ifPresent(whole -> reductions.put(finding, named(whole, finding)));
            culprits.put(
                    finding,
                    Optional.ofNullable(reductions.get(finding))
                            .map(BlameSearch::withoutExperiments)
                            .orElseGet(() -> BlameSearch.outsideTheCalls(finding)));
        }
        Function<Finding, Optional<Blame>> blames =
                finding -> Optional.ofNullable(culprits.get(finding)).map(Culprit::blame);
        if (unseen.isEmpty()) {
            return new Result(execution.reducedTo(reductions).blaming(blames), culprits, Set.of());
        }
        return new Result(
                settleUnlessDead(execution, alone).reducedTo(reductions).blaming(blames),
                culprits,
                unseen.stream().map(Finding::cause).collect(Collectors.toSet()));
    }

    /** A death that has come this far happened in a new worker, and so by chance. */
    private static Execution settleUnlessDead(Execution first, Execution alone) {
        Status status = alone.judgement().status();
        return lost(first, alone)
                        .filter(finding -> finding.rule().equals(Judge.SURVIVES))
                        .isPresent()
                ? first.with(first.judgement()
                        .noting("This does not happen every time: in another fresh worker the case ends in '"
                                + status.label() + "'" + (status.isFailure() ? ", for another cause." : ".")))
                : settle(first, alone);
    }

    /** What the case does alone counts, with a warning of what it did only after others. */
    private static Execution settle(Execution first, Execution alone) {
        return lost(first, alone)
                .map(finding -> alone.with(FreshContexts.warnOf(finding, alone.judgement())))
                .orElse(alone);
    }

    /** The last failure of one run that the other does not have. */
    private static Optional<Finding> lost(Execution first, Execution alone) {
        return first.judgement().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE
                        && new FailureMatcher(finding).in(alone).isEmpty())
                .reduce((earlier, later) -> later);
    }

    /** A case may know the feature of a picture better than the judge of the reduced script does. */
    private static Reduction named(Reduction reduction, Finding original) {
        return new Reduction(reduction.script(), reduction.finding().under(original.rule()), reduction.isMinimal());
    }

    private boolean showsAfresh(Reduction reduction, Execution execution) {
        Execution alone;
        if (shared.connection().keepsAnAgent()) {
            // The fresh host would end its process, and it would need a third. No probe comes first, as the script has
            // run before.
            shared.connection().reset();
            alone = shared.run(reduction.script(), execution.tiles());
        } else {
            alone = afresh(() -> fresh.run(reduction.script(), execution.tiles()));
        }
        return new FailureMatcher(reduction.finding()).in(alone).isPresent();
    }

    private Execution afresh(Supplier<Execution> run) {
        try {
            return run.get();
        } finally {
            fresh.connection().reset();
        }
    }
}
