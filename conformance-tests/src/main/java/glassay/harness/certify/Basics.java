package glassay.harness.certify;

import glassay.harness.Case;
import glassay.judge.blame.CallFeatures;
import glassay.judge.blame.Culprit;
import glassay.judge.blame.Swap;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Obstacle;
import glassay.judge.finding.Status;
import glassay.script.Call;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first stage of a run: the cases that try what all others lean on. They run once, whichever cases are selected. */
final class Basics {
    /** A picture that is wrong by fewer steps still shows what other cases are about, and blocks none. */
    private static final int GROSS_ERROR = 64;

    private final List<Case> cases;
    private final Stopwatch stopwatch;
    private final Map<String, Execution> executions = new HashMap<>();
    private volatile @Nullable List<BasicBug> bugs;

    Basics(List<Case> catalogue, Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
        this.cases = catalogue.stream().filter(Case::isBasic).toList();
    }

    /** Empty until they have run. */
    Optional<List<BasicBug>> knownBugs() {
        return Optional.ofNullable(bugs);
    }

    /** Runs them on a worker, unless that has been done. */
    List<BasicBug> bugs(FailureConfirmer worker) {
        return knownBugs().orElseGet(() -> runOnce(worker));
    }

    private synchronized List<BasicBug> runOnce(FailureConfirmer worker) {
        List<BasicBug> known = bugs;
        if (known == null) {
            List<BasicBug> found = new ArrayList<>();
            for (Case each : cases) {
                executions.put(each.id(), examine(each, worker, found));
                found.replaceAll(bug -> bug.forAnyTokens(!works(bug)));
            }
            known = List.copyOf(found);
            bugs = known;
        }
        return known;
    }

    /** Whether the command that is to blame has been seen to work, with other tokens. */
    private boolean works(BasicBug bug) {
        return executions.values().stream()
                .filter(execution -> execution.judgement().status() == Status.PASS)
                .flatMap(execution -> execution.script().stream())
                .flatMap(script -> script.calls().stream())
                .anyMatch(bug::isOfSameCommand);
    }

    synchronized Execution execution(Case basic, FailureConfirmer worker) {
        bugs(worker);
        return Objects.requireNonNull(executions.get(basic.id()));
    }

    Optional<Case> find(String id) {
        return cases.stream().filter(each -> each.id().equals(id)).findFirst();
    }

    private Execution examine(Case basic, FailureConfirmer worker, List<BasicBug> found) {
        Execution execution = stopwatch.run(worker, basic, found);
        Map<String, Finding> firsts = new LinkedHashMap<>();
        Map<Finding, Culprit> culprits = new HashMap<>();
        for (Finding finding : execution.judgement().faults()) {
            like(finding, basic, execution, worker, found)
                    .ifPresentOrElse(
                            culprit -> culprits.put(finding, culprit),
                            () -> firsts.putIfAbsent(finding.cause(), finding));
        }
        FailureConfirmer.Result result = worker.confirm(basic, execution, List.copyOf(firsts.values()), false, found);
        culprits.putAll(result.culprits());
        Map<String, Blame> blames = new HashMap<>();
        for (Finding finding : result.execution().judgement().faults()) {
            Culprit culprit = culprits.get(finding);
            if (culprit != null && blames.putIfAbsent(finding.cause(), culprit.blame()) == null && hinders(finding)) {
                Obstacle obstacle = new Obstacle(basic.id(), finding.rule().id(), finding.method());
                culprit.call()
                        .filter(call -> found.stream().noneMatch(bug -> isSame(bug, culprit, call)))
                        .ifPresent(call ->
                                found.add(new BasicBug(obstacle, culprit.blame(), call, culprit.cure(), false)));
            }
        }
        return result.execution().blaming(finding -> Optional.ofNullable(blames.get(finding.cause())));
    }

    private static boolean isSame(BasicBug bug, Culprit culprit, Call call) {
        return bug.call().signature().equals(call.signature())
                && bug.blame().feature().equals(culprit.blame().feature())
                && bug.blame().evidence() == culprit.blame().evidence()
                && bug.blame().symptom() == culprit.blame().symptom();
    }

    private static boolean hinders(Finding finding) {
        return finding.kind() == Finding.Kind.FAILURE
                && finding.extent().map(error -> error.worst() >= GROSS_ERROR).orElse(true);
    }

    /**
     * A second method that dies of the same kind of memory shows that the binding's common code is at fault. The way round
     * it then holds for every method, and no more workers are spent on finding that out.
     */
    private static Optional<Culprit> like(
            Finding finding, Case basic, Execution execution, FailureConfirmer worker, List<BasicBug> found) {
        Optional<Call> call = execution
                .script()
                .flatMap(script -> script.calls().stream().skip(finding.step()).findFirst());
        if (!finding.symptom().isFatal() || call.isEmpty()) {
            return Optional.empty();
        }
        return found.stream()
                .filter(bug -> bug.isFatal() && bug.blame().evidence().isAboutMemory())
                .flatMap(bug -> bug.cure().map(Swap::everywhere).stream()
                        .filter(swap -> swap.changes(call.get()))
                        .filter(swap -> !worker.shared()
                                .rewriting(swap::apply)
                                .run(basic)
                                .judgement()
                                .status()
                                .isFatal())
                        .map(swap -> new Culprit(
                                bug.blame().movedTo(call.get().name(), CallFeatures.of(call.get())),
                                call,
                                Optional.of(swap))))
                .findFirst();
    }
}
