package glassay.agent;

/** There is no backend, or no context. The message names the cause and the remedy, and goes to the user as it is. */
public class UnavailableException extends RuntimeException {
    public UnavailableException(String message) {
        super(message);
    }
}
