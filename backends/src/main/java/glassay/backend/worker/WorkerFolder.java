package glassay.backend.worker;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The private temporary folder of one worker. Its supervisor holds a lock in it, so a folder whose lock is free belongs
 * to a run that was killed.
 */
public final class WorkerFolder implements Closeable {
    private static final String PREFIX = "glassay-";
    private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-";
    private static final String LOCK = "supervisor.lock";
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    WorkerFolder() throws IOException {
        this(Path.of(System.getProperty("java.io.tmpdir")));
    }

    WorkerFolder(Path parent) throws IOException {
        path = Files.createTempDirectory(parent, OWN_PREFIX).toAbsolutePath();
        // The file gets its name only when it is locked.
        Path unnamed = path.resolve("new.lock");
        lock = FileChannel.open(unnamed, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            lock.lock();
            Files.move(unnamed, path.resolve(LOCK));
            if (SWEPT.add(parent)) {
                sweep();
            }
        } catch (IOException noLocksHere) {
            // Then folders are removed by their own runs only.
        }
    }

    Path path() {
        return path;
    }

    private void sweep() throws IOException {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(path.getParent(), PREFIX + "[0-9]*-[0-9]*")) {
            for (Path other : others) {
                if (!other.getFileName().toString().startsWith(OWN_PREFIX) && isAbandoned(other)) {
                    remove(other);
                }
            }
        }
    }

    private boolean isAbandoned(Path other) {
        try (FileChannel held =
                FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))
                    && held.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    /** What cannot be removed stays, and is no reason to end a run. */
    public static void remove(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Collections.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException goneMeanwhile) {
            // Another thread or run is removing it too.
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
        remove(path);
    }
}
