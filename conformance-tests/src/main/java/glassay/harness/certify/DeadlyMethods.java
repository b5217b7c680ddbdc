package glassay.harness.certify;

import glassay.api.Signature;
import glassay.judge.execution.Execution;
import glassay.script.Call;
import glassay.script.Script;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The methods that keep ending workers. A death counts only in a new worker, so a case that calls one goes there at once, and
 * the worker of the other cases lives on. A wrong guess costs a worker, and changes no result.
 */
final class DeadlyMethods {
    private static final int LEAST_DEATHS = 2;
    private static final int MOST_COUNTED = 8;

    /** One for each death, less two for each case that went to a new worker in vain. */
    private final Map<Signature, Integer> scores = new ConcurrentHashMap<>();

    /** Those that a script calls. */
    Set<Signature> in(Script script) {
        return scores.isEmpty()
                ? Set.of()
                : script.calls().stream()
                        .map(Call::signature)
                        .filter(method -> scores.getOrDefault(method, 0) >= LEAST_DEATHS)
                        .collect(Collectors.toSet());
    }

    /** Learns from what a case did in a new worker, to which some methods had sent it. */
    void note(Execution alone, Set<Signature> suspects) {
        Set<Signature> fatal = alone.judgement().faults().stream()
                .filter(finding -> finding.symptom().isFatal())
                .flatMap(finding -> alone.origin(finding).stream())
                .flatMap(origin -> origin.script().calls().stream()
                        .skip(origin.finding().step())
                        .limit(1))
                .map(Call::signature)
                .collect(Collectors.toSet());
        fatal.forEach(method -> scores.merge(method, 1, (score, one) -> Math.min(MOST_COUNTED, score + one)));
        if (fatal.isEmpty()) {
            suspects.forEach(method -> scores.merge(method, -LEAST_DEATHS, Integer::sum));
        }
    }
}
