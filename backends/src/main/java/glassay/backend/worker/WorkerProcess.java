package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Observation;
import glassay.script.Script;
import java.io.Closeable;
import java.io.IOException;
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
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One worker JVM, from its start to its death. Any wait for it ends when it is killed for being late. */
final class WorkerProcess implements Closeable {
    /** Starting a JVM and loading a driver may take far longer than any one call. */
    private static final Duration LEAST_START_TIME = Duration.ofSeconds(60);

    private static final long WATCH_MILLIS = 50;

    /** An argument that chooses a collector, or names a file that may. Two collectors keep a JVM from starting. */
    private static final Pattern COLLECTOR = Pattern.compile("-XX:[+-]Use\\w+GC\\b|^@|-XX:(Flags|VMOptionsFile)=");

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private final Duration timeout;
    private final WorkerFolder folder;
    private final Process process;
    private final OutputTail output;
    private final WorkerSocket socket;
    private final Map<String, Integer> constants = new HashMap<>();
    private volatile OptionalLong deadline = OptionalLong.empty();
    private volatile boolean late;
    private Duration allowed = Duration.ZERO;
    private @Nullable Wire wire;

    WorkerProcess(BackendOptions options) throws IOException {
        timeout = options.timeout();
        folder = new WorkerFolder();
        try {
            socket = new WorkerSocket(folder.path());
            try {
                process = launcher(options).redirectErrorStream(true).start();
            } catch (IOException e) {
                socket.close();
                throw e;
            }
        } catch (IOException e) {
            folder.close();
            throw e;
        }
        process.getOutputStream().close();
        output = new OutputTail(process);
        Thread watchdog = new Thread(this::watch, "glassay-watchdog");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    private ProcessBuilder launcher(BackendOptions options) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:ErrorFile=" + folder.path().resolve("crash.log"));
        command.add("-XX:-CreateCoredumpOnCrash");
        // A killed JVM would leave its file of counters in the temporary folder.
        command.add("-XX:-UsePerfData");
        if (Stream.concat(
                        options.jvmArguments().stream(),
                        OPTION_VARIABLES.stream().map(System::getenv))
                .filter(Objects::nonNull)
                .noneMatch(COLLECTOR.asPredicate())) {
            command.add("-XX:+UseSerialGC");
        }
        command.add("-D" + BackendOptions.FOLDER_PROPERTY + "=" + folder.path());
        command.addAll(options.jvmArguments());
        command.add("-cp");
        command.add(WorkerClasspath.of(options));
        command.addAll(List.of(Worker.class.getName(), socket.path().toString(), options.name()));
        ProcessBuilder launcher = new ProcessBuilder(command);
        launcher.environment().putAll(options.environment());
        return launcher.directory(options.workingDirectory().map(Path::toFile).orElse(null));
    }

    /** Waits until the backend is loaded. */
    void awaitReady() throws InterruptedException {
        try {
            allow(Collections.max(List.of(timeout, LEAST_START_TIME)));
            wire = new Wire(socket.accept());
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

    boolean isReady() {
        return wire != null;
    }

    /**
     * Step -1 opens the context, and the one after the last call closes it.
     *
     * @param waits how long each step may take
     * @param waited told how long each did take, or was waited for
     */
    Replay replay(Script script, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited)
            throws InterruptedException {
        Wire connected = Objects.requireNonNull(wire);
        List<Observation> observations = new ArrayList<>();
        boolean opened = false;
        int step = -1;
        long began = System.nanoTime();
        try {
            allow(waits.apply(step));
            connected.writeScript(script);
            connected.flush();
            while (true) {
                Wire.Message message = connected.read(Wire.Message.class);
                waited.accept(Duration.ofNanos(System.nanoTime() - began), step);
                switch (message) {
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
                step++;
                began = System.nanoTime();
                allow(waits.apply(step));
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
            if (late) {
                waited.accept(Duration.ofNanos(System.nanoTime() - began), step);
            }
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

    /** Whether it has been killed for being late, perhaps just as its answer came. */
    boolean isLate() {
        return late;
    }

    private void allow(Duration time) {
        allowed = time;
        deadline = OptionalLong.of(System.nanoTime() + time.toNanos());
    }

    private String death() throws InterruptedException {
        if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
            kill();
        }
        int status = process.waitFor();
        ShutdownHook.checkDeath(status);

        return late ? noAnswer(allowed) : "the process ended with status " + status;
    }

    static String noAnswer(Duration wait) {
        return "no answer within " + wait.toMillis() / 1000.0 + " s";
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
            socket.stopListening();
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
        socket.close();
        folder.close();
        ShutdownHook.forget(this);
    }
}
