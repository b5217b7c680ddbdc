package glassay.harness;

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

    static UsageException cannotWrite(Path folder, IOException e) {
        String cause = e instanceof FileSystemException ? e.toString() : e.getMessage();
        return new UsageException(
                "Cannot write the report to " + folder + ": " + cause + " Name another folder with --out.", e);
    }
}
