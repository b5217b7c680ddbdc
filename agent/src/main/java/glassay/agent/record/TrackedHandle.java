package glassay.agent.record;

/** A display, a surface or a context of the program. */
class TrackedHandle {
    final int number;

    /** The display that it is on, if that is known. */
    Object display;

    /** Whether the file has described it. */
    boolean isWritten;

    boolean isDestroyed;

    /** How many times it is current, since it outlives its destruction until then. */
    int uses;

    TrackedHandle(int number) {
        this.number = number;
    }
}
