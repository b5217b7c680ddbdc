package glassay.speed.process;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A port on loopback that passes each connection on to another, and holds back what goes either way. */
final class DelayedLink implements Closeable {
    private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final Duration oneWay;

    DelayedLink(int target, Duration roundTrip) throws IOException {
        oneWay = roundTrip.dividedBy(2);
        readers.execute(() -> accept(target));
    }

    int port() {
        return server.getLocalPort();
    }

    private void accept(int target) {
        while (!server.isClosed()) {
            try {
                connect(server.accept(), target);
            } catch (IOException closedOrNotListeningYet) {
                // An agent dials again.
            }
        }
    }

    private void connect(Socket near, int target) throws IOException {
        try {
            Socket far = new Socket(server.getInetAddress(), target);
            readers.execute(() -> pass(near, far));
            readers.execute(() -> pass(far, near));
        } catch (IOException e) {
            near.close();
            throw e;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write that fails means that the link has ended.
    private void pass(Socket from, Socket to) {
        ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();
        Consumer<Callable<?>> later = step -> writer.schedule(step, oneWay.toNanos(), TimeUnit.NANOSECONDS);
        byte[] buffer = new byte[1 << 16];
        try {
            to.setTcpNoDelay(true);
            for (int count = from.getInputStream().read(buffer);
                    count > 0;
                    count = from.getInputStream().read(buffer)) {
                byte[] bytes = Arrays.copyOf(buffer, count);
                later.accept(() -> {
                    to.getOutputStream().write(bytes);
                    return to;
                });
            }
        } catch (IOException ended) {
            // The other end is told below.
        }
        later.accept(() -> {
            to.close();
            return to;
        });
        writer.shutdown();
    }

    @Override
    public void close() throws IOException {
        server.close();
        readers.shutdown();
    }
}
