package glassay.backend.worker;

import glassay.script.Diagnostic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a worker ended, as far as what it left behind tells.
 *
 * @param how words that are the same whenever it ends in this way
 * @param output the last of what it printed
 * @param diagnostic its log ends with that output, since one case may end several workers
 */
public record WorkerDeath(Replay.Ending ending, String how, String output, Diagnostic diagnostic) {
    /** The status of a process that a signal ended is this, plus the signal's number. */
    private static final int SIGNALLED = 128;

    /** Linux's SIGBUS is 7 on every host, since the process may have run on Android. */
    private static final Map<Integer, String> SIGNALS = Map.ofEntries(
            Map.entry(1, "SIGHUP"),
            Map.entry(2, "SIGINT"),
            Map.entry(4, "SIGILL"),
            Map.entry(5, "SIGTRAP"),
            Map.entry(6, "SIGABRT"),
            Map.entry(7, "SIGBUS"),
            Map.entry(8, "SIGFPE"),
            Map.entry(9, "SIGKILL"),
            Map.entry(10, System.getProperty("os.name").startsWith("Linux") ? "SIGUSR1" : "SIGBUS"),
            Map.entry(11, "SIGSEGV"),
            Map.entry(13, "SIGPIPE"),
            Map.entry(14, "SIGALRM"),
            Map.entry(15, "SIGTERM"));

    public WorkerDeath {
        diagnostic = new Diagnostic(
                diagnostic.kind(),
                diagnostic.summary(),
                diagnostic.frames(),
                diagnostic.trace(),
                (diagnostic.log().strip() + "\n\n" + OutputTail.headed(output)).strip());
    }

    public static WorkerDeath ofHang(Duration waited, String threadDump, String output) {
        Diagnostic diagnostic = Diagnostic.ofTrace(Diagnostic.Kind.HANG, threadDump)
                .orElseGet(() -> withoutFrames(Diagnostic.Kind.HANG, "The JVM gave no thread dump."));
        return new WorkerDeath(Replay.Ending.TIMED_OUT, noAnswer(waited), output, diagnostic);
    }

    /**
     * Of a process that has ended by itself. With the user's own {@code -XX:ErrorFile} there is no crash log, but only its
     * banner in the output.
     */
    public static WorkerDeath of(int status, String crashLog, String trace, String output) {
        return fatalErrorIn(crashLog, output).orElseGet(() -> ofExit(status, trace, output));
    }

    static Optional<WorkerDeath> fatalErrorIn(String crashLog, String output) {
        return Optional.of(crashLog)
                .filter(log -> !log.isEmpty())
                .or(() -> CrashLog.bannerIn(output))
                .map(report -> ofFatalError(new CrashLog(report), output));
    }

    /** Of a process of which no more is known. */
    public static WorkerDeath unexplained(Replay.Ending ending, String how) {
        Diagnostic.Kind kind = ending == Replay.Ending.TIMED_OUT ? Diagnostic.Kind.HANG : Diagnostic.Kind.CRASH;
        return new WorkerDeath(ending, how, "", withoutFrames(kind, "The agent left no report."));
    }

    static WorkerDeath ofFatalError(CrashLog log, String output) {
        return crash(log.signal().orElse("a fatal error of the JVM"), output, log.diagnostic());
    }

    /**
     * A JVM reports no signal that it does not handle. Of an abort there is only what the C library printed before it.
     *
     * @param trace of the call of {@code System.exit} or of the exception that ended the worker, or empty
     */
    static WorkerDeath ofExit(int status, String trace, String output) {
        Optional<String> signal =
                Optional.ofNullable(SIGNALS.get(status - SIGNALLED)).filter(unused -> trace.isEmpty());
        String lastWords = output.lines()
                .filter(line -> !line.isBlank())
                .reduce((earlier, later) -> later)
                .map(line -> " after printing \"" + line.strip() + "\"")
                .orElse("");
        return crash(
                signal.map(name -> name + " (status " + status + ")").orElse("status " + status),
                output,
                Diagnostic.ofTrace(Diagnostic.Kind.CRASH, trace.isEmpty() ? jniErrorIn(output) : trace)
                        .orElseGet(() ->
                                withoutFrames(Diagnostic.Kind.CRASH, signal.orElse("Status " + status) + lastWords)));
    }

    /** The JVM prints a stack trace when native code calls {@code FatalError}, or {@code -Xcheck:jni} finds a fault. */
    private static String jniErrorIn(String output) {
        int start = output.lastIndexOf("FATAL ERROR in native method");
        return start < 0 ? "" : output.substring(start);
    }

    private static WorkerDeath crash(String cause, String output, Diagnostic diagnostic) {
        return new WorkerDeath(Replay.Ending.CRASHED, "the process ended with " + cause, output, diagnostic);
    }

    private static Diagnostic withoutFrames(Diagnostic.Kind kind, String summary) {
        return new Diagnostic(kind, summary, List.of(), summary, summary);
    }

    public static String noAnswer(Duration wait) {
        return "no answer within " + wait.toMillis() / 1000.0 + " s";
    }
}
