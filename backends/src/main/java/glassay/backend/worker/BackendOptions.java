package glassay.backend.worker;

import glassay.agent.javase.BackendLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which implementation a worker loads, and how.
 *
 * @param name {@code reference}, {@code lwjgl}, {@code jsr239}, or the name of a class that implements {@code Backend}
 * @param classpath entries that go before glassay's own, relative to this process's working directory
 * @param timeout the longest that one call may take
 * @param workingDirectory the workers', if it is not this process's
 * @param environment the variables that the workers have beside or instead of this process's
 */
public record BackendOptions(
        String name,
        List<String> classpath,
        List<String> jvmArguments,
        Duration timeout,
        Optional<Path> workingDirectory,
        Map<String, String> environment) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(20);

    /** The worker's system property that names a {@link Runnable} to run before the backend is loaded. */
    public static final String BOOTSTRAP_PROPERTY = BackendLoader.BOOTSTRAP_PROPERTY;

    /** The worker's system property that names a folder of its own, which is removed when it ends. */
    public static final String FOLDER_PROPERTY = "glassay.worker-folder";

    /** The class of each backend that runs glassay's own binding, by its short name. */
    static final Map<String, String> OWN_BACKENDS = Map.of(
            "reference", "glassay.backend.reference.ReferenceBackend",
            "lwjgl", "glassay.backend.lwjgl.LwjglBackend");

    public BackendOptions(String name, List<String> classpath, List<String> jvmArguments, Duration timeout) {
        this(name, classpath, jvmArguments, timeout, Optional.empty());
    }

    public BackendOptions(
            String name,
            List<String> classpath,
            List<String> jvmArguments,
            Duration timeout,
            Optional<Path> workingDirectory) {
        this(name, classpath, jvmArguments, timeout, workingDirectory, Map.of());
    }

    public BackendOptions with(Map<String, String> variables) {
        return new BackendOptions(name, classpath, jvmArguments, timeout, workingDirectory, variables);
    }

    /** The name as the agent knows it. */
    String fullName() {
        return OWN_BACKENDS.getOrDefault(name, name);
    }

    public static BackendOptions of(String name, String... jvmArguments) {
        return new BackendOptions(name, List.of(), List.of(jvmArguments), DEFAULT_TIMEOUT);
    }
}
