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
    private final Path folder;
    private final Duration limit;

    /**
     * How a command ended.
     *
     * @param status its exit status, or nothing if it was stopped at the limit
     */
    record Exit(double seconds, OptionalInt status) {
        boolean passed() {
            return status.equals(OptionalInt.of(0));
        }

        String outcome() {
            return (status.isEmpty() ? "" : passed() ? "passes in " : "fails in ") + text();
        }

        String text() {
            return (status.isPresent() ? "" : "more than ") + MarkdownTable.figure(seconds) + " s";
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
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            double seconds = (System.nanoTime() - start) / 1e9;
            System.err.printf(Locale.ROOT, "%s: %.2f s%n", name, seconds);
            return new Exit(seconds, ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty());
        } finally {
            List<ProcessHandle> workers = process.descendants().toList();
            process.destroyForcibly().waitFor();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
