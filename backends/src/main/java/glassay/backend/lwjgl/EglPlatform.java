package glassay.backend.lwjgl;

import glassay.api.TokenNames;
import glassay.backend.BackendException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways to get an EGL display. */
enum EglPlatform {
    /** Mesa's surfaceless platform. */
    SURFACELESS(0x31DD),
    /** ANGLE's platform, on Vulkan, on the SwiftShader device, without a window system. */
    ANGLE_SWIFTSHADER(0x3202, 0x3203, 0x3450, 0x3209, 0x3487, 0x348F, 0x31DD),
    /** A GPU, or Mesa's software device, without a window system. Its name may end in a colon and the device's number. */
    DEVICE(0x313F),
    /** The X display that {@code DISPLAY} names, with its windows. */
    X11(0x31D5),
    /** Whatever {@code eglGetDisplay} gives for the default display. */
    DEFAULT(0);

    private static final Pattern NUMBERED_DEVICE = Pattern.compile("device:(\\d{1,9})");

    private final int code;
    private final int[] attributes;

    EglPlatform(int code, int... attributes) {
        this.code = code;
        this.attributes = attributes;
    }

    static EglPlatform named(String name) {
        return Arrays.stream(values())
                .filter(platform -> platform.label().equals(name)
                        || (platform == DEVICE && NUMBERED_DEVICE.matcher(name).matches()))
                .findFirst()
                .orElseThrow(() -> new BackendException("Unknown EGL platform '" + name + "'. Choose from: "
                        + Arrays.stream(values()).map(EglPlatform::label).collect(Collectors.joining(", "))
                        + ", or device:NUMBER."));
    }

    /** The number in a name of the device platform, or else 0. */
    static int deviceNumber(String name) {
        Matcher numbered = NUMBERED_DEVICE.matcher(name);
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : 0;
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
