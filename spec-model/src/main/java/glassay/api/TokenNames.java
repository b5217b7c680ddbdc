package glassay.api;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Symbolic names for the numbers that cross the API. */
public final class TokenNames {
    /** The bits of {@code glClear}, whose numbers are other tokens' too. */
    public static final List<String> CLEAR_BITS =
            List.of("GL_COLOR_BUFFER_BIT", "GL_DEPTH_BUFFER_BIT", "GL_STENCIL_BUFFER_BIT");

    private static final Map<String, Integer> CODES = constants(Gles.class, Integer.class);
    private static final Map<Integer, String> NAMES = new HashMap<>();

    /** Numbers below this are shared by several tokens, and are told apart by the parameter that takes them. */
    private static final int FIRST_DISTINCT = 0x100;

    private static final Pattern AFFIXES = Pattern.compile("^GL_|_OES$");

    private static final List<String> PRIMITIVES = List.of(
            "GL_POINTS",
            "GL_LINES",
            "GL_LINE_LOOP",
            "GL_LINE_STRIP",
            "GL_TRIANGLES",
            "GL_TRIANGLE_STRIP",
            "GL_TRIANGLE_FAN",
            "GL_QUADS");

    static {
        CODES.forEach((name, code) -> {
            if ((code >= FIRST_DISTINCT || code < 0) && !CLEAR_BITS.contains(name)) {
                NAMES.putIfAbsent(code, name);
            }
        });
    }

    private TokenNames() {}

    /** The public constants of a class that are of a type, by name. */
    public static <T> Map<String, T> constants(Class<?> owner, Class<T> type) {
        Map<String, T> constants = new TreeMap<>();
        for (Field field : owner.getFields()) {
            try {
                if (type.isInstance(field.get(null))) {
                    constants.put(field.getName(), type.cast(field.get(null)));
                }
            } catch (IllegalAccessException e) {
                throw new LinkageError(field + " is public", e);
            }
        }
        return constants;
    }

    /** The name of every token. */
    public static Set<String> all() {
        return Collections.unmodifiableSet(CODES.keySet());
    }

    public static Optional<Integer> code(String name) {
        return Optional.ofNullable(CODES.get(name));
    }

    /** The token's name, or its number if it has no name of its own. */
    public static String name(int code) {
        return NAMES.getOrDefault(code, code >= 0 && code < FIRST_DISTINCT ? Integer.toString(code) : hex(code));
    }

    /** The name that a token has as an argument of the given command. */
    public static String name(Command command, int code) {
        return switch (command) {
            case DRAW_ARRAYS, DRAW_ELEMENTS ->
                code >= 0 && code < PRIMITIVES.size() ? PRIMITIVES.get(code) : name(code);
            case BLEND_FUNC, BLEND_FUNC_SEPARATE, STENCIL_OP ->
                code == 0 ? "GL_ZERO" : code == 1 ? "GL_ONE" : name(code);
            case GET_ERROR -> code == 0 ? "GL_NO_ERROR" : name(code);
            default -> name(code);
        };
    }

    public static boolean isNamed(int code) {
        return NAMES.containsKey(code);
    }

    public static String hex(int bits) {
        return "0x" + Integer.toHexString(bits).toUpperCase(Locale.ROOT);
    }

    /** {@code GL_RGB565_OES} becomes {@code rgb565}: the form that ids use. */
    public static String slug(String name) {
        return AFFIXES.matcher(name).replaceAll("").toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String slug(int code) {
        return slug(name(code));
    }
}
