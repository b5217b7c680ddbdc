package glassay.speed.process;

import glassay.report.run.ResultsFile;
import glassay.speed.driver.Mesa;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The command lines of {@code glassay.jar}.
 *
 * @param out where each certification gets a folder of its name
 */
record Jar(Path file, Path out) {
    static final String HEAP = "-Xmx512m";

    /** A driver may fail cases. Any higher status means that there was no verdict. */
    static final int FAILURES = 1;

    List<String> command(String... arguments) {
        return java(List.of(), List.of(arguments));
    }

    List<String> onReference(String name, String... options) {
        return java(List.of(), certify(name, "reference", options));
    }

    List<String> on(String backend, String name, String... options) {
        return java(List.of(), certify(name, backend, options));
    }

    List<String> inSmallHeap(String name, String... options) {
        return Stream.concat(
                        java(List.of(HEAP), certify(name, "reference", options)).stream(),
                        Stream.of("--jvm-arg=" + HEAP))
                .toList();
    }

    List<String> checkInSmallHeap(String name, Path recording) {
        return java(
                List.of(HEAP),
                List.of(
                        "check",
                        recording.toString(),
                        "--out",
                        out.resolve(name).toString()));
    }

    /** Certifies a driver, and makes sure that it was the one that answered. */
    Launcher.Exit onDriver(Mesa driver, int seconds, String... options) throws IOException, InterruptedException {
        Launcher.Exit ending = new Launcher(out, Duration.ofSeconds(seconds))
                .checked(
                        driver.label(),
                        driver.environment(),
                        java(List.of(), certify(driver.label(), "lwjgl", options)),
                        FAILURES);
        try (Stream<String> lines = Files.lines(out.resolve(driver.label()).resolve(ResultsFile.NAME))) {
            if (lines.findFirst().filter(run -> run.contains(driver.label())).isEmpty()) {
                throw new IllegalStateException("The driver that was certified is not " + driver.label() + ".");
            }
        }
        return ending;
    }

    private List<String> certify(String name, String backend, String... options) {
        return Stream.concat(
                        Stream.of("certify", "--out", out.resolve(name).toString(), "--backend", backend),
                        Stream.of(options))
                .toList();
    }

    private List<String> java(List<String> jvm, List<String> arguments) {
        return Stream.of(List.of(Launcher.java()), jvm, List.of("-jar", file.toString()), arguments)
                .flatMap(List::stream)
                .toList();
    }
}
