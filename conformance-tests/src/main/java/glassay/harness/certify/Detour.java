package glassay.harness.certify;

import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.report.result.Subject;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one case so that the bugs of the basics do not count against it: it goes round them, or else is blocked. */
final class Detour {
    private final List<BasicBug> bugs;
    private final Set<BasicBug> met = new LinkedHashSet<>();

    /** @param bugs those to keep clear of. One without a cure stops any script that meets it. */
    private Detour(Stream<BasicBug> bugs) {
        this.bugs = bugs.toList();
    }

    /** A crash or a hang is avoided from the start. Any other bug is gone round only once the case has failed. */
    static Execution run(CaseRunner runner, Case selected, List<BasicBug> all) {
        return run(runner, selected, all, script -> {});
    }

    /** The same, passing on each script before it is replayed. */
    static Execution run(CaseRunner runner, Case selected, List<BasicBug> all, Consumer<Script> listener) {
        Detour detour = new Detour(all.stream().filter(BasicBug::isFatal));
        Execution execution = runner.rewriting(detour::rewrite).run(selected, listener);
        if (execution.judgement().status() == Status.BLOCKED) {
            return blocked(
                    execution,
                    detour.met.stream().filter(bug -> bug.cure().isEmpty()).toList());
        }
        List<BasicBug> others = all.stream().filter(bug -> !bug.isFatal()).toList();
        Set<String> spoiled = causes(selected, execution);
        if (spoiled.isEmpty()) {
            return detour.withoutExplained(selected, execution, others);
        }
        Detour wider = new Detour(
                all.stream().filter(bug -> bug.isFatal() || bug.cure().isPresent()));
        if (wider.changes(execution)) {
            Execution again = runner.rewriting(wider::rewrite).run(selected, listener);
            if (again.judgement().status().isJudged()
                    && !causes(selected, again).containsAll(spoiled)) {
                return wider.withoutExplained(selected, again, others);
            }
        }
        return detour.withoutExplained(selected, execution, others);
    }

    /** A runner for the scripts that examine a case's failures, which goes the way that the case went. */
    static CaseRunner like(Execution execution, CaseRunner runner, List<BasicBug> all) {
        return runner.rewriting(new Detour(all.stream()
                .filter(bug -> bug.isFatal()
                        || (bug.cure().isPresent() && execution.obstacles().contains(bug.obstacle()))))::rewrite);
    }

    /** A call case about the core is about the very calls that the basics try, so its failures stand. */
    private static Stream<Finding> leaning(Case selected, Execution execution) {
        boolean aboutCore = List.of(Subject.CORE, Subject.BINDING).contains(selected.subject());
        return execution.judgement().faults().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .filter(finding -> !aboutCore || finding.symptom() == Symptom.PICTURE || selected.isPicture());
    }

    private static Set<String> causes(Case selected, Execution execution) {
        return leaning(selected, execution).map(Finding::cause).collect(Collectors.toSet());
    }

    private boolean changes(Execution execution) {
        return execution.script().stream()
                .flatMap(script -> script.calls().stream())
                .anyMatch(call ->
                        bugs.stream().flatMap(bug -> bug.cure().stream()).anyMatch(swap -> swap.changes(call)));
    }

    private Script rewrite(Script given) {
        Script script = given;
        for (BasicBug bug : bugs) {
            if (bug.cure().isPresent()) {
                Script swapped = bug.cure().get().apply(script);
                if (!swapped.equals(script)) {
                    met.add(bug);
                    script = swapped;
                }
            } else if (script.calls().stream().anyMatch(bug::isMetBy)) {
                met.add(bug);
                throw new CaseRunner.Blocked();
            }
        }
        return script;
    }

    private Execution withoutExplained(Case selected, Execution execution, List<BasicBug> others) {
        Set<BasicBug> blockers = new LinkedHashSet<>();
        List<Finding> own = new ArrayList<>(execution.judgement().findings());
        leaning(selected, execution)
                .forEach(finding -> execution
                        .origin(finding)
                        .flatMap(origin -> others.stream()
                                .filter(bug -> bug.cure().isEmpty() && bug.explains(origin))
                                .findFirst())
                        .ifPresent(bug -> {
                            (bug.isHarmless() ? met : blockers).add(bug);
                            own.remove(finding);
                        }));
        Execution rest = execution.with(execution.judgement().withFindings(List.copyOf(own)));
        if (!blockers.isEmpty() && !rest.judgement().status().isFailure()) {
            return blocked(rest, List.copyOf(blockers));
        }
        met.addAll(blockers);
        return met.isEmpty()
                ? rest
                : rest.with(rest.judgement()
                                .noting((rest.judgement().note() + " It went round " + named(List.copyOf(met)) + ".")
                                        .strip()))
                        .meeting(met.stream().map(BasicBug::obstacle).toList());
    }

    private static Execution blocked(Execution execution, List<BasicBug> by) {
        return execution
                .with(execution
                        .judgement()
                        .endingIn(Status.BLOCKED, "It needs a call that does not work: see " + named(by) + "."))
                .meeting(by.stream().map(BasicBug::obstacle).toList());
    }

    private static String named(List<BasicBug> bugs) {
        return bugs.stream()
                .collect(Collectors.toMap(
                        bug -> bug.blame().method(), Function.identity(), (first, later) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .map(bug -> "the bug in " + bug.blame().method() + " that "
                        + bug.obstacle().basic() + " shows")
                .collect(Collectors.joining(", and "));
    }
}
