package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs scripts in a worker JVM, and starts another when that one dies. For use by one thread at a time. */
public final class Supervisor implements Host {
    /** Is part of the detail of a replay that ended in a call which was not given the whole time-out. */
    public static final String CUT_SHORT = "and was not given the whole time-out, which such a call has used up before";

    private final BackendOptions options;
    private final Patience patience;
    private final Map<String, Integer> constants = new HashMap<>();
    private @Nullable WorkerProcess worker;
    private boolean lastWasAboutEgl;

    public Supervisor(BackendOptions options) {
        this.options = options;
        this.patience = new Patience(options.timeout());
    }

    /**
     * {@inheritDoc}
     *
     * @throws BackendException if no worker can load the backend
     */
    @Override
    public Replay replay(Script script) {
        // A script about EGL may terminate the display on which the backend opens its contexts, and a backend may
        // leave its own context current. So the two kinds of script never share a worker.
        if (worker != null && worker.isReady() && script.isAboutEgl() != lastWasAboutEgl) {
            reset();
        }
        lastWasAboutEgl = script.isAboutEgl();
        WorkerProcess running = started();
        boolean healthy = false;
        try {
            if (!running.isReady()) {
                running.awaitReady();
            }
            Replay replay = running.replay(script, patience);
            if (!constants.keySet().containsAll(running.constants().keySet())) {
                constants.putAll(running.constants());
            }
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
        return BackendLoader.isThirdParty(options.name());
    }

    @Override
    public void prepare() {
        started();
    }

    private WorkerProcess started() {
        try {
            if (worker == null) {
                worker = Shutdown.start(options);
            }
            return worker;
        } catch (IOException e) {
            throw new BackendException(
                    "Cannot start a worker JVM: " + e.getMessage()
                            + ". Check that the temporary folder is writable and its path short.",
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
