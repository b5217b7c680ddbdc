package glassay.backend.worker;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.javase.Worker;
import glassay.backend.BackendException;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private volatile OptionalLong deadline = OptionalLong.empty();
    private volatile boolean late;
    private Duration allowed = Duration.ZERO;
    private @Nullable Connection connection;

    private record Connection(InputStream in, OutputStream out) {}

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
        command.add(WorkerClasspath.ofThisProcess().entries(options, System.getProperty("java.class.path")).stream()
                .map(File::getPath)
                .collect(Collectors.joining(File.pathSeparator)));
        command.addAll(List.of(Worker.class.getName(), socket.path().toString(), options.fullName()));
        ProcessBuilder launcher = new ProcessBuilder(command);
        launcher.environment().putAll(options.environment());
        return launcher.directory(options.workingDirectory().map(Path::toFile).orElse(null));
    }

    /** Waits until the backend is loaded. */
    private Connection connect() throws InterruptedException {
        try {
            allow(Collections.max(List.of(timeout, LEAST_START_TIME)));
            SocketChannel channel = socket.accept();
            InputStream in = new BufferedInputStream(Channels.newInputStream(channel));
            Message hello = Message.readFrom(in);
            if (hello.kind() != Protocol.HELLO || hello.getInt() != Protocol.VERSION) {
                throw new BackendException("The worker does not speak version " + Protocol.VERSION
                        + " of the protocol. Take any other version of glassay off --classpath.");
            }
            Message answer = Message.readFrom(in);
            if (answer.kind() == Protocol.REFUSED) {
                throw new BackendException(answer.getText());
            }
            return new Connection(in, Channels.newOutputStream(channel));
        } catch (IOException e) {
            throw new BackendException(
                    ("The worker did not start: " + death() + ". Check --jvm-arg and --classpath.\n" + output.take())
                            .strip(),
                    e);
        }
    }

    boolean hasRunAScript() {
        return connection != null;
    }

    /**
     * @param waits how long each {@link ReplayCollector#step step} may take
     * @param waited told how long each did take, or was waited for
     */
    Replay replay(
            Script script, ReplayCollector collector, IntFunction<Duration> waits, ObjIntConsumer<Duration> waited)
            throws InterruptedException {
        if (connection == null) {
            connection = connect();
        }
        long began = allow(waits.apply(collector.step()));
        try {
            ScriptCodec.message(script).writeTo(connection.out());
            while (!collector.isComplete()) {
                Message message = Message.readFrom(connection.in());
                waited.accept(Duration.ofNanos(System.nanoTime() - began), collector.step());
                collector.receive(message);
                began = collector.isComplete() ? began : allow(waits.apply(collector.step()));
            }
            return collector.complete(output.take());
        } catch (IOException e) {
            String death = death();
            if (late) {
                waited.accept(Duration.ofNanos(System.nanoTime() - began), collector.step());
            }
            return collector.interrupted(late ? Replay.Ending.TIMED_OUT : Replay.Ending.CRASHED, death, output.take());
        } finally {
            deadline = OptionalLong.empty();
        }
    }

    /** Whether it has been killed for being late, perhaps just as its answer came. */
    boolean isLate() {
        return late;
    }

    /** Sets the deadline, and gives the present time. */
    private long allow(Duration time) {
        long now = System.nanoTime();
        allowed = time;
        deadline = OptionalLong.of(now + time.toNanos());
        return now;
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
