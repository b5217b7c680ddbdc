package glassay.backend.lwjgl;

import glassay.api.TokenNames;
import glassay.backend.BackendException;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways to get an EGL display without a window. */
enum EglPlatform {
    /** Mesa's surfaceless platform. */
    SURFACELESS(0x31DD),
    /** ANGLE's platform, on Vulkan, on the SwiftShader device, without a window system. */
    ANGLE_SWIFTSHADER(0x3202, 0x3203, 0x3450, 0x3209, 0x3487, 0x348F, 0x31DD),
    /** Whatever {@code eglGetDisplay} gives for the default display. */
    DEFAULT(0);

    private final int code;
    private final int[] attributes;

    EglPlatform(int code, int... attributes) {
        this.code = code;
        this.attributes = attributes;
    }

    static EglPlatform named(String name) {
        return Arrays.stream(values())
                .filter(platform -> platform.label().equals(name))
                .findFirst()
                .orElseThrow(() -> new BackendException("Unknown EGL platform '" + name + "'. Choose from: "
                        + Arrays.stream(values()).map(EglPlatform::label).collect(Collectors.joining(", ")) + "."));
    }

    String label() {
        return TokenNames.slug(name());
    }

    int code() {
        return code;
    }

    /** With the terminator. */
    int[] attributes() {
        return IntStream.concat(Arrays.stream(attributes), IntStream.of(org.lwjgl.egl.EGL10.EGL_NONE))
                .toArray();
    }
}
