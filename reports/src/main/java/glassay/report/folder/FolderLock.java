package glassay.report.folder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** The right to write to an output folder. It ends with the process that holds it, however that ends. */
public final class FolderLock implements Closeable {
    /** The file stays, because a run that had opened it before its removal would lock what no other run can see. */
    public static final String NAME = ".glassay-lock";

    /** A file that this process has locked is not opened again: POSIX ends the lock when either channel closes. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    /** @throws IOException if another run has the folder */
    FolderLock(Path folder) throws IOException {
        file = folder.toRealPath().resolve(NAME);
        synchronized (HELD) {
            if (HELD.contains(file)) {
                throw inUse(folder);
            }
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (isLockedByAnother(channel)) {
                channel.close();
                throw inUse(folder);
            }
            HELD.add(file);
        }
    }

    /** Makes the folder if need be. */
    static FolderLock creating(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, not a folder.");
        }
        return new FolderLock(Files.exists(folder) ? folder : Files.createDirectories(folder));
    }

    private static boolean isLockedByAnother(FileChannel channel) {
        try {
            return channel.tryLock() == null;
        } catch (IOException fileSystemWithoutLocks) {
            return false;
        }
    }

    private static IOException inUse(Path folder) {
        return new IOException(folder + " is in use by another run of glassay.");
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            if (channel.isOpen()) {
                HELD.remove(file);
                channel.close();
            }
        }
    }
}
