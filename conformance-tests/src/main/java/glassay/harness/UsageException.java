package glassay.harness;

/** The user asked for something that cannot be done. The message names the cause and the remedy. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
