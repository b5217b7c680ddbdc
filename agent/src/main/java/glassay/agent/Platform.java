package glassay.agent;

import java.nio.ByteBuffer;
import java.util.Hashtable;

/**
 * What CLDC lacks. An implementation brings its own copy of the API, so the agent links to none of it, and names a method by
 * its signature: {@code glGenTextures(int, IntBuffer)}. A platform also connects, and gives the streams to {@link Agent#serve}.
 */
public interface Platform {
    /** Throws {@link UnavailableException} with the cause and the remedy. */
    ContextSource start(String backend);

    /** Calls a method of the API and throws what it throws, or {@code NoSuchMethodException} if the target lacks it. */
    Object invoke(Object target, String signature, Object[] arguments) throws Throwable;

    boolean implementsGl10(Object gl);

    /** A field of {@code EGL10}. A number is an {@code Integer}, and in Android's flavour any other may be null. */
    Object constant(Object egl, String name) throws Exception;

    Object[] newConfigs(Object egl, int length);

    /**
     * What {@code eglCreateWindowSurface} takes here, such as the {@code Graphics} of a MIDP {@code GameCanvas}, or null if there
     * is no window. It may have another size than is asked for. The window that was given before is no longer in use.
     */
    Object nativeWindow(int width, int height) throws Throwable;

    /** What the copy of the API behind a GL or an EGL object declares: an {@code Integer} for each name. */
    Hashtable declarations(Object target, boolean isEgl);

    /** The names of its class and of all the superclasses. */
    String[] classNames(Throwable thrown);

    /** Its message, and the line of the implementation that threw it. */
    String message(Throwable thrown);

    /** The lines of its stack trace above the agent, with its causes. There are none if they would tell the user nothing. */
    String[] stackTrace(Throwable thrown);

    /** Why a backend cannot start or cannot give a context. An error that leaves the process unfit is thrown on. */
    String explain(Throwable thrown);

    /** The most that the heap may hold, in bytes. */
    long heapSize();

    boolean isBigEndian();

    ByteBuffer inNativeOrder(ByteBuffer buffer);
}
