package glassay.backend.lwjgl;

import glassay.backend.Backend;
import glassay.backend.Pbuffers;
import glassay.backend.Surface;
import glassay.backend.worker.BackendOptions;
import glassay.egl.binding.EglBinding;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL11;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/** What {@link LwjglBackend} does, inside the class loader that has LWJGL. */
public final class DriverBackend implements Backend {
    private static @Nullable EGL11 loaded;

    private final EGL11 egl = load();
    private final Pbuffers pbuffers = new Pbuffers(egl, Driver::failure);

    private static synchronized EGL11 load() {
        if (loaded == null) {
            // Workers that race for LWJGL's shared folder make it unpack into the working directory.
            Optional.ofNullable(System.getProperty(BackendOptions.FOLDER_PROPERTY))
                    .filter(unused -> Configuration.SHARED_LIBRARY_EXTRACT_PATH.get() == null)
                    .ifPresent(Configuration.SHARED_LIBRARY_EXTRACT_PATH::set);
            loaded = new EglBinding(new NativeEglEngine(new Driver(
                    Optional.ofNullable(System.getProperty(LwjglBackend.LIBRARY_PROPERTY)),
                    Optional.ofNullable(System.getProperty(LwjglBackend.PLATFORM_PROPERTY))
                            .map(EglPlatform::named))));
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
