package glassay.cli.output;

import glassay.harness.Case;
import glassay.report.result.CaseResult;
import java.io.Console;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Shows how far a run is: as a bar that is drawn over itself on a terminal, and as an occasional line in a log. */
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 24;
    private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(100);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

    /** After this long without a result, the case that is being run or reduced is named. */
    private static final Duration LONG_WAIT = Duration.ofSeconds(3);

    private final PrintWriter out;
    private final boolean onTerminal;
    private final LongSupplier clock;
    private final List<String> selected;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "glassay-progress");
        thread.setDaemon(true);
        return thread;
    });
    private final Duration fuzz;
    private long done;
    private long lastDone;
    private long failures;
    private long shown;
    private long selectedEnded;
    private int drawn;

    Progress(PrintWriter out, boolean onTerminal, LongSupplier clock, List<String> selected, Duration fuzz) {
        this.out = out;
        this.onTerminal = onTerminal;
        this.clock = clock;
        this.selected = selected;
        this.fuzz = fuzz;
        this.shown = clock.getAsLong();
        this.selectedEnded = shown;
        this.lastDone = shown;
    }

    /** It also goes on by itself, since one case may take minutes to reduce. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static Progress of(PrintWriter out, List<Case> selected, Duration fuzz) {
        Progress progress = new Progress(
                out,
                isTerminal(),
                System::nanoTime,
                selected.stream().map(Case::id).toList(),
                fuzz);
        progress.timer.scheduleWithFixedDelay(progress::show, 1, 1, TimeUnit.SECONDS);
        return progress;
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

    public synchronized void add(CaseResult result) {
        lastDone = clock.getAsLong();
        failures += result.status().isFailure() ? 1 : 0;
        if (++done == selected.size()) {
            selectedEnded = lastDone;
        }
        show();
    }

    synchronized void show() {
        long now = clock.getAsLong();
        if (timer.isShutdown() || now - shown < (onTerminal ? BETWEEN_DRAWINGS : BETWEEN_LINES).toNanos()) {
            return;
        }
        shown = now;
        boolean fuzzing = done > selected.size();
        Duration fuzzed = Duration.ofNanos(now - selectedEnded);
        String text = (fuzzing
                        ? (done - selected.size()) + " fuzz cases in " + fuzzed.toSeconds() + " of " + fuzz.toSeconds()
                                + " s"
                        : done + " of " + selected.size() + " cases")
                + (failures == 0 ? "" : ", " + failures + " failed")
                + (now - lastDone < LONG_WAIT.toNanos() || done >= selected.size()
                        ? ""
                        : "; " + Duration.ofNanos(now - lastDone).toSeconds() + " s on " + selected.get((int) done));
        if (onTerminal) {
            int filled = (int) Math.min(
                    BAR_WIDTH,
                    fuzzing
                            ? BAR_WIDTH * fuzzed.toMillis() / fuzz.toMillis()
                            : BAR_WIDTH * done / Math.max(1, selected.size()));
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
    public synchronized void close() {
        timer.shutdownNow();
        if (drawn > 0) {
            draw("");
            out.print("\r");
            out.flush();
        }
    }
}
