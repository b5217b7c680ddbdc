package glassay.api;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an implementation's copy of the API declares, and how much of it the implementation's objects have. It is read
 * by reflection in the worker, because a compiler inlines constants.
 *
 * @param bundled whether the implementation brings API types of its own. If it does, one that it leaves to glassay
 *     declares nothing.
 * @param constants the integer constants, by {@code Type.FIELD}
 * @param members each type, and all else that it has, as {@link #membersOf} writes it; and the {@link #nullConstants}
 * @param implemented the interfaces of the GL and the EGL object by their simple names, and their methods' signatures.
 *     If it is empty they are unknown, and taken to be all
 */
public record ApiDeclarations(
        boolean bundled, Map<String, Integer> constants, Set<String> members, Set<String> implemented) {
    private static final String BUNDLED = "bundled:";
    private static final String MEMBER = "member:";
    private static final String IMPLEMENTED = "implemented:";
    private static final String NULL = "null ";

    /** The two packages of JSR 239. Their types are named, not linked, since the worker may lack some. */
    public enum Part {
        GL("opengles", "GL", "GL10", "GL10Ext", "GL11", "GL11Ext", "GL11ExtensionPack"),
        EGL("egl", "EGL", "EGL10", "EGL11", "EGLConfig", "EGLContext", "EGLDisplay", "EGLSurface");

        private final String packageName;
        private final List<String> names;

        Part(String folder, String... names) {
            this.packageName = "javax.microedition.khronos." + folder;
            this.names = List.of(names);
        }

        public String packageName() {
            return packageName;
        }

        /** glassay's own types. */
        public List<Class<?>> types() {
            return types(ApiDeclarations.class.getClassLoader());
        }

        private List<Class<?>> types(@Nullable ClassLoader loader) {
            return names.stream()
                    .flatMap(name -> load(packageName + "." + name, loader).stream())
                    .toList();
        }

        private static Optional<Class<?>> load(String name, @Nullable ClassLoader loader) {
            try {
                return Optional.of(Class.forName(name, false, loader));
            } catch (ClassNotFoundException | LinkageError absent) {
                return Optional.empty();
            }
        }
    }

    /** Reads one package of the copy from which a GL or an EGL object has its interfaces. */
    public static ApiDeclarations read(Part part, List<Class<?>> interfaces) {
        ClassLoader loader = (interfaces.isEmpty() ? ApiDeclarations.class : interfaces.get(0)).getClassLoader();
        boolean bundled = Arrays.stream(Part.values())
                .flatMap(each -> each.types(loader).stream())
                .anyMatch(type -> !isGlassays(type));
        Map<String, Integer> constants = new TreeMap<>();
        Set<String> members = new HashSet<>();
        for (Class<?> type : part.types(loader)) {
            if (bundled ? !isGlassays(type) : interfaces.contains(type) || !type.isInterface()) {
                constants.putAll(constantsOf(type));
                members.addAll(membersOf(type, type.getMethods()));
                publicFields(type)
                        .filter(field -> valueOf(field) == null)
                        .forEach(field -> members.add(NULL + field.getName()));
            }
        }
        Set<String> implemented = new HashSet<>();
        for (Class<?> type : interfaces) {
            implemented.add(type.getSimpleName());
            Arrays.stream(type.getMethods())
                    .forEach(method -> implemented.add(Signature.of(method).toString()));
        }
        return new ApiDeclarations(bundled, constants, members, implemented);
    }

    /** Whether a class was loaded from the jar or the folder that holds the model. */
    public static boolean isGlassays(Class<?> type) {
        return Objects.equals(
                type.getProtectionDomain().getCodeSource(),
                ApiDeclarations.class.getProtectionDomain().getCodeSource());
    }

    /** The integer constants of a type, by {@code Type.FIELD}. */
    public static Map<String, Integer> constantsOf(Class<?> type) {
        Map<String, Integer> constants = new TreeMap<>();
        publicFields(type)
                .filter(field -> field.getType() == int.class)
                .forEach(field -> constants.put(type.getSimpleName() + "." + field.getName(), (Integer)
                        Objects.requireNonNull(valueOf(field))));
        return constants;
    }

    private static @Nullable Object valueOf(Field constant) {
        try {
            return constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(constant.getDeclaringClass() + " is not a public interface", e);
        }
    }

    /**
     * A type's name, its supertypes, some of its methods and the constants that are no integers: {@code GL11},
     * {@code GL11 extends GL10}, {@code boolean GL11.glIsBuffer(int)}, {@code EGLContext EGL10.EGL_NO_CONTEXT}.
     */
    public static List<String> membersOf(Class<?> type, Method[] methods) {
        String name = type.getSimpleName();
        return Stream.of(
                        Stream.of(name),
                        supertypes(type).map(parent -> name + " extends " + parent.getSimpleName()),
                        Arrays.stream(methods)
                                .filter(method -> Modifier.isPublic(method.getModifiers()))
                                .map(method -> (Modifier.isStatic(method.getModifiers()) ? "static " : "")
                                        + method.getReturnType().getSimpleName() + " " + name + "."
                                        + Signature.of(method)),
                        publicFields(type)
                                .filter(field -> field.getType() != int.class)
                                .map(field -> field.getType().getSimpleName() + " " + name + "." + field.getName()))
                .flatMap(members -> members)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<Field> publicFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isPublic(field.getModifiers()) && Modifier.isStatic(field.getModifiers()));
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Arrays.stream(type.getInterfaces())
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
    }

    /** The copy that {@link #entries} describe. Those of both packages may be put together. */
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

    /** The flat form in which a worker sends it: the constants, and a key for each other fact. */
    public Map<String, Integer> entries() {
        Map<String, Integer> entries = new HashMap<>(constants);
        members.forEach(member -> entries.put(MEMBER + member, 0));
        implemented.forEach(member -> entries.put(IMPLEMENTED + member, 0));
        if (bundled) {
            entries.put(BUNDLED, 0);
        }
        return entries;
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
