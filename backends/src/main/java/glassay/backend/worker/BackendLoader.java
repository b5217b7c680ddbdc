package glassay.backend.worker;

import glassay.backend.Backend;
import glassay.backend.BackendException;
import glassay.script.Observation;
import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes, inside a worker, the backend that the user named. */
final class BackendLoader {
    private static final Map<String, String> BUILT_IN = new TreeMap<>(Map.of(
            "reference", "glassay.backend.reference.ReferenceBackend",
            "lwjgl", "glassay.backend.lwjgl.LwjglBackend",
            "jsr239", "glassay.backend.jsr239.Jsr239Backend"));

    private BackendLoader() {}

    /** Whether a backend, by its short name or its class's, runs a binding other than glassay's own. */
    static boolean isThirdParty(String name) {
        return Stream.of("reference", "lwjgl").map(BUILT_IN::get).noneMatch(BUILT_IN.getOrDefault(name, name)::equals);
    }

    /** @throws BackendException with the cause and the remedy */
    static Backend load(String name) {
        Optional.ofNullable(System.getProperty(BackendOptions.BOOTSTRAP_PROPERTY))
                .ifPresent(BackendLoader::bootstrap);
        return create(
                "backend " + name,
                BUILT_IN.getOrDefault(name, name),
                Backend.class,
                "Unknown backend '" + name + "'. Use " + String.join(", ", BUILT_IN.keySet())
                        + ", or the name of a class on --classpath that implements " + Backend.class.getName() + ".");
    }

    private static void bootstrap(String name) {
        String role = "--bootstrap class " + name;
        Runnable first = create(
                role,
                name,
                Runnable.class,
                "The " + role + " is not on --classpath. Give the full name of a class that implements Runnable.");
        try {
            first.run();
        } catch (RuntimeException | LinkageError e) {
            throw new BackendException("The " + role + " threw " + describe(e), e);
        }
    }

    private static <T> T create(String role, String name, Class<T> kind, String notFound) {
        try {
            Class<?> type = Class.forName(name);
            if (!kind.isAssignableFrom(type)) {
                throw new BackendException(
                        "The class " + name + " does not implement " + kind.getName() + ". Name one that does.");
            }
            return type.asSubclass(kind).getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new BackendException(notFound, e);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw new BackendException(
                    "The " + role + " must be a public, concrete class with a public constructor without arguments.",
                    e);
        } catch (InvocationTargetException | LinkageError e) {
            Throwable cause = e instanceof InvocationTargetException ? Objects.requireNonNull(e.getCause()) : e;
            throw cause instanceof BackendException known
                    ? known
                    : new BackendException("The " + role + " cannot start: " + describe(cause), e);
        }
    }

    /** What was thrown and where, or the message alone if it is one of ours. A static initialiser's fault is unwrapped. */
    static String describe(Throwable thrown) {
        if (thrown instanceof BackendException) {
            return String.valueOf(thrown.getMessage());
        }
        Throwable shown = thrown instanceof ExceptionInInitializerError
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        String detail = Observation.Thrown.of(shown).message();
        return shown.getClass().getName() + (detail.isEmpty() ? "" : ": " + detail);
    }
}
