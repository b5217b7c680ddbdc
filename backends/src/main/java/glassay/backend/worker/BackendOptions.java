package glassay.backend.worker;

import glassay.agent.javase.BackendLoader;
import glassay.agent.javase.Worker;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Which implementation a worker loads, and how.
 *
 * @param name {@code reference}, {@code lwjgl}, {@code jsr239}, or the name of a class that implements {@code Backend}
 * @param classpath entries that go before glassay's own, relative to this process's working directory
 * @param timeout the longest that one call may take
 * @param workingDirectory the workers', if it is not this process's
 * @param environment the variables that the workers have beside or instead of this process's
 * @param java the launcher of the workers' JVM, if it is not this process's
 * @param agents gives each supervisor its turns on remote agents, if there are to be no local workers
 */
public record BackendOptions(
        String name,
        List<String> classpath,
        List<String> jvmArguments,
        Duration timeout,
        Optional<Path> workingDirectory,
        Map<String, String> environment,
        Optional<Path> java,
        Optional<Supplier<Workers>> agents) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(20);

    /** The worker's system property that names a {@link Runnable} to run before the backend is loaded. */
    public static final String BOOTSTRAP_PROPERTY = BackendLoader.BOOTSTRAP_PROPERTY;

    /** The worker's system property that names a folder of its own, which is removed when it ends. */
    public static final String FOLDER_PROPERTY = Worker.FOLDER_PROPERTY;

    /** The system property that names the class archive of this process, which suits workers with the same class path. */
    public static final String ARCHIVE_PROPERTY = "glassay.class-archive";

    /** The class of each backend that runs glassay's own binding, by its short name. */
    static final Map<String, String> OWN_BACKENDS = Map.of(
            "reference", BackendLoader.REFERENCE,
            "lwjgl", BackendLoader.LWJGL);

    public BackendOptions(String name, List<String> classpath, List<String> jvmArguments, Duration timeout) {
        this(name, classpath, jvmArguments, timeout, Optional.empty());
    }

    public BackendOptions(
            String name,
            List<String> classpath,
            List<String> jvmArguments,
            Duration timeout,
            Optional<Path> workingDirectory) {
        this(name, classpath, jvmArguments, timeout, workingDirectory, Map.of(), Optional.empty(), Optional.empty());
    }

    public BackendOptions with(Map<String, String> variables) {
        return new BackendOptions(name, classpath, jvmArguments, timeout, workingDirectory, variables, java, agents);
    }

    BackendOptions adding(Collection<String> more) {
        List<String> all = Stream.concat(more.stream(), jvmArguments.stream()).toList();
        return new BackendOptions(name, classpath, all, timeout, workingDirectory, environment, java, agents);
    }

    /** The JVM's options, be they among the arguments or in the environment. */
    List<String> givenToJvm() {
        return Stream.concat(
                        jvmArguments.stream(),
                        Worker.OPTION_VARIABLES.stream().flatMap(name -> Stream.ofNullable(environment.get(name))))
                .toList();
    }

    public BackendOptions on(Optional<Path> otherJava) {
        return new BackendOptions(
                name, classpath, jvmArguments, timeout, workingDirectory, environment, otherJava, agents);
    }

    public static BackendOptions ofAgents(String name, Duration timeout, Supplier<Workers> agents) {
        return new BackendOptions(
                name, List.of(), List.of(), timeout, Optional.empty(), Map.of(), Optional.empty(), Optional.of(agents));
    }

    /** Whether the backend that an agent knows by this name runs glassay's own binding. */
    public static boolean isOwn(String fullName) {
        return OWN_BACKENDS.containsValue(fullName);
    }

    /** The options of a JVM that takes classes from an archive, and says nothing if that does not fit. */
    public static List<String> usingArchive(String file) {
        return List.of("-XX:SharedArchiveFile=".concat(file), "-Xlog:cds=off", "-Xlog:cds+dynamic=off");
    }

    /** The name as the agent knows it. */
    public String fullName() {
        return OWN_BACKENDS.getOrDefault(name, name);
    }

    public static BackendOptions of(String name, String... jvmArguments) {
        return new BackendOptions(name, List.of(), List.of(jvmArguments), DEFAULT_TIMEOUT);
    }
}
