package glassay.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;

/** Symbolic names for the numbers that cross EGL. */
public final class EglNames {
    /** Smaller numbers are flags, bits and sizes, which have no name of their own. */
    private static final int FIRST_TOKEN = EGL10.EGL_SUCCESS;

    private static final Map<String, Integer> CODES = TokenNames.constants(EGL11.class, Integer.class);
    private static final Map<Integer, String> NAMES = CODES.entrySet().stream()
            .filter(token -> token.getValue() >= FIRST_TOKEN)
            .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

    private EglNames() {}

    /** The name of every token. */
    public static Set<String> all() {
        return Collections.unmodifiableSet(CODES.keySet());
    }

    public static Optional<Integer> code(String name) {
        return Optional.ofNullable(CODES.get(name));
    }

    /** The token's name, or its number if it has none. */
    public static String name(int code) {
        return NAMES.getOrDefault(code, code < FIRST_TOKEN ? Integer.toString(code) : TokenNames.hex(code));
    }

    /** The numbers as the elements of a Java array. */
    public static String names(int... codes) {
        return Arrays.stream(codes).mapToObj(EglNames::name).collect(Collectors.joining(", ", "{", "}"));
    }
}
