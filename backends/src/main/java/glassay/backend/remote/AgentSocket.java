package glassay.backend.remote;

import glassay.agent.Message;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;

/** A connection on which each message has a limit on its size and on its time, so a peer gains nothing by trickling. */
final class AgentSocket {
    private final Socket socket;
    private final InputStream in;
    private long deadline;

    AgentSocket(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(new FilterInputStream(socket.getInputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                long millis = Duration.ofNanos(deadline - System.nanoTime()).toMillis();
                if (millis <= 0) {
                    throw new SocketTimeoutException();
                }
                socket.setSoTimeout((int) Math.min(millis, Integer.MAX_VALUE));
                return super.read(bytes, offset, length);
            }
        });
    }

    /** For one thread. Throws {@link SocketTimeoutException} if the whole message takes longer. */
    Message read(int longest, Duration time) throws IOException {
        deadline = System.nanoTime() + time.toNanos();
        return Message.readFrom(in, longest);
    }

    void write(Message message) throws IOException {
        message.writeTo(socket.getOutputStream());
    }

    String peer() {
        return socket.getInetAddress().getHostAddress();
    }

    void close() {
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // There is nothing left to lose.
        }
    }
}
