package glassay.agent;

/** An EGL that brings its own windows. Its contexts are opened on those, and on pbuffers only where no window will do. */
public interface WindowSource {
    /** As {@link Platform#nativeWindow}. */
    Object nativeWindow(int width, int height);

    /**
     * What that window shows at a place, counted from its lower left, as 0xRRGGBB. Throws {@link InexpressibleException} if that
     * cannot be seen.
     */
    int colorAt(int x, int y);
}
