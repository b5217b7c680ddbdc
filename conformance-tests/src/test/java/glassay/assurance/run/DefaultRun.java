package glassay.assurance.run;

import glassay.backend.BackendException;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The cases of the default run, with the scripts that each sends to the intact reference and what it sees there. A case
 * that sees the same of another implementation comes to the same verdict, so only the others have to be run on it.
 *
 * @param <T> what a case is known to reach
 */
public final class DefaultRun<T> {
    private final Map<Script, Replay> probe;
    private final T probeReach;
    private final List<Passed<T>> passed = new ArrayList<>();

    private record Passed<T>(Case body, Map<Script, Replay> replays, T reach) {
        int calls() {
            return replays.keySet().stream()
                    .mapToInt(script -> script.calls().size())
                    .sum();
        }

        boolean isAboutEgl() {
            return replays.keySet().stream().anyMatch(Script::isAboutEgl);
        }
    }

    /**
     * Runs the cases on the intact reference.
     *
     * @param reach asked after each case, with the scripts that it sent
     */
    public DefaultRun(List<Case> cases, Host intact, Function<Set<Script>, T> reach) {
        Transcript transcript = new Transcript(intact);
        CaseRunner caseRunner = new CaseRunner(transcript);
        caseRunner.capabilities().gl();
        probe = transcript.take();
        probeReach = reach.apply(probe.keySet());
        for (Case each : cases) {
            Judgement judgement = caseRunner.run(each).judgement();
            if (judgement.status().isFailure()) {
                throw new IllegalStateException("the intact reference fails " + blame(each, judgement));
            }
            Map<Script, Replay> replays = transcript.take();
            passed.add(new Passed<>(each, replays, reach.apply(replays.keySet())));
        }
        // Cheapest first. Each change between GL and EGL costs a new worker.
        passed.sort(Comparator.<Passed<T>, Boolean>comparing(Passed::isAboutEgl)
                .thenComparing(each -> each.body().isPicture())
                .thenComparing(Passed::calls));
    }

    public int size() {
        return passed.size();
    }

    /** Runs cases on a faulty implementation until one fails. A case that does not reach the fault is left out. */
    public Detection detect(Host faulty, Predicate<T> reaches) {
        Transcript transcript = new Transcript(faulty);
        CaseRunner caseRunner = new CaseRunner(transcript);
        try {
            caseRunner.capabilities().gl();
        } catch (BackendException e) {
            return new Detection(Detection.Result.CANNOT_START, String.valueOf(e.getMessage()));
        }
        // Cases fit their scripts to what the implementation says of itself. If that differs, the notes are no guide.
        boolean sameCapabilities = transcript.repeats(probe);
        Map<Boolean, List<Passed<T>>> reaching =
                passed.stream().collect(Collectors.partitioningBy(each -> reaches.test(each.reach())));
        List<Passed<T>> candidates = new ArrayList<>(reaching.get(true));
        if (!sameCapabilities) {
            candidates.addAll(reaching.get(false));
        }
        List<String> differing = new ArrayList<>();
        for (Passed<T> each : candidates) {
            transcript.take();
            if (!sameCapabilities || !transcript.repeats(each.replays())) {
                Judgement judgement = judge(each.body(), caseRunner);
                if (judgement.status().isFailure()) {
                    return new Detection(Detection.Result.CAUGHT, blame(each.body(), judgement));
                }
                differing.add(judgement.status().label());
            }
        }
        if (!differing.isEmpty()) {
            return new Detection(
                    Detection.Result.DIFFERS,
                    differing.stream()
                            .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()))
                            .toString());
        }
        return new Detection(
                candidates.isEmpty() && !reaches.test(probeReach) ? Detection.Result.UNREACHED : Detection.Result.SAME,
                "");
    }

    /** The cases that see something else of a faulty implementation than of the reference. All others pass on it. */
    public List<Case> differing(Host faulty, Predicate<T> reaches) {
        Transcript transcript = new Transcript(faulty);
        boolean sameCapabilities = transcript.repeats(probe);
        return passed.stream()
                .filter(each -> {
                    transcript.take();
                    return !sameCapabilities || (reaches.test(each.reach()) && !transcript.repeats(each.replays()));
                })
                .map(Passed::body)
                .toList();
    }

    /** As in a certification, a body that throws is an error of the suite's, and no failure. */
    private static Judgement judge(Case body, CaseRunner caseRunner) {
        try {
            return caseRunner.run(body).judgement();
        } catch (RuntimeException e) {
            return Judgement.of(Status.ERROR, e.toString());
        }
    }

    private static String blame(Case failed, Judgement judgement) {
        return failed.id() + ": " + judgement.status().label()
                + judgement.findings().stream()
                        .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                        .map(finding -> " " + finding.rule().id())
                        .findFirst()
                        .orElse("");
    }
}
