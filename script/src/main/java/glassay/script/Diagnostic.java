package glassay.script;

import glassay.agent.javase.StackTraces;
import java.util.List;
import java.util.Optional;

/**
 * Where an implementation was when it threw, crashed or hung. It is for the reader alone: it has addresses and differs from
 * run to run, so nothing is judged or compared by it.
 *
 * @param summary one line: the exception, the signal, or the state of the thread that hangs
 * @param frames the implementation's own, innermost first, without those of the JDK and glassay
 * @param trace the whole stack trace, the stacks of a crash, or the dump of all threads
 * @param log all that is known, which for a crash is more than the trace
 */
public record Diagnostic(Kind kind, String summary, List<String> frames, String trace, String log) {
    /** What happened. */
    public enum Kind {
        EXCEPTION,
        CRASH,
        HANG
    }

    /**
     * Of a stack trace or a thread dump as the agent writes it, unless that is empty. The frames are those of the first
     * thread, or of the innermost cause that has any.
     */
    public static Optional<Diagnostic> ofTrace(Kind kind, String trace) {
        List<String> lines = trace.lines().toList();
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        int cause = lines.size() - 1;
        while (cause > 0
                && !(lines.get(cause).startsWith(StackTraces.CAUSE)
                        && !framesFrom(lines, cause).isEmpty())) {
            cause--;
        }
        String summary = lines.get(0)
                + (cause == 0 ? "" : ", caused by " + lines.get(cause).substring(StackTraces.CAUSE.length()));
        return Optional.of(new Diagnostic(kind, summary, framesFrom(lines, cause), trace, trace));
    }

    /** A message may have several lines, and a thread's locks stand among its frames. */
    private static List<String> framesFrom(List<String> lines, int heading) {
        return lines.stream()
                .skip(heading + 1L)
                .dropWhile(line -> !line.startsWith(StackTraces.FRAME))
                .takeWhile(line -> line.startsWith("\t"))
                .filter(line -> line.startsWith(StackTraces.FRAME))
                .map(line -> line.substring(StackTraces.FRAME.length()))
                .filter(StackTraces::isImplementation)
                .toList();
    }
}
