package glassay.backend.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.SharedLibrary;

/** The system's libraries, behind an eglGetProcAddress that knows one extension and no core function. */
class GlLibrariesTest {
    private final SharedLibrary egl = installed("libEGL.so.1");
    private final SharedLibrary es1 = installed("libGLESv1_CM.so.1");

    @Test
    void coreFunctionsComeFromTheEs1LibraryBesideTheEglOne() {
        GlLibraries libraries = new GlLibraries(GlLibrariesTest::extensionsOnly, egl);

        assertThat(libraries.address("glClearColorx")).isNotZero().isEqualTo(es1.getFunctionAddress("glClearColorx"));
        assertThat(libraries.address("glDrawTexiOES")).isEqualTo(7);
        assertThat(libraries.address("glWeightPointerOES")).isZero();
    }

    @Test
    void anotherDriversEs1LibraryIsNotUsed(@TempDir Path folder) throws IOException {
        assertThat(new GlLibraries(GlLibrariesTest::extensionsOnly, copy(egl, folder)).address("glClearColorx"))
                .isZero();
    }

    @Test
    void oneLibraryMayHoldEverything(@TempDir Path folder) throws IOException {
        assertThat(new GlLibraries(GlLibrariesTest::extensionsOnly, copy(es1, folder)).address("glClearColorx"))
                .isNotZero();
    }

    private static long extensionsOnly(String name) {
        return name.equals("glDrawTexiOES") ? 7 : 0;
    }

    private static SharedLibrary copy(SharedLibrary library, Path folder) throws IOException {
        return APIUtil.apiCreateLibrary(Files.copy(Path.of(library.getPath()), folder.resolve("libdriver.so"))
                .toString());
    }

    private static SharedLibrary installed(String name) {
        try {
            return APIUtil.apiCreateLibrary(name);
        } catch (UnsatisfiedLinkError absent) {
            assertThat(System.getenv("CI")).withFailMessage("no " + name).isNull();
            return abort("no " + name + " to test");
        }
    }
}
