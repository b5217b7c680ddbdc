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

    static UsageException cannotWrite(Path folder, IOException e) {
        String cause = e instanceof FileSystemException ? e.toString() : e.getMessage();
        return new UsageException(
                "Cannot write the report to " + folder + ": " + cause + " Name another folder with --out.", e);
    }
}
