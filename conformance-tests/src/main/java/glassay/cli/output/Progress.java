package glassay.cli.output;

import glassay.report.result.CaseResult;
import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Shows how far a run is: as a bar that is drawn over itself on a terminal, and as an occasional line in a log. */
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 24;
    private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(100);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

    private final PrintWriter out;
    private final boolean onTerminal;
    private final LongSupplier clock;
    private final int selected;
    private final Duration fuzz;
    private long done;
    private long failures;
    private long shown;
    private long selectedEnded;
    private int drawn;

    Progress(PrintWriter out, boolean onTerminal, LongSupplier clock, int selected, Duration fuzz) {
        this.out = out;
        this.onTerminal = onTerminal;
        this.clock = clock;
        this.selected = selected;
        this.fuzz = fuzz;
        this.shown = clock.getAsLong();
        this.selectedEnded = shown;
    }

    public static Progress of(PrintWriter out, int selected, Duration fuzz) {
        return new Progress(out, isTerminal(), System::nanoTime, selected, fuzz);
    }

    /** From Java 22 there may be a console without a terminal, and a method that tells. */
    @SuppressWarnings("SystemConsoleNull") // Before that, null is the only sign.
    private static boolean isTerminal() {
        Console console = System.console();
        if (console == null || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    public void add(CaseResult result) {
        long now = clock.getAsLong();
        failures += result.status().isFailure() ? 1 : 0;
        if (++done == selected) {
            selectedEnded = now;
        }
        if (now - shown < (onTerminal ? BETWEEN_DRAWINGS : BETWEEN_LINES).toNanos()) {
            return;
        }
        shown = now;
        boolean fuzzing = done > selected;
        Duration fuzzed = Duration.ofNanos(now - selectedEnded);
        String text = (fuzzing
                        ? (done - selected) + " fuzz cases in " + fuzzed.toSeconds() + " of " + fuzz.toSeconds() + " s"
                        : done + " of " + selected + " cases")
                + (failures == 0 ? "" : ", " + failures + " failed");
        if (onTerminal) {
            int filled = (int) Math.min(
                    BAR_WIDTH, fuzzing ? BAR_WIDTH * fuzzed.toMillis() / fuzz.toMillis() : BAR_WIDTH * done / selected);
            draw("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + text);
        } else {
            out.println(text);
        }
        out.flush();
    }

    /** Blanks, not escape codes, cover the line before, so that any terminal will do. */
    private void draw(String line) {
        out.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
        drawn = line.length();
    }

    @Override
    public void close() {
        if (drawn > 0) {
            draw("");
            out.print("\r");
            out.flush();
        }
    }
}
