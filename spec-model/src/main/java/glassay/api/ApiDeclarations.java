package glassay.api;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/**
 * What an implementation's copy of the API declares, and how much of it the implementation's objects have. It is read
 * by reflection in the worker, because a compiler inlines constants.
 *
 * @param bundled whether the implementation brings API types of its own. If it does, one that it leaves to glassay
 *     declares nothing.
 * @param constants the integer constants, by {@code Type.FIELD}
 * @param members each type, and all else that it has, as the agent writes it; and the {@link #nullConstants}
 * @param implemented the interfaces of the GL and the EGL object by their simple names, and their methods' signatures.
 *     If it is empty they are unknown, and taken to be all
 */
public record ApiDeclarations(
        boolean bundled, Map<String, Integer> constants, Set<String> members, Set<String> implemented) {
    /** Every type of glassay's own copy. */
    public static final List<Class<?>> TYPES =
            Arrays.stream(Part.values()).flatMap(part -> part.types.stream()).toList();

    private static final String BUNDLED = "bundled:";
    private static final String MEMBER = "member:";
    private static final String IMPLEMENTED = "implemented:";
    private static final String NULL = "null ";

    /** The two packages of JSR 239. */
    public enum Part {
        GL(
                javax.microedition.khronos.opengles.GL.class,
                GL10.class,
                GL10Ext.class,
                GL11.class,
                GL11Ext.class,
                GL11ExtensionPack.class),
        EGL(
                javax.microedition.khronos.egl.EGL.class,
                EGL10.class,
                EGL11.class,
                EGLConfig.class,
                EGLContext.class,
                EGLDisplay.class,
                EGLSurface.class);

        private final List<Class<?>> types;

        Part(Class<?>... types) {
            this.types = List.of(types);
        }

        /** glassay's own types. */
        public List<Class<?>> types() {
            return types;
        }
    }

    /** The copy that the agent's entries describe: the constants, and a key for each other fact. Those of both packages may be put together. */
    public static ApiDeclarations of(Map<String, Integer> entries) {
        Map<String, Integer> constants = new TreeMap<>(entries);
        constants.keySet().removeIf(key -> key.contains(":"));
        return new ApiDeclarations(
                entries.containsKey(BUNDLED), constants, after(MEMBER, entries), after(IMPLEMENTED, entries));
    }

    private static Set<String> after(String prefix, Map<String, Integer> entries) {
        return entries.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .collect(Collectors.toSet());
    }

    /** The names of the constants whose value is null. */
    public Set<String> nullConstants() {
        return members.stream()
                .filter(member -> member.startsWith(NULL))
                .map(member -> member.substring(NULL.length()))
                .collect(Collectors.toSet());
    }

    public boolean isImplemented(Class<?> api) {
        return implemented.isEmpty() || implemented.contains(api.getSimpleName());
    }

    public boolean isImplemented(Signature method) {
        return implemented.isEmpty() || implemented.contains(method.toString());
    }
}
