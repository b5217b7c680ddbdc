package glassay.backend.worker;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The socket of one worker, in a private folder. Drivers print to standard output, so the protocol cannot use that.
 * The worker connects twice: the first connection is idle, and tells it by closing that its supervisor has ended.
 */
final class WorkerSocket implements Closeable {
    private static final String NAME = "socket";

    /** In bytes. macOS has the least room for a socket's path, which is 104. */
    private static final int LONGEST_PATH = 100;

    private final Optional<WorkerFolder> elsewhere;
    private final Path path;
    private final ServerSocketChannel server;
    private final List<SocketChannel> accepted = new CopyOnWriteArrayList<>();

    /** @param folder where the socket goes, unless its path is too long for one */
    WorkerSocket(Path folder) throws IOException {
        boolean fits = folder.resolve(NAME).toString().getBytes(StandardCharsets.UTF_8).length <= LONGEST_PATH;
        elsewhere = fits ? Optional.empty() : Optional.of(new WorkerFolder(systemFolder()));
        path = elsewhere.map(WorkerFolder::path).orElse(folder).resolve(NAME);
        server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            server.bind(UnixDomainSocketAddress.of(path));
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Where the JDK puts a socket that has no name: {@code jdk.net.unixdomain.tmpdir}, by default {@code /tmp} on Unix. */
    private static Path systemFolder() throws IOException {
        try (ServerSocketChannel unnamed = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Path file = ((UnixDomainSocketAddress) unnamed.bind(null).getLocalAddress()).getPath();
            Files.delete(file);
            return file.resolveSibling("");
        }
    }

    Path path() {
        return path;
    }

    /** Waits for the worker, and gives the connection for the protocol. */
    SocketChannel accept() throws IOException {
        accepted.add(server.accept());
        accepted.add(server.accept());
        stopListening();
        Files.delete(path);
        return accepted.get(1);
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
