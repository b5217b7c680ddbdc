package glassay.backend.lwjgl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LwjglNativesTest {
    @ParameterizedTest
    @CsvSource({
        "FreeBSD amd64, freebsd/x64",
        "Linux amd64, linux/x64",
        "Linux arm, linux/arm32",
        "Linux aarch64, linux/arm64",
        "Linux ppc64le, linux/ppc64le",
        "Linux riscv64, linux/riscv64",
        "Mac OS X x86_64, macos/x64",
        "Mac OS X aarch64, macos/arm64",
        "Windows Server 2022 amd64, windows/x64",
        "Windows 11 aarch64, windows/arm64",
        "Windows 10 x86, windows/x86"
    })
    void eachPlatformGetsTheJarWithItsLibrary(String platform, String folder) throws IOException {
        List<String> entries = new ArrayList<>();
        try (ZipInputStream jar = new ZipInputStream(LwjglBackend.class.getResourceAsStream(
                "lib/" + LwjglNatives.of(platform).orElseThrow().jar()))) {
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                entries.add(entry.getName());
            }
        }

        assertThat(entries).anyMatch(name -> name.matches(folder + "/org/lwjgl/(lib)?lwjgl\\.(so|dylib|dll)"));
    }

    @ParameterizedTest
    @CsvSource({
        "Linux s390x, Failed to locate library, none for Linux s390x",
        "Linux riscv64, version GLIBC_2.38 not found, glibc 2.38",
        "Linux amd64, failed to map segment from shared object, SharedLibraryExtractPath"
    })
    void aFaultOfLwjglIsNotLaidOnTheDriver(String platform, String problem, String remedy) {
        assertThat(LwjglNatives.remedy(platform, problem)).contains(remedy).doesNotContain("driver");
    }

    @Test
    void onlyLinuxIsSentToItsPackages() {
        assertThat(LwjglNatives.driverRemedy("Linux amd64")).contains("apt-get");
        assertThat(LwjglNatives.driverRemedy("Mac OS X aarch64"))
                .contains("ANGLE")
                .doesNotContain("apt-get");
    }
}
