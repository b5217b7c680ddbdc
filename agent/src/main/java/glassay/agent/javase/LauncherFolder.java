package glassay.agent.javase;

import glassay.agent.Message;
import glassay.agent.Protocol;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.LockSupport;

/** The private folder through which a {@link Launcher} and its workers talk, since the agent opens no port. */
final class LauncherFolder {
    /** The outcomes of a worker that has died. */
    static final char NOT_STARTED = 0;

    static final char STARTED = 1;

    final Path path;
    final Path crashLog;
    final Path trace;

    /** Holds {@link #STARTED}, and then the kind of message with which the worker ended of its own accord. */
    private final Path outcome;

    private final Path past;

    LauncherFolder(Path path) {
        this.path = path;
        crashLog = path.resolve(Worker.CRASH_LOG);
        trace = path.resolve("glassay-trace.txt");
        outcome = path.resolve("outcome");
        past = path.resolve("past");
    }

    /** The launcher holds the lock while it lives, so a worker that gets it has outlived it. */
    FileChannel lock() throws IOException {
        FileChannel channel =
                FileChannel.open(path.resolve("launcher.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        while (channel.tryLock() == null) {
            LockSupport.parkNanos(Worker.WATCH_NANOS);
        }
        return channel;
    }

    void setOutcome(char kind) throws IOException {
        Files.write(outcome, new byte[] {(byte) kind});
    }

    boolean isWorkerDone() throws IOException {
        char kind = kindOf(read(outcome));
        return kind != NOT_STARTED && kind != STARTED;
    }

    /** Keeps what a worker has left for the next to report, and gives its outcome. */
    char collect(int generation, int status, String output) throws IOException {
        try (OutputStream out = Files.newOutputStream(past)) {
            new Message(Protocol.PAST)
                    .putInt(generation)
                    .putInt(status)
                    .putText(take(crashLog))
                    .putText(take(trace))
                    .putText(output)
                    .writeTo(out);
        }
        return kindOf(take(outcome));
    }

    private static char kindOf(String outcome) {
        return outcome.isEmpty() ? NOT_STARTED : outcome.charAt(0);
    }

    Message past() {
        try (InputStream in = Files.newInputStream(past)) {
            return Message.readFrom(in);
        } catch (IOException firstWorker) {
            return null;
        }
    }

    void remove() {
        remove(path.toFile());
    }

    private static void remove(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (int i = 0; inside != null && i < inside.length; i++) {
            remove(inside[i]);
        }
        file.delete();
    }

    private static String read(Path file) throws IOException {
        return Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
    }

    private static String take(Path file) throws IOException {
        String text = read(file);
        Files.deleteIfExists(file);
        return text;
    }
}
