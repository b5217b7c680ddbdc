package glassay.agent;

/** The platform has no way to make a call. The case is unsupported, and the message says why. */
public final class InexpressibleException extends RuntimeException {
    public InexpressibleException(String reason) {
        super(reason);
    }
}
