package glassay.backend.jsr239;

import glassay.api.ApiDeclarations;
import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Pbuffers;
import glassay.backend.Surface;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLContext;

/** Whatever {@code EGLContext.getEGL()} gives. The implementation's API types come first on the worker's class path. */
public final class Jsr239Backend implements Backend {
    private final EGL10 egl = load();
    private final Pbuffers pbuffers = new Pbuffers(egl, this::failure);

    private static EGL10 load() {
        // With no implementation on the class path, glassay's own EGLContext would answer with the reference.
        if (ApiDeclarations.isGlassays(EGLContext.class)
                && ServiceLoader.load(EGL.class).stream()
                        .limit(1)
                        .allMatch(provider -> provider.type().getName().startsWith("glassay.egl."))) {
            throw new BackendException("The class path holds no implementation of JSR 239: it has no "
                    + EGLContext.class.getName() + " of its own, and no provider of the service " + EGL.class.getName()
                    + ". Give the implementation's jars or folders to --classpath.");
        }
        Object egl = EGLContext.getEGL();
        if (!(egl instanceof EGL10 usable)) {
            throw new BackendException("EGLContext.getEGL() gives "
                    + (egl == null ? "null" : "a " + egl.getClass().getName() + ", which is no EGL10")
                    + ". If the implementation must be set up first, name a Runnable that does it with --bootstrap.");
        }
        return usable;
    }

    @Override
    public Context open(Surface surface) {
        return pbuffers.open(surface);
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(egl);
    }

    private BackendException failure(String problem) {
        return new BackendException(problem + " (EGL error 0x"
                + Integer.toHexString(egl.eglGetError()).toUpperCase(Locale.ROOT)
                + "). For other colour depths see --surface. An implementation without pbuffers needs a class that implements "
                + Backend.class.getName() + ".");
    }
}
