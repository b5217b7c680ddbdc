package glassay.agent.javase;

import glassay.agent.Agent;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The main class of a worker: an agent that a supervisor on the same machine has started. */
public final class Worker {
    /** The environment variable with what a worker must first say on a loopback port. */
    public static final String TOKEN_VARIABLE = "GLASSAY_WORKER_TOKEN";

    /** The system property that names a folder of the worker's own, which is removed when it ends. */
    public static final String FOLDER_PROPERTY = "glassay.worker-folder";

    /** The name in that folder of the JVM's report of a crash. */
    public static final String CRASH_LOG = "glassay-crash.log";

    /** For glassay's own backends. Scripts are short and varied, so the optimising compiler would not repay its core. */
    public static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    /**
     * Five to twenty times HotSpot's thresholds. Many workers live for a few scripts, and the compilers would take more of their
     * time than the calls do. Code that is hot for long still reaches them.
     */
    private static final List<String> LATE_COMPILING = Arrays.asList(
            "-XX:Tier3InvocationThreshold=1000",
            "-XX:Tier3MinInvocationThreshold=500",
            "-XX:Tier3CompileThreshold=10000",
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=12000",
            "-XX:Tier4CompileThreshold=300000",
            "-XX:Tier4BackEdgeThreshold=400000");

    /** Two collectors keep a JVM from starting. */
    private static final String COLLECTOR = "-XX:[+-]Use\\w+GC\\b";

    private static final String OPTIONS_FILE = "(^|\\s)@|-XX:(Flags|VMOptionsFile)=";

    /** The environment's variables from which a JVM takes options. */
    public static final List<String> OPTION_VARIABLES =
            Collections.unmodifiableList(Arrays.asList("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));

    /** Watchers poll, because a JVM that exits waits 300 ms for a thread that is blocked in the system. */
    static final long WATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private Worker() {}

    /** The system property that is true if an earlier worker has sent the declarations, which take a third of a start. */
    public static String declaredProperty(boolean ofEgl) {
        return ofEgl ? "glassay.has-egl-declarations" : "glassay.has-gl-declarations";
    }

    /** The options for a worker's JVM that go before those that the user has given. Java 8 knows them all. */
    public static List<String> jvmOptions(Path folder, List<String> given) {
        List<String> options = new ArrayList<>();
        options.add("-XX:ErrorFile=" + folder.resolve(CRASH_LOG));
        // An exception that compiled code throws often would lose its stack trace and its message.
        options.add("-XX:-OmitStackTraceInFastThrow");
        // A killed JVM would leave its file of counters in the temporary folder.
        options.add("-XX:-UsePerfData");
        options.addAll(LATE_COMPILING);
        if (!mayHave(COLLECTOR, given)) {
            options.add("-XX:+UseSerialGC");
        }
        options.add("-D" + FOLDER_PROPERTY + "=" + folder);
        return options;
    }

    /** Whether the user's options or the environment's hold a pattern, or name a file that may. */
    public static boolean mayHave(String pattern, List<String> given) {
        Stream<String> inherited = OPTION_VARIABLES.stream().map(System::getenv).filter(Objects::nonNull);
        return Stream.concat(given.stream(), inherited)
                .anyMatch(Pattern.compile(pattern + "|" + OPTIONS_FILE).asPredicate());
    }

    /**
     * The arguments are the path or the port of the supervisor's socket, the backend, and the path of a file for the stack trace that
     * says why the worker ended or where it hangs.
     */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path traceFile = Paths.get(arguments[2]);
        watch(connect(arguments[0]), traceFile);
        traceExit(traceFile);
        int status = 0;
        try (SocketChannel channel = connect(arguments[0])) {
            Agent.serve(
                    JavaSePlatform.INSTANCE,
                    arguments[1],
                    new BufferedInputStream(Channels.newInputStream(channel)),
                    Channels.newOutputStream(channel));
        } catch (EOFException dismissed) {
            // The supervisor has no more scripts.
        } catch (IOException | RuntimeException | Error e) {
            e.printStackTrace();
            write(traceFile, StackTraces.of(e));
            status = 1;
        }
        // An implementation's own threads and shutdown hooks must not keep the process alive.
        Runtime.getRuntime().halt(status);
    }

    /** Java 8 has no Unix domain sockets, so another Java than the supervisor's gets a port. */
    private static SocketChannel connect(String supervisor) throws IOException, ReflectiveOperationException {
        if (!supervisor.matches("\\d+")) {
            return SocketChannel.open((SocketAddress) Class.forName("java.net.UnixDomainSocketAddress")
                    .getMethod("of", String.class)
                    .invoke(null, supervisor));
        }
        SocketChannel channel = SocketChannel.open(
                new InetSocketAddress(InetAddress.getAllByName("127.0.0.1")[0], Integer.parseInt(supervisor)));
        channel.socket().setTcpNoDelay(true);
        channel.write(ByteBuffer.wrap(System.getenv(TOKEN_VARIABLE).getBytes(StandardCharsets.UTF_8)));
        return channel;
    }

    static void traceExit(Path traceFile) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> write(traceFile, StackTraces.ofExit()), "glassay-exit-trace"));
    }

    /**
     * The connection closes when the supervisor ends, however it ends, even while a call hangs here. Standard input
     * would too, but on Windows a thread that waits for it keeps native libraries from loading. A byte on it
     * asks for a thread dump.
     */
    private static void watch(SocketChannel idle, Path traceFile) throws IOException {
        idle.configureBlocking(false);
        Thread main = Thread.currentThread();
        Runnable watch = () -> {
            try {
                for (int read = 0; read >= 0; read = idle.read(ByteBuffer.allocate(1))) {
                    if (read > 0) {
                        write(traceFile, StackTraces.ofAllThreads(main));
                    }
                    LockSupport.parkNanos(WATCH_NANOS);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                Runtime.getRuntime().halt(1);
            }
        };
        Thread watcher = new Thread(watch, "glassay-supervisor-watch");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** The file gets its name when it is whole, since the supervisor kills a hanging worker as soon as it is there. */
    static void write(Path file, List<String> lines) {
        try {
            Path unnamed = Files.createTempFile(file.getParent(), "trace", null);
            Files.move(Files.write(unnamed, String.join("\n", lines).getBytes(StandardCharsets.UTF_8)), file);
        } catch (IOException e) {
            System.err.println("glassay cannot keep a stack trace: " + e);
        }
    }
}
