package glassay.backend;

/** A backend cannot start, or cannot give the surface that was asked for. The message names the cause and the remedy. */
public final class BackendException extends RuntimeException {
    public BackendException(String message) {
        super(message);
    }

    public BackendException(String message, Throwable cause) {
        super(message, cause);
    }
}
