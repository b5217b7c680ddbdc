package glassay.backend.lwjgl;

import static javax.microedition.khronos.egl.EGL10.*;

import glassay.backend.Backend;
import glassay.backend.Pbuffers;
import glassay.backend.Surface;
import glassay.egl.binding.EglBinding;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL11;
import org.jspecify.annotations.Nullable;

/** A native OpenGL ES 1.1 driver, on pbuffers. One process can load one driver. */
public final class LwjglBackend implements Backend {
    public static final String LIBRARY_PROPERTY = "glassay.egl-library";
    public static final String PLATFORM_PROPERTY = "glassay.egl-platform";

    private static @Nullable EGL11 loaded;

    private final EGL11 egl = load();
    private final Pbuffers pbuffers = new Pbuffers(egl, Driver::failure);

    private static synchronized EGL11 load() {
        if (loaded == null) {
            loaded = new EglBinding(new NativeEglEngine(new Driver(
                    Optional.ofNullable(System.getProperty(LIBRARY_PROPERTY)),
                    Optional.ofNullable(System.getProperty(PLATFORM_PROPERTY)).map(EglPlatform::named))));
        }
        return loaded;
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(egl);
    }

    @Override
    public Context open(Surface surface) {
        return pbuffers.open(surface);
    }
}
