package glassay.backend.worker;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends all workers when this JVM is told to end, and keeps their deaths from being taken for crashes. */
final class ShutdownHook {
    /** The statuses of a process that ends by SIGHUP, SIGINT or SIGTERM. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

    private static final long GRACE_MILLIS = 2000;
    private static final CountDownLatch BEGUN = new CountDownLatch(1);
    private static final Set<WorkerProcess> LIVING = ConcurrentHashMap.newKeySet();
    private static final List<Closeable> LASTING = new ArrayList<>();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(ShutdownHook::endAll, "glassay-shutdown"));
        } catch (IllegalStateException alreadyEnding) {
            BEGUN.countDown();
        }
    }

    private ShutdownHook() {}

    static WorkerProcess start(BackendOptions options, WorkerArchive archive) throws IOException {
        synchronized (LIVING) {
            if (BEGUN.getCount() > 0) {
                WorkerProcess started = new WorkerProcess(options, archive);
                LIVING.add(started);
                return started;
            }
        }
        throw awaitHalt();
    }

    /** Starts a process that ends with this JVM at the latest, and before any lasting folder goes. */
    static Process start(ProcessBuilder launcher) throws IOException {
        synchronized (LIVING) {
            Process process = launcher.start();
            LASTING.add(0, () -> process.destroyForcibly().onExit().join());
            return process;
        }
    }

    /** A new folder that stays until this JVM ends. */
    static Path lastingFolder() throws IOException {
        synchronized (LIVING) {
            WorkerFolder folder = new WorkerFolder();
            LASTING.add(folder);
            return folder.path();
        }
    }

    static void forget(WorkerProcess ended) {
        LIVING.remove(ended);
    }

    /** Never returns if this JVM is ending. Ctrl-C goes to the workers too, and may reach them first. */
    static void checkDeath(int status) throws InterruptedException {
        if (BEGUN.await(SIGNALLED.contains(status) ? GRACE_MILLIS : 0, TimeUnit.MILLISECONDS)) {
            throw awaitHalt();
        }
    }

    private static Error awaitHalt() {
        while (true) {
            LockSupport.park();
        }
    }

    private static void endAll() {
        List<Closeable> left = new ArrayList<>();
        synchronized (LIVING) {
            BEGUN.countDown();
            left.addAll(LIVING);
            left.addAll(LASTING);
        }
        for (Closeable each : left) {
            try {
                each.close();
            } catch (IOException e) {
                System.err.println("glassay: cannot clean up after a worker: " + e);
            }
        }
    }
}
