package glassay.backend.worker;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.javase.Worker;
import glassay.backend.BackendException;
import glassay.script.Diagnostic;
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
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One worker JVM, from its start to its death. Any wait for it ends when it is killed for being late. */
final class WorkerProcess implements Closeable {
    /** Starting a JVM and loading a driver may take far longer than any one call. */
    private static final Duration LEAST_START_TIME = Duration.ofSeconds(60);

    private static final long WATCH_MILLIS = 50;

    /** A JVM that cannot stop its threads gives no dump. */
    private static final Duration LONGEST_THREAD_DUMP = Duration.ofSeconds(3);

    private static final long DUMP_POLL_MILLIS = 5;

    /** Waking a reader costs more than most calls do. While many are to come, it lets their answers gather. */
    private static final long GATHERING_NANOS = 150_000;

    private static final int MANY_CALLS = 24;

    private static final String TRACE = "glassay-trace.txt";

    private final Duration timeout;
    private final String suspects;
    private final WorkerFolder folder;
    private final Process process;
    private final OutputTail output;
    private final WorkerSocket socket;
    private volatile OptionalLong deadline = OptionalLong.empty();
    private volatile boolean late;
    private Duration allowed = Duration.ZERO;
    private @Nullable Connection connection;

    private record Connection(InputStream in, OutputStream out) {}

    WorkerProcess(BackendOptions options, WorkerArchive archive) throws IOException {
        timeout = options.timeout();
        suspects = (options.java().isPresent() ? "that --java is Java 8 or later, and " : "")
                + "--jvm-arg and --classpath";
        folder = new WorkerFolder();
        try {
            socket = options.java().isEmpty() ? WorkerSocket.in(folder.path()) : WorkerSocket.onLoopback();
            try {
                process = launcher(options, archive).redirectErrorStream(true).start();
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

    private ProcessBuilder launcher(BackendOptions options, WorkerArchive archive) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(options.java()
                .orElse(Path.of(System.getProperty("java.home"), "bin", "java"))
                .toString());
        command.addAll(Worker.jvmOptions(folder.path(), options.givenToJvm()));
        if (options.java().isEmpty()) {
            // Java 8 does not know it.
            command.add("-XX:-CreateCoredumpOnCrash");
            Optional.ofNullable(System.getProperty(BackendOptions.ARCHIVE_PROPERTY))
                    .filter(unused -> BackendOptions.isOwn(options.fullName()))
                    .map(BackendOptions::usingArchive)
                    .ifPresent(command::addAll);
        }
        command.addAll(options.jvmArguments());
        List<File> classpath = WorkerClasspath.ofThisProcess().entries(options, System.getProperty("java.class.path"));
        command.addAll(archive.nextOptions(options, command, classpath));
        command.add("-cp");
        command.add(classpath.stream().map(File::getPath).collect(Collectors.joining(File.pathSeparator)));
        command.addAll(List.of(
                Worker.class.getName(),
                socket.address(),
                options.fullName(),
                folder.path().resolve(TRACE).toString()));
        ProcessBuilder launcher = new ProcessBuilder(command);
        launcher.environment().putAll(options.environment());
        socket.token().ifPresent(token -> launcher.environment().put(Worker.TOKEN_VARIABLE, token));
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
                throw new FailedStartException(
                        answer.getText(),
                        Diagnostic.ofTrace(Diagnostic.Kind.EXCEPTION, ScriptCodec.trace(answer)),
                        output.take());
            }
            return new Connection(in, Channels.newOutputStream(channel));
        } catch (IOException e) {
            WorkerDeath death = death(output::take);
            throw new FailedStartException(
                    "The worker did not start: " + death.how() + ". Check " + suspects + ".",
                    Optional.of(death.diagnostic()),
                    death.output());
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
                if (script.calls().size() - collector.step() > MANY_CALLS
                        && connection.in().available() == 0) {
                    LockSupport.parkNanos(GATHERING_NANOS);
                }
                Message message = Message.readFrom(connection.in(), collector.longestMessage());
                if (late) {
                    // The worker lives on while its threads are dumped, and a later call must not get the blame.
                    throw new IOException("the answer came too late");
                }
                waited.accept(Duration.ofNanos(System.nanoTime() - began), collector.step());
                collector.receive(message);
                began = collector.isComplete() ? began : allow(waits.apply(collector.step()));
            }
            String printed = output.take();
            // While one thread reports its crash the others go on, and the next script would get the crash and its
            // output.
            return CrashLog.bannerIn(printed).isPresent()
                    ? collector.interrupted(death(() -> printed + output.take()))
                    : collector.complete(printed);
        } catch (IOException e) {
            WorkerDeath death = death(output::take);
            if (death.ending() == Replay.Ending.TIMED_OUT) {
                waited.accept(Duration.ofNanos(System.nanoTime() - began), collector.step());
            }
            return collector.interrupted(death);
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

    /** Waits for the end of the process, and then takes what it printed. */
    private WorkerDeath death(Supplier<String> printed) throws InterruptedException {
        if (!process.waitFor(timeout.plus(LONGEST_THREAD_DUMP).toMillis(), TimeUnit.MILLISECONDS)) {
            kill();
        }
        int status = process.waitFor();
        ShutdownHook.checkDeath(status);
        String lastOutput = printed.get();
        String crashLog = read(Worker.CRASH_LOG);
        // A JVM whose heap is damaged may hang in its report, which is still a crash.
        return late
                ? WorkerDeath.fatalErrorIn(crashLog, lastOutput)
                        .orElseGet(() -> WorkerDeath.ofHang(allowed, read(TRACE), lastOutput))
                : WorkerDeath.of(status, crashLog, read(TRACE), lastOutput);
    }

    private String read(String name) {
        try {
            return new String(Files.readAllBytes(folder.path().resolve(name)), StandardCharsets.UTF_8);
        } catch (IOException notWritten) {
            return "";
        }
    }

    private void watch() {
        try {
            while (!process.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
                OptionalLong due = deadline;
                if (due.isPresent() && System.nanoTime() - due.getAsLong() > 0) {
                    late = true;
                    awaitThreadDump();
                    kill();
                    process.waitFor();
                }
            }
            // Ends a wait for a worker that died before it connected.
            socket.stopListening();
        } catch (InterruptedException | IOException e) {
            kill();
        }
    }

    private void awaitThreadDump() throws InterruptedException {
        long due = System.nanoTime() + LONGEST_THREAD_DUMP.toNanos();
        boolean isComing = socket.askForThreadDump();
        while (isComing && !Files.exists(folder.path().resolve(TRACE))) {
            isComing = !process.waitFor(DUMP_POLL_MILLIS, TimeUnit.MILLISECONDS) && System.nanoTime() - due < 0;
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
