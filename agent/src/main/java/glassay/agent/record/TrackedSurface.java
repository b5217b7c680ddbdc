package glassay.agent.record;

/** What the recorder knows of a surface. */
final class TrackedSurface extends TrackedHandle {
    /** The implementation's object, or null if only a GL is wrapped. */
    Object handle;

    boolean isWindow;
    int width;
    int height;

    /** The bits of its six channels, and its samples. */
    int[] depths;

    /** Whether it has been drawn to since its last frame ended. */
    boolean isPainted;

    boolean hasBeenSwapped;

    TrackedSurface(int number) {
        super(number);
    }
}
