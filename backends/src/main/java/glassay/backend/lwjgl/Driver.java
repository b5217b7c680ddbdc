package glassay.backend.lwjgl;

import static org.lwjgl.egl.EGL10.*;

import glassay.agent.ContextSource;
import glassay.agent.EglContexts;
import glassay.agent.javase.JavaSePlatform;
import glassay.api.EglCommand;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.backend.Surface;
import glassay.backend.worker.BackendOptions;
import glassay.egl.binding.EglBinding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** The native EGL library, its display and its functions. It lives in the class loader that has LWJGL. */
public final class Driver implements Backend {
    private static final String REMEDY = LwjglNatives.driverRemedy(LwjglNatives.platform());

    private final long display;

    /** Looked up at the start: a later {@code eglGetProcAddress} would clear the EGL error of a program's last call. */
    private final Map<String, Long> addresses = new HashMap<>();

    private final EglContexts contexts;

    public Driver() {
        Optional<EglPlatform> wanted = property(LwjglBackend.PLATFORM_PROPERTY).map(EglPlatform::named);
        load(property(LwjglBackend.LIBRARY_PROPERTY));
        String client = Objects.toString(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "");
        EglPlatform platform = wanted.orElse(
                client.contains("EGL_MESA_platform_surfaceless") ? EglPlatform.SURFACELESS : EglPlatform.DEFAULT);
        Optional<X11Windows> windows = platform == EglPlatform.X11 ? Optional.of(new X11Windows()) : Optional.empty();
        long nativeDisplay = platform == EglPlatform.DEVICE
                ? EglDevices.get(EglPlatform.deviceNumber(
                        property(LwjglBackend.PLATFORM_PROPERTY).orElseThrow()))
                : windows.map(X11Windows::display).orElse(MemoryUtil.NULL);
        long getPlatformDisplay = eglGetProcAddress("eglGetPlatformDisplayEXT");
        if (platform == EglPlatform.DEFAULT) {
            display = JNI.callPP(MemoryUtil.NULL, eglFunction("eglGetDisplay"));
        } else {
            display = getPlatformDisplay == MemoryUtil.NULL
                    ? EGL_NO_DISPLAY
                    : JNI.callPPP(platform.code(), nativeDisplay, platform.attributes(), getPlatformDisplay);
        }
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, new int[1], new int[1])) {
            throw new BackendException("The EGL library has no display on the platform '" + platform.label()
                    + "' (EGL error " + TokenNames.hex(eglGetError()) + "). " + REMEDY);
        }
        GlLibraries libraries = new GlLibraries(EGL10::eglGetProcAddress, (SharedLibrary) EGL.getFunctionProvider());
        EntryPoint.all().forEach(entry -> addresses.computeIfAbsent(entry.nativeName(), libraries::address));
        for (EglCommand command : EglCommand.values()) {
            addresses.computeIfAbsent(command.signature().name(), Driver::eglFunction);
        }
        NativeEglEngine engine = new NativeEglEngine(this, windows);
        contexts = new EglContexts(
                JavaSePlatform.INSTANCE,
                windows.isPresent() ? new X11Egl(engine, windows.get()) : new EglBinding(engine),
                REMEDY);
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(contexts.egl());
    }

    @Override
    public Context open(Surface wanted) {
        try {
            ContextSource.Context context = contexts.open(wanted.format().numbers());
            return Context.of(context.gl(), context::close);
        } catch (Throwable e) {
            throw new BackendException(JavaSePlatform.INSTANCE.explain(e), e);
        }
    }

    long display() {
        return display;
    }

    /** The address of a function of GL or EGL. */
    long function(String name) {
        long address = addresses.getOrDefault(name, MemoryUtil.NULL);
        if (address == MemoryUtil.NULL) {
            throw new UnsupportedOperationException("the driver has no function " + name);
        }
        return address;
    }

    private static long eglFunction(String name) {
        return EGL.getFunctionProvider().getFunctionAddress(name);
    }

    private static Optional<String> property(String name) {
        return Optional.ofNullable(System.getProperty(name));
    }

    private static void load(Optional<String> library) {
        // Workers that race for LWJGL's shared folder make it unpack into the working directory.
        property(BackendOptions.FOLDER_PROPERTY)
                .filter(unused -> Configuration.SHARED_LIBRARY_EXTRACT_PATH.get() == null)
                .ifPresent(Configuration.SHARED_LIBRARY_EXTRACT_PATH::set);
        Configuration.EGL_EXPLICIT_INIT.set(true);
        try {
            Library.initialize();
        } catch (LinkageError e) {
            String problem =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new BackendException(
                    "Cannot load LWJGL's native library: " + problem + ". "
                            + LwjglNatives.remedy(LwjglNatives.platform(), problem),
                    e);
        }
        try {
            library.map(Driver::locate).map(APIUtil::apiCreateLibrary).ifPresentOrElse(EGL::create, EGL::create);
        } catch (LinkageError | IllegalStateException e) {
            throw new BackendException(
                    "Cannot load " + library.orElse("an EGL library") + ": " + e.getMessage() + ". " + REMEDY, e);
        }
    }

    /** The path of a file. A bare name that is no file here is left for the system's loader to find. */
    private static String locate(String library) {
        Path path = Path.of(library);
        if (Files.isRegularFile(path)) {
            return path.toAbsolutePath().toString();
        } else if (path.getParent() != null) {
            throw new BackendException("The EGL library " + library
                    + " does not exist. Give --egl-library the path of a file, or a name such as libEGL.so.1.");
        }
        return library;
    }
}
