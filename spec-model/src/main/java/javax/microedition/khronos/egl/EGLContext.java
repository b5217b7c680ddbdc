package javax.microedition.khronos.egl;

import java.util.ServiceLoader;
import javax.microedition.khronos.opengles.GL;

/** The state of one GL, which is current to at most one thread. */
public abstract class EGLContext {
    /** Loaded on first use, since a provider needs this class. */
    private static final class Provider {
        private static final EGL INSTANCE = ServiceLoader.load(EGL.class, EGL.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "No EGL is provided: META-INF/services of spec-model is not on the class path."));
    }

    /** The one EGL of this process: the first provider of the service {@link EGL}, by default glassay's reference. */
    public static EGL getEGL() {
        return Provider.INSTANCE;
    }

    /** This context's GL, to be cast to the interfaces that it supports and used while the context is current. */
    public abstract GL getGL();
}
