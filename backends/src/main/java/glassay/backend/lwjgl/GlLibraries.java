package glassay.backend.lwjgl;

import glassay.backend.BackendException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/**
 * Where a driver's GL functions are. Only those of extensions need come from {@code eglGetProcAddress} (EGL 1.1 §3.10).
 * The others may be exported by the EGL library itself or by the ES 1 library beside it. One from another folder would
 * belong to another driver.
 */
final class GlLibraries {
    private static final Pattern ES_1 = Pattern.compile("(lib)?GLES(v1)?_C[ML]\\.(dll|dylib|so[.\\d]*)");

    private final ToLongFunction<String> getProcAddress;
    private final SharedLibrary egl;
    private final List<SharedLibrary> exporters = new ArrayList<>();

    GlLibraries(ToLongFunction<String> getProcAddress, SharedLibrary egl) {
        this.getProcAddress = getProcAddress;
        this.egl = egl;
    }

    /** The address of a function, or the null pointer. */
    long address(String name) {
        long given = getProcAddress.applyAsLong(name);
        if (given != MemoryUtil.NULL) {
            return given;
        }
        if (exporters.isEmpty()) {
            Optional.ofNullable(egl.getPath())
                    .map(Path::of)
                    .flatMap(GlLibraries::beside)
                    .ifPresent(exporters::add);
            exporters.add(egl);
        }
        return exporters.stream()
                .mapToLong(library -> library.getFunctionAddress(name))
                .filter(address -> address != MemoryUtil.NULL)
                .findFirst()
                .orElse(MemoryUtil.NULL);
    }

    private static Optional<SharedLibrary> beside(Path egl) {
        try (Stream<Path> files = Files.list(egl.toAbsolutePath().getParent())) {
            return files.filter(
                            file -> ES_1.matcher(file.getFileName().toString()).matches())
                    .sorted(Comparator.comparing(
                                    (Path file) -> file.getFileName().toString().contains("_CL"))
                            .thenComparing(Comparator.naturalOrder()))
                    .findFirst()
                    .map(file -> APIUtil.apiCreateLibrary(file.toString()));
        } catch (IOException | LinkageError e) {
            throw new BackendException("Cannot load the OpenGL ES 1 library beside " + egl + ": " + e.getMessage(), e);
        }
    }
}
