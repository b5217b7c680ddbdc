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

/** The main class of a worker: an agent that a supervisor on the same machine has started. */
public final class Worker {
    private Worker() {}

    /** The arguments are the path of the supervisor's socket, and the backend. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        // Java 8 lacks this class, and so needs another transport.
        SocketAddress supervisor = (SocketAddress) Class.forName("java.net.UnixDomainSocketAddress")
                .getMethod("of", String.class)
                .invoke(null, arguments[0]);
        haltWhenClosed(SocketChannel.open(supervisor));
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
            status = 1;
        }
        // An implementation's own threads and shutdown hooks must not keep the process alive.
        Runtime.getRuntime().halt(status);
    }

    /**
     * The connection closes when the supervisor ends, however it ends, even while a call hangs here. Standard input
     * would too, but on Windows a thread that waits for it keeps native libraries from loading.
     */
    private static void haltWhenClosed(SocketChannel idle) {
        Runnable watch = () -> {
            try {
                idle.read(ByteBuffer.allocate(1));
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
}
