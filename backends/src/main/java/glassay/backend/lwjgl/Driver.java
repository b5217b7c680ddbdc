package glassay.backend.lwjgl;

import static org.lwjgl.egl.EGL10.*;

import glassay.api.EglCommand;
import glassay.api.EntryPoint;
import glassay.api.TokenNames;
import glassay.backend.BackendException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** The native EGL library, its display, and the GL functions that it hands out. */
final class Driver {
    private static final String REMEDY =
            " Install a driver (on Debian or Ubuntu: apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri libgles1), or name one with --egl-library and --egl-platform.";

    private final long display;

    /** Looked up at the start: a later {@code eglGetProcAddress} would clear the EGL error of a program's last call. */
    private final Map<String, Long> addresses = new HashMap<>();

    private final IdentityHashMap<EntryPoint, NativeFunction> functions = new IdentityHashMap<>();
    private final Map<EglCommand, NativeFunction> eglFunctions = new EnumMap<>(EglCommand.class);

    Driver(Optional<String> library, Optional<EglPlatform> wanted) {
        load(library);
        String client = Objects.toString(eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS), "");
        EglPlatform platform = wanted.orElse(
                client.contains("EGL_MESA_platform_surfaceless") ? EglPlatform.SURFACELESS : EglPlatform.DEFAULT);
        long getPlatformDisplay = eglGetProcAddress("eglGetPlatformDisplayEXT");
        if (platform == EglPlatform.DEFAULT) {
            display = JNI.callPP(MemoryUtil.NULL, eglFunction("eglGetDisplay"));
        } else {
            display = getPlatformDisplay == MemoryUtil.NULL
                    ? EGL_NO_DISPLAY
                    : JNI.callPPP(platform.code(), MemoryUtil.NULL, platform.attributes(), getPlatformDisplay);
        }
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, new int[1], new int[1])) {
            throw failure("The EGL library has no display on the platform '" + platform.label() + "'");
        }
        GlLibraries libraries = new GlLibraries(EGL10::eglGetProcAddress, (SharedLibrary) EGL.getFunctionProvider());
        EntryPoint.all().forEach(entry -> addresses.computeIfAbsent(entry.nativeName(), libraries::address));
    }

    long display() {
        return display;
    }

    synchronized NativeFunction function(EntryPoint entry) {
        return functions.computeIfAbsent(
                entry,
                unused -> NativeFunction.of(
                        entry, found(entry.nativeName(), addresses.getOrDefault(entry.nativeName(), MemoryUtil.NULL))));
    }

    synchronized NativeFunction function(EglCommand command) {
        String name = command.signature().name();
        return eglFunctions.computeIfAbsent(
                command, unused -> NativeFunction.of(command, found(name, eglFunction(name))));
    }

    private static long found(String name, long address) {
        if (address == MemoryUtil.NULL) {
            throw new UnsupportedOperationException("the driver has no function " + name);
        }
        return address;
    }

    /** What went wrong, with EGL's own error and the remedy. */
    static BackendException failure(String problem) {
        return new BackendException(problem + " (EGL error " + TokenNames.hex(eglGetError()) + ")." + REMEDY);
    }

    static long eglFunction(String name) {
        return EGL.getFunctionProvider().getFunctionAddress(name);
    }

    private static void load(Optional<String> library) {
        Configuration.EGL_EXPLICIT_INIT.set(true);
        try {
            library.map(Driver::locate).map(APIUtil::apiCreateLibrary).ifPresentOrElse(EGL::create, EGL::create);
        } catch (LinkageError | IllegalStateException e) {
            throw new BackendException(
                    "Cannot load " + library.orElse("an EGL library") + ": " + e.getMessage() + "." + REMEDY, e);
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
