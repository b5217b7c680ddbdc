package glassay.backend.worker;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The socket of one worker: in a private folder or, for a Java that may lack such sockets, on loopback with a token.
 * Drivers print to standard output, so the protocol cannot use that.
 * The worker connects twice: the first connection is idle, and tells it by closing that its supervisor has ended.
 */
final class WorkerSocket implements Closeable {
    private static final String NAME = "socket";

    /** In bytes. macOS has the least room for a socket's path, which is 104. */
    private static final int LONGEST_PATH = 100;

    /** A worker sends its token as it connects, but a busy machine may stall it for seconds. */
    private static final int TOKEN_MILLIS = 20_000;

    private final Optional<WorkerFolder> elsewhere;
    private final Optional<String> token;
    private final ServerSocketChannel server;
    private final SocketAddress address;
    private final List<SocketChannel> accepted = new CopyOnWriteArrayList<>();

    private WorkerSocket(ProtocolFamily family, SocketAddress wanted, Optional<WorkerFolder> elsewhere)
            throws IOException {
        this.elsewhere = elsewhere;
        token = Optional.of(family)
                .filter(StandardProtocolFamily.INET::equals)
                .map(unused -> UUID.randomUUID().toString());
        server = ServerSocketChannel.open(family);
        try {
            address = server.bind(wanted).getLocalAddress();
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** @param folder where the socket goes, unless its path is too long for one */
    static WorkerSocket in(Path folder) throws IOException {
        boolean fits = folder.resolve(NAME).toString().getBytes(StandardCharsets.UTF_8).length <= LONGEST_PATH;
        Optional<WorkerFolder> elsewhere = fits ? Optional.empty() : Optional.of(new WorkerFolder(systemFolder()));
        Path path = elsewhere.map(WorkerFolder::path).orElse(folder).resolve(NAME);
        return new WorkerSocket(StandardProtocolFamily.UNIX, UnixDomainSocketAddress.of(path), elsewhere);
    }

    static WorkerSocket onLoopback() throws IOException {
        return new WorkerSocket(
                StandardProtocolFamily.INET,
                new InetSocketAddress(InetAddress.getAllByName("127.0.0.1")[0], 0),
                Optional.empty());
    }

    /** Where the JDK puts a socket that has no name: {@code jdk.net.unixdomain.tmpdir}, by default {@code /tmp} on Unix. */
    private static Path systemFolder() throws IOException {
        try (ServerSocketChannel unnamed = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Path file = ((UnixDomainSocketAddress) unnamed.bind(null).getLocalAddress()).getPath();
            Files.delete(file);
            return file.resolveSibling("");
        }
    }

    /** A path or a port. */
    String address() {
        return address instanceof InetSocketAddress port ? String.valueOf(port.getPort()) : address.toString();
    }

    Optional<String> token() {
        return token;
    }

    /** Waits for the worker, and gives the connection for the protocol. */
    SocketChannel accept() throws IOException {
        while (accepted.size() < 2) {
            SocketChannel channel = server.accept();
            if (token.isEmpty() || says(channel, token.get())) {
                accepted.add(channel);
            } else {
                channel.close();
            }
        }
        stopListening();
        if (address instanceof UnixDomainSocketAddress file) {
            Files.delete(file.getPath());
        }
        return accepted.get(1);
    }

    private static boolean says(SocketChannel channel, String token) {
        byte[] expected = token.getBytes(StandardCharsets.UTF_8);
        try {
            channel.socket().setTcpNoDelay(true);
            channel.socket().setSoTimeout(TOKEN_MILLIS);
            return MessageDigest.isEqual(
                    expected, channel.socket().getInputStream().readNBytes(expected.length));
        } catch (IOException silent) {
            return false;
        }
    }

    /** Says whether the worker is connected, and so could be asked. */
    boolean askForThreadDump() {
        try {
            return !accepted.isEmpty() && accepted.get(0).write(ByteBuffer.allocate(1)) > 0;
        } catch (IOException endedMeanwhile) {
            return false;
        }
    }

    void stopListening() throws IOException {
        server.close();
    }

    @Override
    public void close() throws IOException {
        stopListening();
        for (SocketChannel channel : accepted) {
            channel.close();
        }
        if (elsewhere.isPresent()) {
            elsewhere.get().close();
        }
    }
}
