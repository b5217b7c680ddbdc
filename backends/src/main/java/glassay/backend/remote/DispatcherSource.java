package glassay.backend.remote;

import glassay.api.ApiDeclarations;
import glassay.api.Flavour;
import glassay.api.Signature;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the MIDlet's dispatcher for the build. Java ME has no reflection, so each method of the API needs a call of its own. */
public final class DispatcherSource {
    private DispatcherSource() {}

    /** The argument is the file to write. */
    public static void main(String[] arguments) throws IOException {
        List<Class<?>> types = ApiDeclarations.TYPES.stream()
                .filter(type -> !methodsOf(type).isEmpty())
                .toList();
        StringBuilder source = new StringBuilder("package glassay.agent.midp;\n\nfinal class Dispatchers {\n");
        source.append("    static final Dispatcher[] ALL = {")
                .append(types.stream()
                        .map(type -> "new " + type.getSimpleName() + "()")
                        .collect(Collectors.joining(", ")))
                .append("};\n");
        types.forEach(type -> source.append(dispatcher(type)));
        Path file = Path.of(arguments[0]);
        AgentToken.folderOf(file);
        Files.writeString(file, source.append("}\n"));
    }

    private static List<Method> methodsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method ->
                        Modifier.isAbstract(method.getModifiers()) && Modifier.isPublic(method.getModifiers()))
                .sorted(Comparator.comparing(DispatcherSource::signature))
                .toList();
    }

    private static String dispatcher(Class<?> type) {
        List<Method> methods = methodsOf(type);
        return """

                    static final class %1$s extends Dispatcher {
                        %1$s() {
                            super("%1$s", "%3$s");
                        }

                        boolean isImplementedBy(Object target) {
                            return target instanceof %2$s;
                        }

                        Object call(Object target, int method, Object[] a) {
                            %2$s t = (%2$s) target;
                            switch (method) {
                %4$s                default: return INEXPRESSIBLE;
                            }
                        }
                    }
                """.formatted(
                        type.getSimpleName(),
                        type.getName(),
                        methods.stream().map(method -> signature(method) + ";").collect(Collectors.joining()),
                        IntStream.range(0, methods.size())
                                .filter(index -> isInJavaMe(methods.get(index)))
                                .mapToObj(index ->
                                        "                case " + index + ": " + statement(methods.get(index)) + "\n")
                                .collect(Collectors.joining()));
    }

    /** A MIDlet that names a method of Android's flavour might not even be installed. */
    private static boolean isInJavaMe(Method method) {
        return Flavour.SUN.owes(method.getReturnType().getSimpleName() + " "
                + method.getDeclaringClass().getSimpleName() + "." + signature(method));
    }

    private static String signature(Method method) {
        return Signature.of(method).toString();
    }

    private static String statement(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        String call = IntStream.range(0, parameters.length)
                .mapToObj(place -> parameters[place].isPrimitive()
                        ? parameters[place].getName() + "Of(a[" + place + "])"
                        : "(" + parameters[place].getTypeName() + ") a[" + place + "]")
                .collect(Collectors.joining(", ", "t." + method.getName() + "(", ")"));
        Class<?> result = method.getReturnType();
        return result == void.class
                ? call + "; return null;"
                : "return " + (result.isPrimitive() ? "boxed(" + call + ")" : call) + ";";
    }
}
