package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Observation;
import glassay.script.Script;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One worker JVM, from its start to its death. Any wait for it ends when it is killed for being late. */
final class WorkerProcess implements AutoCloseable {
    /** Starting a JVM and loading a driver may take far longer than any one call. */
    private static final Duration LEAST_START_TIME = Duration.ofSeconds(60);

    private static final long WATCH_MILLIS = 50;

    private final Duration timeout;
    private final Path folder;
    private final Process process;
    private final OutputTail output;
    private final ServerSocketChannel server;
    private final Map<String, Integer> constants = new HashMap<>();
    private volatile @Nullable SocketChannel channel;
    private volatile OptionalLong deadline = OptionalLong.empty();
    private volatile boolean late;
    private @Nullable Wire wire;

    WorkerProcess(BackendOptions options) throws IOException {
        timeout = options.timeout();
        folder = Files.createTempDirectory("glassay").toAbsolutePath();
        // Drivers print to standard output, so the protocol has a socket of its own, in a private folder.
        Path socket = folder.resolve("socket");
        server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:ErrorFile=" + folder.resolve("crash.log"));
        command.add("-XX:-CreateCoredumpOnCrash");
        // Workers that race for LWJGL's shared folder make it unpack into the working directory.
        command.add("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder);
        command.addAll(options.jvmArguments());
        command.add("-cp");
        command.add(options.absoluteClasspath());
        command.addAll(List.of(Worker.class.getName(), socket.toString(), options.name()));
        process = new ProcessBuilder(command)
                .directory(options.workingDirectory().map(Path::toFile).orElse(null))
                .redirectErrorStream(true)
                .start();
        output = new OutputTail(process.getInputStream());
        Thread watchdog = new Thread(this::watch, "glassay-watchdog");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** Waits until the backend is loaded. */
    void awaitReady() throws InterruptedException {
        try {
            allow(Collections.max(List.of(timeout, LEAST_START_TIME)));
            SocketChannel accepted = server.accept();
            channel = accepted;
            server.close();
            Files.delete(folder.resolve("socket"));
            wire = new Wire(accepted);
            if (wire.read(Wire.Message.class) == Wire.Message.REFUSED) {
                throw new BackendException(wire.readText());
            }
            deadline = OptionalLong.empty();
        } catch (IOException e) {
            throw new BackendException(
                    ("The worker did not start: " + death() + ". Check --jvm-arg and --classpath.\n" + output.take())
                            .strip(),
                    e);
        }
    }

    Replay replay(Script script) throws InterruptedException {
        Wire connected = Objects.requireNonNull(wire);
        List<Observation> observations = new ArrayList<>();
        boolean opened = false;
        try {
            allow(timeout);
            connected.writeScript(script);
            connected.flush();
            while (true) {
                switch (connected.read(Wire.Message.class)) {
                    case OPENED -> {
                        constants.putAll(connected.readConstants());
                        opened = true;
                    }
                    case OBSERVED -> observations.add(connected.readObservation());
                    case REFUSED -> {
                        return new Replay(
                                Replay.Ending.NO_CONTEXT, observations, false, connected.readText(), output.take());
                    }
                    default -> {
                        return new Replay(Replay.Ending.FINISHED, observations, false, "", output.take());
                    }
                }
                allow(timeout);
            }
        } catch (IOException e) {
            String when = !opened
                    ? " while the context was being opened"
                    : observations.size() == script.calls().size()
                            ? script.isAboutEgl()
                                    ? " while what the script had left was being destroyed"
                                    : " while the context was being closed"
                            : "";
            String death = death();
            return new Replay(
                    late ? Replay.Ending.TIMED_OUT : Replay.Ending.CRASHED,
                    observations,
                    when.isEmpty(),
                    death + when,
                    output.take());
        } finally {
            deadline = OptionalLong.empty();
        }
    }

    Map<String, Integer> constants() {
        return constants;
    }

    private void allow(Duration time) {
        deadline = OptionalLong.of(System.nanoTime() + time.toNanos());
    }

    private String death() throws InterruptedException {
        if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
            kill();
        }
        int status = process.waitFor();
        output.awaitEnd();
        return late
                ? "no answer within " + timeout.toMillis() / 1000.0 + " s"
                : "the process ended with status " + status;
    }

    private void watch() {
        try {
            while (!process.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
                OptionalLong due = deadline;
                if (due.isPresent() && System.nanoTime() - due.getAsLong() > 0) {
                    late = true;
                    kill();
                }
            }
            // Ends a wait for a worker that died before it connected.
            server.close();
        } catch (InterruptedException | IOException e) {
            kill();
        }
    }

    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }

    @Override
    public void close() throws IOException {
        kill();
        process.onExit().join();
        process.getOutputStream().close();
        server.close();
        if (channel != null) {
            channel.close();
        }
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Collections.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
