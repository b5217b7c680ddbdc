package glassay.agent.javase;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a copy of the API declares. That needs reflection, because a compiler inlines constants. */
public final class ApiReflection {
    static final String GL = "javax.microedition.khronos.opengles.";
    static final String EGL = "javax.microedition.khronos.egl.";

    private static final List<String> TYPES = Stream.concat(
                    Stream.of("", "10", "10Ext", "11", "11Ext", "11ExtensionPack")
                            .map(end -> GL + "GL" + end),
                    Stream.of("", "10", "11", "Config", "Context", "Display", "Surface")
                            .map(end -> EGL + "EGL" + end))
            .collect(Collectors.toList());

    private ApiReflection() {}

    /**
     * One package of the copy from which a GL or an EGL class has its interfaces: the {@link #constantsOf constants}, and for
     * each other fact a key with a prefix. If the implementation brings types of its own, one that it leaves to glassay
     * declares nothing.
     */
    static Map<String, Integer> of(Class<?> target, String apiPackage) {
        List<Class<?>> interfaces = apiTypesOf(target)
                .filter(type -> type.getName().startsWith(apiPackage))
                .collect(Collectors.toList());
        Class<?> neighbour = interfaces.isEmpty() ? ApiReflection.class : interfaces.get(0);
        List<Class<?>> types = TYPES.stream()
                .map(name -> load(name, neighbour))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .collect(Collectors.toList());
        Map<String, Integer> entries = new HashMap<>();
        boolean bundled = !types.stream().allMatch(ApiReflection::isGlassays);
        if (bundled) {
            entries.put("bundled:", 0);
        }
        for (Class<?> type : types) {
            if (type.getName().startsWith(apiPackage)
                    && (bundled ? !isGlassays(type) : interfaces.contains(type) || !type.isInterface())) {
                entries.putAll(constantsOf(type));
                membersOf(type, type.getMethods()).forEach(member -> entries.put("member:" + member, 0));
                publicFields(type)
                        .filter(field -> valueOf(field) == null)
                        .forEach(field -> entries.put("member:null " + field.getName(), 0));
            }
        }
        for (Class<?> type : interfaces) {
            entries.put("implemented:" + type.getSimpleName(), 0);
            Arrays.stream(type.getMethods()).forEach(method -> entries.put("implemented:" + signature(method), 0));
        }
        return entries;
    }

    /** The integer constants of a type, by {@code Type.FIELD}. */
    public static Map<String, Integer> constantsOf(Class<?> type) {
        Map<String, Integer> constants = new TreeMap<>();
        publicFields(type)
                .filter(field -> field.getType() == int.class)
                .forEach(
                        field -> constants.put(type.getSimpleName() + "." + field.getName(), (Integer) valueOf(field)));
        return constants;
    }

    /**
     * A type's name, its supertypes, some of its methods and the constants that are no integers: {@code GL11},
     * {@code GL11 extends GL10}, {@code boolean GL11.glIsBuffer(int)}, {@code EGLContext EGL10.EGL_NO_CONTEXT}.
     */
    public static List<String> membersOf(Class<?> type, Method[] methods) {
        String name = type.getSimpleName();
        return Stream.of(
                        Stream.of(name),
                        supertypes(type)
                                .filter(Class::isInterface)
                                .map(parent -> name + " extends " + parent.getSimpleName()),
                        Arrays.stream(methods)
                                .filter(method -> Modifier.isPublic(method.getModifiers()))
                                .map(method -> (Modifier.isStatic(method.getModifiers()) ? "static " : "")
                                        + method.getReturnType().getSimpleName() + " " + name + "."
                                        + signature(method)),
                        publicFields(type)
                                .filter(field -> field.getType() != int.class)
                                .map(field -> field.getType().getSimpleName() + " " + name + "." + field.getName()))
                .flatMap(members -> members)
                .distinct()
                .sorted()
                .collect(Collectors.toList());
    }

    /** The types of JSR 239 that a class implements or extends. */
    static Stream<Class<?>> apiTypesOf(Class<?> type) {
        return supertypes(type)
                .filter(parent -> TYPES.contains(parent.getName()))
                .distinct();
    }

    public static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    /** Whether a class was loaded from the jar or the folder that holds the model, if there is one. */
    static boolean isGlassays(Class<?> type) {
        return load("glassay.api.package-info", type)
                .filter(model -> Objects.equals(
                        type.getProtectionDomain().getCodeSource(),
                        model.getProtectionDomain().getCodeSource()))
                .isPresent();
    }

    /** The class that a neighbour would find by a name. */
    public static Optional<Class<?>> load(String name, Class<?> neighbour) {
        try {
            return Optional.of(Class.forName(name, false, neighbour.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    public static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Arrays.stream(type.getInterfaces()), Stream.of(type.getSuperclass()))
                .filter(Objects::nonNull)
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
    }

    private static Stream<Field> publicFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> Modifier.isPublic(field.getModifiers()) && Modifier.isStatic(field.getModifiers()));
    }

    private static Object valueOf(Field constant) {
        try {
            return constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(constant.getDeclaringClass() + " is not a public interface", e);
        }
    }
}
