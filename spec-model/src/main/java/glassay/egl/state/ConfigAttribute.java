package glassay.egl.state;

import static javax.microedition.khronos.egl.EGL11.*;

import glassay.api.Token;
import java.util.List;

/**
 * The attributes of a config, and how {@code eglChooseConfig} matches them (EGL 1.1 tables 3.1 and 3.3). The last few
 * come from later texts: where an implementation has them, their defaults decide what it selects.
 */
public enum ConfigAttribute implements Token {
    BUFFER_SIZE(EGL_BUFFER_SIZE, Match.AT_LEAST, 0),
    RED_SIZE(EGL_RED_SIZE, Match.AT_LEAST, 0),
    GREEN_SIZE(EGL_GREEN_SIZE, Match.AT_LEAST, 0),
    BLUE_SIZE(EGL_BLUE_SIZE, Match.AT_LEAST, 0),
    ALPHA_SIZE(EGL_ALPHA_SIZE, Match.AT_LEAST, 0),
    CONFIG_CAVEAT(EGL_CONFIG_CAVEAT, Match.EXACT, EGL_DONT_CARE),
    CONFIG_ID(EGL_CONFIG_ID, Match.EXACT, EGL_DONT_CARE),
    DEPTH_SIZE(EGL_DEPTH_SIZE, Match.AT_LEAST, 0),
    LEVEL(EGL_LEVEL, Match.EXACT, 0),
    MAX_PBUFFER_WIDTH(EGL_MAX_PBUFFER_WIDTH, Match.IGNORED, EGL_DONT_CARE),
    MAX_PBUFFER_HEIGHT(EGL_MAX_PBUFFER_HEIGHT, Match.IGNORED, EGL_DONT_CARE),
    MAX_PBUFFER_PIXELS(EGL_MAX_PBUFFER_PIXELS, Match.IGNORED, EGL_DONT_CARE),
    NATIVE_RENDERABLE(EGL_NATIVE_RENDERABLE, Match.EXACT, EGL_DONT_CARE),
    NATIVE_VISUAL_ID(EGL_NATIVE_VISUAL_ID, Match.IGNORED, EGL_DONT_CARE),
    NATIVE_VISUAL_TYPE(EGL_NATIVE_VISUAL_TYPE, Match.EXACT, EGL_DONT_CARE),
    SAMPLE_BUFFERS(EGL_SAMPLE_BUFFERS, Match.AT_LEAST, 0),
    SAMPLES(EGL_SAMPLES, Match.AT_LEAST, 0),
    STENCIL_SIZE(EGL_STENCIL_SIZE, Match.AT_LEAST, 0),
    SURFACE_TYPE(EGL_SURFACE_TYPE, Match.MASK, EGL_WINDOW_BIT),
    TRANSPARENT_TYPE(EGL_TRANSPARENT_TYPE, Match.EXACT, EGL_NONE),
    TRANSPARENT_RED_VALUE(EGL_TRANSPARENT_RED_VALUE, Match.EXACT, EGL_DONT_CARE),
    TRANSPARENT_GREEN_VALUE(EGL_TRANSPARENT_GREEN_VALUE, Match.EXACT, EGL_DONT_CARE),
    TRANSPARENT_BLUE_VALUE(EGL_TRANSPARENT_BLUE_VALUE, Match.EXACT, EGL_DONT_CARE),
    BIND_TO_TEXTURE_RGB(EGL_BIND_TO_TEXTURE_RGB, Match.EXACT, EGL_DONT_CARE, Origin.EGL_1_1),
    BIND_TO_TEXTURE_RGBA(EGL_BIND_TO_TEXTURE_RGBA, Match.EXACT, EGL_DONT_CARE, Origin.EGL_1_1),
    MAX_SWAP_INTERVAL(EGL_MAX_SWAP_INTERVAL, Match.EXACT, EGL_DONT_CARE, Origin.EGL_1_1),
    MIN_SWAP_INTERVAL(EGL_MIN_SWAP_INTERVAL, Match.EXACT, EGL_DONT_CARE, Origin.EGL_1_1),
    ALPHA_MASK_SIZE(EGL_ALPHA_MASK_SIZE, Match.AT_LEAST, 0, Origin.LATER),
    COLOR_BUFFER_TYPE(EGL_COLOR_BUFFER_TYPE, Match.EXACT, EGL_RGB_BUFFER, Origin.LATER),
    /** Its default is the bit of OpenGL ES 1.x. */
    RENDERABLE_TYPE(EGL_RENDERABLE_TYPE, Match.MASK, 1, Origin.LATER),
    /** From EGL_EXT_pixel_format_float. Its default is fixed point. */
    COLOR_COMPONENT_TYPE(0x3339, Match.EXACT, 0x333A, Origin.LATER);

    public static final List<ConfigAttribute> COLORS = List.of(RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE);

    /** In the order of preference. */
    public static final List<Integer> CAVEATS = List.of(EGL_NONE, EGL_SLOW_CONFIG, EGL_NON_CONFORMANT_CONFIG);

    private final int code;
    private final Match match;
    private final int byDefault;
    private final Origin origin;

    private enum Match {
        AT_LEAST,
        EXACT,
        MASK,
        IGNORED
    }

    /** The text that brought an attribute. */
    public enum Origin {
        EGL_1_0,
        EGL_1_1,
        LATER
    }

    ConfigAttribute(int code, Match match, int byDefault) {
        this(code, match, byDefault, Origin.EGL_1_0);
    }

    ConfigAttribute(int code, Match match, int byDefault, Origin origin) {
        this.code = code;
        this.match = match;
        this.byDefault = byDefault;
        this.origin = origin;
    }

    @Override
    public int code() {
        return code;
    }

    /** What an attribute list asks for if it does not name this attribute. */
    public int byDefault() {
        return byDefault;
    }

    public Origin origin() {
        return origin;
    }

    /** Whether the attribute can have a value at all. */
    public boolean inRange(int value) {
        return switch (this) {
            case CONFIG_CAVEAT -> CAVEATS.contains(value);
            case TRANSPARENT_TYPE -> value == EGL_NONE || value == EGL_TRANSPARENT_RGB;
            case NATIVE_RENDERABLE, BIND_TO_TEXTURE_RGB, BIND_TO_TEXTURE_RGBA ->
                value == EGL_FALSE || value == EGL_TRUE;
            default -> match != Match.AT_LEAST || value >= 0;
        };
    }

    public boolean matches(int wanted, int actual) {
        return (wanted == EGL_DONT_CARE && this != LEVEL)
                || switch (match) {
                    case AT_LEAST -> actual >= wanted;
                    case EXACT -> actual == wanted;
                    case MASK -> (actual & wanted) == wanted;
                    case IGNORED -> true;
                };
    }
}
