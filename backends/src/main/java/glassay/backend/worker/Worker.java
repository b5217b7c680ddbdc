package glassay.backend.worker;

import glassay.backend.BackendException;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.Optional;

/** The main class of a worker process. It replays scripts on its main thread and reports what it sees. */
public final class Worker {
    private final Wire wire;
    private int constantsSent;

    private interface Payload {
        void write() throws IOException;
    }

    private Worker(Wire wire) {
        this.wire = wire;
    }

    /** The arguments are the supervisor's socket and the backend's name. */
    public static void main(String[] arguments) throws IOException {
        UnixDomainSocketAddress supervisor = UnixDomainSocketAddress.of(arguments[0]);
        dieWith(SocketChannel.open(supervisor));
        int status;
        try (SocketChannel channel = SocketChannel.open(supervisor)) {
            new Worker(new Wire(channel)).serve(arguments[1]);
            status = 0;
        } catch (EOFException dismissed) {
            status = 0;
        } catch (RuntimeException | Error e) {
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
    private static void dieWith(SocketChannel lifeline) {
        Thread watcher = new Thread(
                () -> {
                    try {
                        lifeline.read(ByteBuffer.allocate(1));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    } finally {
                        Runtime.getRuntime().halt(1);
                    }
                },
                "glassay-lifeline");
        watcher.setDaemon(true);
        watcher.start();
    }

    private void serve(String backendName) throws IOException {
        LocalHost host;
        try {
            host = new LocalHost(BackendLoader.load(backendName));
        } catch (BackendException e) {
            send(Wire.Message.REFUSED, () -> wire.writeText(String.valueOf(e.getMessage())));
            // The supervisor may come for the reason later, and does not listen to a worker that has ended.
            wire.readScript();
            return;
        }
        send(Wire.Message.READY, () -> {});
        while (true) {
            Optional<String> refusal = host.replay(
                    wire.readScript(),
                    () -> opened(host),
                    seen -> send(Wire.Message.OBSERVED, () -> wire.writeObservation(seen)));
            refusal.ifPresentOrElse(
                    reason -> send(Wire.Message.REFUSED, () -> wire.writeText(reason)),
                    () -> send(Wire.Message.CLOSED, () -> {}));
        }
    }

    private void opened(LocalHost host) {
        send(
                Wire.Message.OPENED,
                () -> wire.writeConstants(constantsSent == host.constants().size() ? Map.of() : host.constants()));
        constantsSent = host.constants().size();
    }

    /** Each message leaves at once, so that the supervisor knows which call it was if the next one never returns. */
    private void send(Wire.Message message, Payload payload) {
        try {
            wire.write(message);
            payload.write();
            wire.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
