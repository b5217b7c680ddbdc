package glassay.agent;

/** An EGL that brings its own windows. Its contexts are opened on those, and on pbuffers only where no window will do. */
public interface WindowSource {
    /** As {@link Platform#nativeWindow}. */
    Object nativeWindow(int width, int height);
}
