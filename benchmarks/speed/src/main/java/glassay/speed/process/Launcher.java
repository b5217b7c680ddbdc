package glassay.speed.process;

import glassay.speed.output.MarkdownTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts commands one after another, with their output in a folder, and times them. */
final class Launcher {
    static final String UNDECIDED = "raise `--limit`";

    /** Linux counts processor time in hundredths of a second. */
    private static final double TICKS = 100;

    private final Path folder;
    private final Duration limit;

    /**
     * How a command ended.
     *
     * @param processorSeconds with those of the processes that it waited for
     * @param status its exit status, or nothing if it was stopped at the limit
     */
    record Exit(double seconds, double processorSeconds, OptionalInt status) {
        boolean passed() {
            return status.equals(OptionalInt.of(0));
        }

        String outcome() {
            return (status.isEmpty() ? "" : passed() ? "passes in " : "fails in ") + text();
        }

        String text() {
            return (status.isPresent() ? "" : "more than ") + MarkdownTable.figure(seconds) + " s"
                    + (status.isPresent()
                            ? " (" + MarkdownTable.figure(processorSeconds) + " s of processor time)"
                            : "");
        }

        /** Adds a row that holds this against another command of the same run. */
        void against(Exit other, MarkdownTable table, String work, double target, String what) {
            boolean known = status.isPresent() && other.status.isPresent();
            table.add(
                    work,
                    "at most " + MarkdownTable.figure(target) + "x " + what,
                    (known
                                    ? MarkdownTable.figure(seconds / other.seconds) + "x, and "
                                            + MarkdownTable.figure(processorSeconds / other.processorSeconds)
                                            + "x the processor time: "
                                    : "")
                            + text() + " against " + other.text(),
                    known ? MarkdownTable.verdict(seconds <= target * other.seconds) : UNDECIDED);
        }
    }

    Launcher(Path folder, Duration limit) {
        this.folder = folder;
        this.limit = limit;
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The command that runs a class of this program in another JVM. */
    static List<String> ownClass(List<String> jvm, Class<?> main, String... arguments) {
        return Stream.of(
                        List.of(java(), "-cp", System.getProperty("java.class.path")),
                        jvm,
                        List.of(main.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    /** The processor time of all the children that have ended: the fields cutime and cstime of proc(5). */
    static double childSeconds() throws IOException {
        String[] fields = Files.readString(Path.of("/proc/self/stat"))
                .replaceFirst(".*\\) ", "")
                .split(" ", -1);
        return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / TICKS;
    }

    Path log(String name) {
        return folder.resolve(name + ".log");
    }

    Exit succeeding(String name, Map<String, String> environment, List<String> command)
            throws IOException, InterruptedException {
        return checked(name, environment, command, 0);
    }

    Exit checked(String name, Map<String, String> environment, List<String> command, int highestStatus)
            throws IOException, InterruptedException {
        Exit ending = run(name, environment, command);
        if (ending.status().orElse(0) > highestStatus) {
            throw new IllegalStateException("A command failed. See " + log(name) + ".");
        }
        return ending;
    }

    Exit run(String name, Map<String, String> environment, List<String> command)
            throws IOException, InterruptedException {
        Files.createDirectories(folder);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log(name).toFile());
        builder.environment().putAll(environment);
        double before = childSeconds();
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            double seconds = (System.nanoTime() - start) / 1e9;
            System.err.printf(Locale.ROOT, "%s: %.2f s%n", name, seconds);
            return new Exit(
                    seconds,
                    childSeconds() - before,
                    ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty());
        } finally {
            List<ProcessHandle> workers = process.descendants().toList();
            process.destroyForcibly().waitFor();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
