package glassay.agent;

/** The implementation under test, as the agent sees it. */
public interface ContextSource {
    /** The numbers that describe a surface, in their order. The bit depths are the least that will do. */
    String[] SURFACE_FIELDS = {
        "width", "height", "redBits", "greenBits", "blueBits", "alphaBits", "depthBits", "stencilBits", "samples"
    };

    /** A fresh context, current on the calling thread. */
    Context open(int[] surface) throws Throwable;

    /** An object that implements {@code EGL10}. Throws {@link UnavailableException} if there is none. */
    Object egl();

    /** One context and its surface. */
    interface Context {
        /** An object that implements {@code GL10} and whichever other GL interfaces the implementation supports. */
        Object gl();

        void close();
    }
}
