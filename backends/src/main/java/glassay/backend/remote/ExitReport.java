package glassay.backend.remote;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.backend.worker.WorkerDeath;
import java.util.Optional;
import java.util.Set;

/** What a launcher knows of the end of one of its processes. */
record ExitReport(int generation, int status, String crashLog, String trace, String output) {
    /** The statuses for SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, which a process brings on itself. */
    private static final Set<Integer> FAULTS = Set.of(132, 133, 134, 135, 136, 138, 139);

    /** Those for SIGHUP, SIGINT, SIGKILL and SIGTERM, which come from outside. */
    private static final Set<Integer> KILLS = Set.of(129, 130, 137, 143);

    /** Throws {@link IllegalArgumentException} if the message is malformed. */
    static Optional<ExitReport> of(Message past) {
        if (past.kind() != Protocol.PAST) {
            throw new IllegalArgumentException("it does not say how its last process ended");
        }
        return past.hasMore()
                ? Optional.of(
                        new ExitReport(past.getInt(), past.getInt(), past.getText(), past.getText(), past.getText()))
                : Optional.empty();
    }

    boolean provesACrash() {
        return !crashLog.isEmpty() || !trace.isEmpty() || FAULTS.contains(status);
    }

    boolean wasKilled() {
        return !provesACrash() && KILLS.contains(status);
    }

    WorkerDeath death() {
        return WorkerDeath.of(status, crashLog, trace, output);
    }
}
