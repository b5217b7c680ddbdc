package glassay.api;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Java method by name and parameter types, which is all that two flavours of the API have in common. Each call is looked up by it
 * many times, so it keeps its hash and its text.
 */
public final class Signature {
    private final String name;
    private final List<Class<?>> parameterTypes;
    private final int hash;
    private @Nullable String text;

    public Signature(String name, List<Class<?>> parameterTypes) {
        this.name = name;
        this.parameterTypes = parameterTypes;
        hash = 31 * name.hashCode() + parameterTypes.hashCode();
    }

    public static Signature of(Method method) {
        return new Signature(method.getName(), List.of(method.getParameterTypes()));
    }

    public String name() {
        return name;
    }

    public List<Class<?>> parameterTypes() {
        return parameterTypes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Signature that
                        && hash == that.hash
                        && name.equals(that.name)
                        && parameterTypes.equals(that.parameterTypes));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        String known = text;
        if (known == null) {
            known = parameterTypes.stream()
                    .map(Class::getSimpleName)
                    .collect(Collectors.joining(", ", name + "(", ")"));
            text = known;
        }
        return known;
    }
}
