package glassay.backend.remote;

import glassay.backend.BackendException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Android's {@code adb}, with the words that come before each of its commands. */
record Adb(List<String> prefix) {
    private static final Duration LONGEST_COMMAND = Duration.ofSeconds(60);
    private static final int KEPT_CHARACTERS = 4096;

    Adb on(String serial) {
        return new Adb(List.of(prefix.get(0), "-s", serial));
    }

    Process start(String... arguments) {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(arguments));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            return process;
        } catch (IOException e) {
            throw new BackendException(
                    "Cannot run " + prefix.get(0)
                            + ". Install Android's platform tools, or name the program with --adb.",
                    e);
        }
    }

    /** Gives what a command prints, or throws {@link BackendException} with it. */
    String run(String... arguments) throws InterruptedException {
        Process process = start(arguments);
        CompletableFuture<String> output = outputOf(process);
        try {
            boolean hasEnded = process.waitFor(LONGEST_COMMAND.toSeconds(), TimeUnit.SECONDS);
            String printed = output.completeOnTimeout("", 1, TimeUnit.SECONDS).join();
            if (!hasEnded || process.exitValue() != 0) {
                throw new BackendException("'" + String.join(" ", prefix) + " " + String.join(" ", arguments) + "' "
                        + (hasEnded
                                ? "failed: " + printed
                                : "did not end within " + LONGEST_COMMAND.toSeconds() + " s."));
            }
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }

    /** The last of what a process prints, once it has closed its output. */
    static CompletableFuture<String> outputOf(Process process) {
        return CompletableFuture.supplyAsync(
                () -> {
                    StringBuilder tail = new StringBuilder();
                    byte[] chunk = new byte[KEPT_CHARACTERS];
                    try (InputStream in = process.getInputStream()) {
                        for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                            tail.append(new String(chunk, 0, count, StandardCharsets.UTF_8));
                            tail.delete(0, Math.max(0, tail.length() - KEPT_CHARACTERS));
                        }
                    } catch (IOException endedMeanwhile) {
                        // What came before is all there is.
                    }
                    return tail.toString().strip();
                },
                work -> AgentListener.daemon("glassay-adb-output", work).start());
    }
}
