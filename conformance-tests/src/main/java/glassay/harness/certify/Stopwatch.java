package glassay.harness.certify;

import glassay.harness.Case;
import glassay.judge.execution.Execution;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps how long each case took to run and to judge. The examination of its failures does not count. */
final class Stopwatch {
    private final Map<String, Duration> times = new ConcurrentHashMap<>();

    Execution run(FailureConfirmer worker, Case selected, List<BasicBug> bugs) {
        long began = System.nanoTime();
        Execution execution = worker.run(selected, bugs);
        times.put(selected.id(), Duration.ofNanos(System.nanoTime() - began));
        return execution;
    }

    /** Gives the time and forgets it, since fuzzing has no end of cases. */
    Duration take(Case selected) {
        return Objects.requireNonNullElse(times.remove(selected.id()), Duration.ZERO);
    }
}
