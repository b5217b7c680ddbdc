package glassay.backend.worker;

import glassay.script.Script;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** The workers of one {@link Supervisor}, one after the other: processes of its own, or turns on remote agents. */
public interface Workers {
    /**
     * Runs a script. A worker that is not {@link Replay#leavesWorkerFit fit} afterwards is replaced.
     *
     * @param waits how long each {@link ReplayCollector#step step} may take
     * @param waited told how long each did take, or was waited for
     */
    Replay replay(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited)
            throws InterruptedException;

    /** See {@link Host#constants}. */
    Map<String, Integer> constants();

    /** See {@link Host#isThirdParty}. */
    boolean isThirdParty();

    /** See {@link Host#prepare}. */
    default void prepare() {}

    /** See {@link Host#share}. */
    default boolean share() {
        return false;
    }

    /** See {@link Host#mostWorkers}. */
    default int mostWorkers() {
        return Integer.MAX_VALUE;
    }

    /** See {@link Host#reset}. */
    void reset();

    void close();
}
