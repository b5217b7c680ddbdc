package glassay.api;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Collectors;

/** A Java method by name and parameter types, which is all that two flavours of the API have in common. */
public record Signature(String name, List<Class<?>> parameterTypes) {
    public static Signature of(Method method) {
        return new Signature(method.getName(), List.of(method.getParameterTypes()));
    }

    @Override
    public String toString() {
        return parameterTypes.stream().map(Class::getSimpleName).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
