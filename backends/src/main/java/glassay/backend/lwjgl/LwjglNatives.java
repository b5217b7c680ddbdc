package glassay.backend.lwjgl;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The platforms for which LWJGL has a native library, and what that needs. The POM copies the jar of each. */
enum LwjglNatives {
    FREEBSD("FreeBSD amd64", "FreeBSD 13.5 or later"),
    LINUX("Linux (amd64|x86_64)", glibc("2.28")),
    LINUX_ARM32("Linux (arm|aarch32)", glibc("2.34")),
    LINUX_ARM64("Linux aarch64", glibc("2.34")),
    LINUX_PPC64LE("Linux ppc64le", glibc("2.34")),
    LINUX_RISCV64("Linux riscv64", glibc("2.38")),
    MACOS("Mac OS X (amd64|x86_64)", "macOS 10.11 or later"),
    MACOS_ARM64("Mac OS X aarch64", "macOS 11 or later"),
    WINDOWS("Windows.* amd64", "nothing but Windows"),
    WINDOWS_ARM64("Windows.* aarch64", "nothing but Windows"),
    WINDOWS_X86("Windows.* x86", "nothing but Windows");

    private static final String OTHER_BACKENDS = " The other backends need no native library.";
    private static final Pattern NOT_EXECUTABLE =
            Pattern.compile("failed to map segment|Operation not permitted|Permission denied|Access is denied");

    private final Pattern platforms;
    private final String needs;

    LwjglNatives(String platforms, String needs) {
        this.platforms = Pattern.compile(platforms);
        this.needs = needs;
    }

    private static String glibc(String least) {
        return "glibc " + least + " or later, so an older system or one with musl, such as Alpine, will not do";
    }

    /** This JVM's {@code os.name} and {@code os.arch}. */
    static String platform() {
        return System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }

    static Optional<LwjglNatives> of(String platform) {
        return Arrays.stream(values())
                .filter(natives -> natives.platforms.matcher(platform).matches())
                .findFirst();
    }

    String jar() {
        return "lwjgl-natives-" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".jar";
    }

    /** What to do if LWJGL's own library does not load. That is no matter of the driver. */
    static String remedy(String platform, String problem) {
        Optional<LwjglNatives> natives = of(platform);
        if (natives.isEmpty()) {
            return "LWJGL has none for " + platform + "." + OTHER_BACKENDS;
        } else if (NOT_EXECUTABLE.matcher(problem).find()) {
            return "It is unpacked into the temporary folder, which must allow programs to run. Name another with"
                    + " --jvm-arg=-Dorg.lwjgl.system.SharedLibraryExtractPath=FOLDER.";
        }
        return "On " + platform + " it needs " + natives.get().needs
                + ". To see what LWJGL tried, give --jvm-arg=-Dorg.lwjgl.util.DebugLoader=true and"
                + " --jvm-arg=-Dorg.lwjgl.util.Debug=true." + OTHER_BACKENDS;
    }

    /** Where an EGL library with OpenGL ES 1.1 comes from. */
    static String driverRemedy(String platform) {
        if (platform.startsWith("Windows") || platform.startsWith("Mac")) {
            return "This system has no EGL of its own. Give --egl-library the libEGL of ANGLE, which needs its libGLESv2"
                    + " beside it, or that of another driver.";
        }
        return "Install a driver"
                + (platform.startsWith("Linux")
                        ? " (on Debian or Ubuntu: apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri libgles1)"
                        : "")
                + ", or name one with --egl-library and --egl-platform.";
    }
}
