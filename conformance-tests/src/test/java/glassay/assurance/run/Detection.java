package glassay.assurance.run;

/**
 * What the default run makes of a faulty implementation.
 *
 * @param detail the case that fails and its rule, or why the backend cannot start
 */
public record Detection(Result result, String detail) {
    /** From the best to the least telling. */
    public enum Result {
        /** A case fails, crashes or times out. */
        CAUGHT,
        /** It gives no context or dies in its first queries, so the run is refused and no case is judged. */
        CANNOT_START,
        /** Some observation differs from the reference's, and no case fails. */
        DIFFERS,
        /** Cases reach the fault, and see just what they see of the reference. */
        SAME,
        /** No case reaches the fault. */
        UNREACHED
    }

    public boolean isCaught() {
        return result == Result.CAUGHT;
    }
}
