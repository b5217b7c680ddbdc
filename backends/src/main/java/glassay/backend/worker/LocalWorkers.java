package glassay.backend.worker;

import glassay.agent.javase.Worker;
import glassay.backend.BackendException;
import glassay.script.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Worker JVMs on this machine. */
final class LocalWorkers implements Workers {
    private final BackendOptions options;
    private final WorkerArchive archive;
    private final Map<String, Integer> constants = new HashMap<>();
    private @Nullable WorkerProcess worker;

    /** The one that has run the other kind of script. */
    private @Nullable WorkerProcess waiting;

    private boolean lastWasAboutEgl;

    /** The arguments that tell a new worker which declarations are here already. */
    private final Set<String> declared = new TreeSet<>();

    LocalWorkers(BackendOptions options, WorkerArchive archive) {
        this.options = options;
        this.archive = archive;
    }

    @Override
    public Replay replay(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited)
            throws InterruptedException {
        // A script about EGL may terminate the display on which the backend opens its contexts, and a backend may
        // leave its own context current. So the two kinds of script never share a worker.
        if (worker != null && worker.hasRunAScript() && script.isAboutEgl() != lastWasAboutEgl) {
            WorkerProcess other = waiting;
            waiting = worker;
            worker = other;
        }
        lastWasAboutEgl = script.isAboutEgl();
        WorkerProcess running = started();
        boolean healthy = false;
        try {
            Replay replay = running.replay(script, new ReplayCollector(script, constants), waits, waited);
            if (!replay.observations().isEmpty()) {
                declared.add("-D" + Worker.declaredProperty(script.isAboutEgl()) + "=true");
            }
            healthy = !running.isLate() && replay.leavesWorkerFit();
            return replay;
        } finally {
            if (!healthy) {
                reset();
            }
        }
    }

    @Override
    public boolean isThirdParty() {
        return !BackendOptions.isOwn(options.fullName());
    }

    @Override
    public void prepare() {
        started();
    }

    private WorkerProcess started() {
        try {
            if (worker == null) {
                worker = ShutdownHook.start(options.adding(declared), archive);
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

    @Override
    public Map<String, Integer> constants() {
        return Collections.unmodifiableMap(constants);
    }

    @Override
    public void reset() {
        try (WorkerProcess ending = worker;
                WorkerProcess other = waiting) {
            if (ending != null || other != null) {
                worker = null;
                waiting = null;
                archive.noteEnding();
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
