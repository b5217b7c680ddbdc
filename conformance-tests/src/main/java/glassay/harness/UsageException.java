package glassay.harness;

import glassay.report.folder.StaleMark;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** The user asked for something that cannot be done. The message names the cause and the remedy. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A file of the user's cannot be used. The JDK's own exceptions have only a path for a message. */
    public static UsageException of(IOException e) {
        return new UsageException(e instanceof FileSystemException ? e.toString() : String.valueOf(e.getMessage()), e);
    }

    public static UsageException cannotWrite(Path folder, IOException e) {
        String cause = e instanceof FileSystemException ? e.toString() : String.valueOf(e.getMessage());
        return new UsageException(
                "Cannot write the report to " + folder + ": " + cause + (cause.endsWith(".") ? "" : ".")
                        + " Name another folder with --out.",
                e);
    }

    /** Marks the results that the refused command would have replaced, so that they cannot pass for its own. */
    public UsageException marking(Path out) {
        try {
            StaleMark.refused(out, String.valueOf(getMessage()));
        } catch (IOException inUseOrNotOurs) {
            addSuppressed(inUseOrNotOurs);
        }
        return this;
    }
}
