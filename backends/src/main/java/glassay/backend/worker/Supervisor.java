package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs scripts in a worker JVM, and starts another when that one dies. For use by one thread at a time. */
public final class Supervisor implements Host {
    private static final int SHARE_OF_TIMEOUT = 20;
    private static final Duration LEAST_WAIT = Duration.ofMillis(250);

    private final BackendOptions options;
    private final KnownHangs hangs;

    /** The wait for a call that is known to hang. */
    private final Duration brief;

    private final Map<String, Integer> constants = new HashMap<>();
    private @Nullable WorkerProcess worker;
    private boolean lastWasAboutEgl;

    public Supervisor(BackendOptions options) {
        this(options, new KnownHangs());
    }

    /** One of several for the same implementation. */
    public Supervisor(BackendOptions options, KnownHangs hangs) {
        this.options = options;
        this.hangs = hangs;
        Duration share = Collections.max(List.of(LEAST_WAIT, options.timeout().dividedBy(SHARE_OF_TIMEOUT)));
        this.brief = Collections.min(List.of(options.timeout(), share));
    }

    /**
     * {@inheritDoc}
     *
     * @throws BackendException if no worker can load the backend
     */
    @Override
    public Replay replay(Script script) {
        List<Integer> slow = new ArrayList<>();
        Replay replay =
                attempt(script, step -> hangs.isKnown(script, step) ? brief : options.timeout(), (took, step) -> {
                    if (took.compareTo(brief) > 0) {
                        slow.add(step);
                    }
                });
        // A step that got its whole time only because its witness had not yet run must end as it would have afterwards.
        return slow.stream()
                .filter(step -> hangs.hangs(script, step, this::witness))
                .findFirst()
                .map(step -> new Replay(
                        Replay.Ending.TIMED_OUT,
                        replay.observations().subList(0, Math.max(step, 0)),
                        step >= 0 && step < script.calls().size(),
                        WorkerDeath.noAnswer(brief) + "; in a small script of its own, "
                                + WorkerDeath.noAnswer(options.timeout()),
                        replay.output(),
                        replay.diagnostic()
                                .filter(unused -> replay.ending() == Replay.Ending.TIMED_OUT
                                        && replay.observations().size() == Math.max(step, 0))))
                .orElse(replay);
    }

    private OptionalInt witness(Script script) {
        List<Integer> steps = new ArrayList<>();
        try (Supervisor own = new Supervisor(options)) {
            Replay replay = own.attempt(script, step -> options.timeout(), (took, step) -> steps.add(step));
            return replay.ending() == Replay.Ending.TIMED_OUT
                    ? OptionalInt.of(steps.get(steps.size() - 1))
                    : OptionalInt.empty();
        }
    }

    private Replay attempt(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited) {
        // A script about EGL may terminate the display on which the backend opens its contexts, and a backend may
        // leave its own context current. So the two kinds of script never share a worker.
        if (worker != null && worker.hasRunAScript() && script.isAboutEgl() != lastWasAboutEgl) {
            reset();
        }
        lastWasAboutEgl = script.isAboutEgl();
        WorkerProcess running = started();
        boolean healthy = false;
        try {
            Replay replay = running.replay(script, new ReplayCollector(script, constants), waits, waited);
            healthy = !running.isLate() && isHealthyAfter(replay);
            return replay;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BackendException("Interrupted while waiting for the worker.", e);
        } finally {
            if (!healthy) {
                reset();
            }
        }
    }

    @Override
    public boolean isThirdParty() {
        return !BackendOptions.OWN_BACKENDS.containsValue(options.fullName());
    }

    @Override
    public void prepare() {
        started();
    }

    private WorkerProcess started() {
        try {
            if (worker == null) {
                worker = ShutdownHook.start(options);
            }
            return worker;
        } catch (IOException e) {
            throw new BackendException(
                    "Cannot start a worker JVM: " + e.getMessage()
                            + ". Check that the temporary folder is writable, and that its path or that of"
                            + " -Djdk.net.unixdomain.tmpdir is short.",
                    e);
        }
    }

    /** A worker that has run out of memory may never get it back, and would fail the cases after this one. */
    private static boolean isHealthyAfter(Replay replay) {
        return (replay.ending() == Replay.Ending.FINISHED || replay.ending() == Replay.Ending.NO_CONTEXT)
                && replay.observations().stream()
                        .flatMap(seen -> seen.thrown().stream())
                        .noneMatch(thrown -> thrown.isA(OutOfMemoryError.class));
    }

    @Override
    public Map<String, Integer> constants() {
        return Collections.unmodifiableMap(constants);
    }

    @Override
    public void reset() {
        try (WorkerProcess ending = worker) {
            if (ending != null) {
                worker = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        reset();
    }
}
