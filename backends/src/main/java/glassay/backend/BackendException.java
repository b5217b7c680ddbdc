package glassay.backend;

import glassay.agent.UnavailableException;

/** A backend cannot start, or cannot give the surface that was asked for. The message names the cause and the remedy. */
public class BackendException extends UnavailableException {
    public BackendException(String message) {
        super(message);
    }

    public BackendException(String message, Throwable cause) {
        super(message);
        initCause(cause);
    }
}
