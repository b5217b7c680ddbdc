package glassay.agent.javase;

import glassay.agent.Agent;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;

/** The main class of a worker: an agent that a supervisor on the same machine has started. */
public final class Worker {
    private Worker() {}

    /**
     * The arguments are the path of the supervisor's socket, the backend, and the path of a file for the stack trace that
     * says why the worker ended or where it hangs.
     */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        // Java 8 lacks this class, and so needs another transport.
        SocketAddress supervisor = (SocketAddress) Class.forName("java.net.UnixDomainSocketAddress")
                .getMethod("of", String.class)
                .invoke(null, arguments[0]);
        Path traceFile = Paths.get(arguments[2]);
        watch(SocketChannel.open(supervisor), traceFile);
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> write(traceFile, StackTraces.ofExit()), "glassay-exit-trace"));
        int status = 0;
        try (SocketChannel channel = SocketChannel.open(supervisor)) {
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

    /**
     * The connection closes when the supervisor ends, however it ends, even while a call hangs here. Standard input
     * would too, but on Windows a thread that waits for it keeps native libraries from loading. A byte on it
     * asks for a thread dump.
     */
    private static void watch(SocketChannel idle, Path traceFile) {
        Thread main = Thread.currentThread();
        Runnable watch = () -> {
            try {
                while (idle.read(ByteBuffer.allocate(1)) > 0) {
                    write(traceFile, StackTraces.ofAllThreads(main));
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
    private static void write(Path file, List<String> lines) {
        try {
            Path unnamed = Files.createTempFile(file.getParent(), "trace", null);
            Files.move(Files.write(unnamed, String.join("\n", lines).getBytes(StandardCharsets.UTF_8)), file);
        } catch (IOException e) {
            System.err.println("glassay cannot keep a stack trace: " + e);
        }
    }
}
