package glassay.backend.remote;

import glassay.api.ApiDeclarations;
import glassay.api.Signature;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/**
 * Writes the wrappers of Java ME's recorder for the build. One class has all the methods of a package, and its subclasses only
 * name the interfaces, so that {@code instanceof} says of a wrapper what it says of the original.
 */
public final class WrapperSource {
    private static final List<Class<?>> EXTENSIONS = List.of(GL10Ext.class, GL11Ext.class, GL11ExtensionPack.class);

    private final StringBuilder classes = new StringBuilder();
    private final StringBuilder choices = new StringBuilder();
    private int count;

    private WrapperSource() {}

    /** The argument is the file to write. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        AgentToken.folderOf(file);
        Files.writeString(file, new WrapperSource().source());
    }

    /** The first choice that fits is taken, so a set of interfaces comes before its subsets. */
    private String source() {
        for (ApiDeclarations.Part part : ApiDeclarations.Part.values()) {
            Map<String, String> methods = new TreeMap<>();
            part.types().stream()
                    .filter(Class::isInterface)
                    .flatMap(type -> List.of(type.getMethods()).stream())
                    .forEach(method -> methods.put(Signature.of(method).toString(), forwarding(method)));
            classes.append("    abstract static class %s extends Wrapper {\n%s    }\n"
                    .formatted(part, String.join("", methods.values())));
        }
        List.of(EGL11.class, EGL10.class).forEach(core -> addSubclass(ApiDeclarations.Part.EGL, List.of(core)));
        for (Class<?> core : List.of(GL11.class, GL10.class)) {
            for (int subset = (1 << EXTENSIONS.size()) - 1; subset >= 0; subset--) {
                List<Class<?>> interfaces = new ArrayList<>(List.of(core));
                for (int i = 0; i < EXTENSIONS.size(); i++) {
                    if (((subset >> i) & 1) != 0) {
                        interfaces.add(EXTENSIONS.get(i));
                    }
                }
                addSubclass(ApiDeclarations.Part.GL, interfaces);
            }
        }
        return """
                package glassay.agent.midp;

                final class Wrappers {
                    static Wrapper like(Object target) {
                %s        throw new IllegalArgumentException(target + " is neither an EGL10 nor a GL10");
                    }
                %s}
                """.formatted(choices, classes);
    }

    private void addSubclass(ApiDeclarations.Part part, List<Class<?>> interfaces) {
        String name = "W" + count++;
        List<String> names = interfaces.stream().map(Class::getName).toList();
        classes.append("    static final class %s extends %s implements %s {}\n"
                .formatted(name, part, String.join(", ", names)));
        choices.append("        if (target instanceof %s) return new %s();\n"
                .formatted(String.join(" && target instanceof ", names), name));
    }

    private static String forwarding(Method method) {
        Class<?>[] types = method.getParameterTypes();
        String call = IntStream.range(0, types.length)
                .mapToObj(place -> types[place].isPrimitive() ? "boxed(a" + place + ")" : "a" + place)
                .collect(Collectors.joining(", ", "call(\"" + Signature.of(method) + "\", new Object[] {", "})"));
        Class<?> result = method.getReturnType();
        return "        public %s %s(%s) { %s; }\n"
                .formatted(
                        result.getTypeName(),
                        method.getName(),
                        IntStream.range(0, types.length)
                                .mapToObj(place -> types[place].getTypeName() + " a" + place)
                                .collect(Collectors.joining(", ")),
                        result == void.class
                                ? call
                                : result.isPrimitive()
                                        ? "return Dispatcher." + result + "Of(" + call + ")"
                                        : "return (" + result.getName() + ") " + call);
    }
}
