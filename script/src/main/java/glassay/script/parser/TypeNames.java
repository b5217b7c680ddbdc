package glassay.script.parser;

import glassay.api.ApiDeclarations;
import glassay.api.ElementType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL;

/** The types that a script can name. */
final class TypeNames {
    private static final Map<String, Class<?>> NAMED = Stream.concat(
                    ApiDeclarations.TYPES.stream(),
                    Stream.<Class<?>>of(
                            boolean.class,
                            byte.class,
                            short.class,
                            int.class,
                            long.class,
                            float.class,
                            double.class,
                            Object.class,
                            String.class,
                            Buffer.class,
                            ByteBuffer.class,
                            ShortBuffer.class,
                            IntBuffer.class,
                            FloatBuffer.class))
            .collect(Collectors.toMap(Class::getSimpleName, type -> type, (first, second) -> first, TreeMap::new));

    private TypeNames() {}

    static boolean isType(String name) {
        return NAMED.containsKey(name);
    }

    static Class<?> named(Lexeme name) {
        Class<?> type = NAMED.get(name.text());
        if (type == null) {
            throw name.unknown("type", NAMED.keySet(), "Use a primitive, an array, a buffer or a type of JSR 239.");
        }
        return type;
    }

    static Class<?> arrayOf(Lexeme at, Class<?> element) {
        boolean crossesTheApi = Arrays.stream(ElementType.values()).anyMatch(type -> type.primitive() == element);
        if (!crossesTheApi && element != Buffer.class && element != EGLConfig.class) {
            throw at.fault("JSR 239 takes no array of " + element.getSimpleName()
                    + ". Use boolean, byte, short, int, float, Buffer or EGLConfig.");
        }
        return element.arrayType();
    }

    static boolean isReceiver(Class<?> type) {
        return GL.class.isAssignableFrom(type) || EGL.class.isAssignableFrom(type);
    }

    /** The name of a type, with its article. */
    static String describe(Class<?> type) {
        String name = type.getSimpleName();
        return ("iIEO".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name;
    }
}
