package glassay.backend.lwjgl;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.IsolatingClassLoader;
import glassay.backend.Surface;
import glassay.backend.worker.BackendOptions;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A native OpenGL ES 1.1 driver, on pbuffers or X windows. One process can load one driver. LWJGL's jars are resources of this
 * class and on no class path, where they would mix with another version that a port brings.
 */
public final class LwjglBackend implements Backend {
    public static final String LIBRARY_PROPERTY = "glassay.egl-library";
    public static final String PLATFORM_PROPERTY = "glassay.egl-platform";

    private static final String OWN_PACKAGE = LwjglBackend.class.getPackageName() + ".";

    private static @Nullable IsolatingClassLoader loader;
    private static @Nullable Backend loaded;

    private final Backend driver = load();

    private static synchronized Backend load() {
        if (loader == null) {
            loader = new IsolatingClassLoader(
                    unpack(), name -> name.startsWith(OWN_PACKAGE) || name.startsWith("org.lwjgl."));
        }
        if (loaded == null) {
            loaded = loader.create(OWN_PACKAGE + "Driver", Backend.class);
        }
        return loaded;
    }

    private static List<URL> unpack() {
        Path parent = Path.of(System.getProperty(BackendOptions.FOLDER_PROPERTY, System.getProperty("java.io.tmpdir")));
        try {
            Path folder = Files.createTempDirectory(parent, "glassay-lwjgl");
            folder.toFile().deleteOnExit();
            List<URL> jars = new ArrayList<>(List.of(IsolatingClassLoader.homeOf(LwjglBackend.class)));
            // The build copies these into lib.
            List<String> names = new ArrayList<>(List.of("lwjgl.jar", "lwjgl-egl.jar"));
            LwjglNatives.of(LwjglNatives.platform()).map(LwjglNatives::jar).ifPresent(names::add);
            for (String name : names) {
                Path jar = folder.resolve(name);
                jar.toFile().deleteOnExit();
                try (InputStream in = LwjglBackend.class.getResourceAsStream("lib/" + name)) {
                    Files.copy(Objects.requireNonNull(in, "Maven has not copied " + name + " to the classes"), jar);
                }
                jars.add(jar.toUri().toURL());
            }
            return jars;
        } catch (IOException e) {
            throw new BackendException("Cannot unpack LWJGL into " + parent + ": " + e, e);
        }
    }

    @Override
    public Optional<Object> egl() {
        return driver.egl();
    }

    @Override
    public Context open(Surface surface) {
        return driver.open(surface);
    }
}
