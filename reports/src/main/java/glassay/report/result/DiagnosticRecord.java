package glassay.report.result;

import glassay.report.Printable;
import glassay.script.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where the implementation was when it threw, crashed or hung, as a results file has it. It belongs to its finding alone, and
 * all its text is the implementation's.
 *
 * @param kind {@code exception}, {@code crash} or {@code hang}
 * @param summary one line: the exception and its cause, the signal, or the state of the thread that hangs
 * @param frames the innermost frames of the implementation's own code, native ones first; an abort has none
 * @param trace the stack trace, the native and Java stacks, or the dump of all threads; only the log has the end of a very
 *     long one
 * @param log the path of a text file with the whole trace, the JVM's crash log and a dead worker's output; or empty
 */
public record DiagnosticRecord(String kind, String summary, List<String> frames, String trace, String log) {
    private static final int LONGEST_SUMMARY = 500;
    private static final int MOST_FRAMES = 12;
    private static final int LONGEST_TRACE = 16_000;
    private static final int FRAMES_IN_BRIEF = 4;

    public static DiagnosticRecord of(Diagnostic diagnostic) {
        return new DiagnosticRecord(
                Printable.label(diagnostic.kind()),
                Printable.cut(diagnostic.summary(), LONGEST_SUMMARY),
                diagnostic.frames().stream().limit(MOST_FRAMES).toList(),
                Printable.cut(diagnostic.trace().strip(), LONGEST_TRACE),
                "");
    }

    public DiagnosticRecord withLog(String path) {
        return new DiagnosticRecord(kind, summary, frames, trace, path);
    }

    /** A few labelled lines for a terminal. With the output folder, the last is the path of the log. */
    public List<String> brief(Optional<Path> folder) {
        List<String> lines = new ArrayList<>(List.of(row(kind, Printable.oneLine(summary))));
        frames.stream().limit(FRAMES_IN_BRIEF).forEach(frame -> lines.add(row("", "at " + Printable.oneLine(frame))));
        folder.filter(unused -> !log.isEmpty())
                .ifPresent(path -> lines.add(row("log", path.resolve(log).toString())));
        return lines;
    }

    /** The trace, and where the rest is. */
    public String text() {
        return trace + (log.isEmpty() ? "" : "\nLog: " + log);
    }

    private static String row(String label, String text) {
        return "  %-9s %s".formatted(label, text);
    }
}
