package glassay.cli.option;

import glassay.agent.javase.Worker;
import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.remote.RemoteAgents;
import glassay.backend.worker.BackendOptions;
import glassay.harness.UsageException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how a worker loads and runs an implementation. */
final class WorkerOptions {
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(1);

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "Jars and folders of the implementation. They go before glassay's own.")
    List<String> classpath = new ArrayList<>();

    @Option(
            names = "--java",
            paramLabel = "PATH",
            description = "The java that runs the implementation, or its home. Java 8 or later. Default: this one.")
    @Nullable
    Path java;

    @Option(names = "--jvm-arg", paramLabel = "ARG", description = "An argument for the worker JVMs.")
    List<String> jvmArguments = new ArrayList<>();

    @Option(
            names = "--bootstrap",
            paramLabel = "CLASS",
            description = "A Runnable on the class path that each worker runs before it loads the backend.")
    @Nullable
    String bootstrap;

    @Option(
            names = "--working-directory",
            paramLabel = "DIR",
            description = "The workers' working directory. Default: this one.")
    @Nullable
    Path workingDirectory;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "The longest that one call may take: 30, 30s, 500ms or 2m. Default: ${DEFAULT-VALUE}.")
    String timeout = BackendOptions.DEFAULT_TIMEOUT.toSeconds() + "s";

    @Option(
            names = "--egl-library",
            paramLabel = "FILE",
            description = "For lwjgl: the EGL library. Default: the system's.")
    @Nullable
    String eglLibrary;

    @Option(
            names = "--egl-platform",
            paramLabel = "NAME",
            description =
                    "For lwjgl: surfaceless, x11, device, device:NUMBER, angle-swiftshader or default. Default: surfaceless if the library has it.")
    @Nullable
    String eglPlatform;

    @Option(
            names = "--reference-extensions",
            paramLabel = "LIST",
            description = "For reference: its extensions, separated by commas, or none. Default: all.")
    @Nullable
    String referenceExtensions;

    @Mixin
    RemoteOptions remote = new RemoteOptions();

    BackendOptions of(String backend) {
        Duration callTimeout =
                OptionValues.time("--timeout", timeout, LONGEST_TIMEOUT, "a day, such as 30, 30s, 500ms or 2m");
        Optional<RemoteAgents> agents = remote.agents(backend);
        if (agents.isEmpty()) {
            return local(backend, callTimeout);
        }
        Map<String, Boolean> given = new TreeMap<>(Map.of(
                "--classpath", !classpath.isEmpty(),
                "--java", java != null,
                "--jvm-arg", !jvmArguments.isEmpty(),
                "--bootstrap", bootstrap != null,
                "--working-directory", workingDirectory != null,
                "--egl-library", eglLibrary != null,
                "--egl-platform", eglPlatform != null,
                "--reference-extensions", referenceExtensions != null));
        given.values().removeIf(isGiven -> !isGiven);
        if (!given.isEmpty()) {
            throw new UsageException("With --backend " + backend + " no worker runs here, so leave out "
                    + String.join(" and ", given.keySet()) + ". The agent's own command line says what it loads.");
        }
        return BackendOptions.ofAgents(backend, callTimeout, agents.get());
    }

    private BackendOptions local(String backend, Duration callTimeout) {
        List<String> worker = new ArrayList<>(jvmArguments);
        // An empty value is how a command line takes back those of an earlier run.
        worker.removeIf(String::isBlank);
        pass(worker, backend, "lwjgl", LwjglBackend.LIBRARY_PROPERTY, library());
        pass(worker, backend, "lwjgl", LwjglBackend.PLATFORM_PROPERTY, eglPlatform);
        pass(worker, backend, "reference", ReferenceBackend.EXTENSIONS_PROPERTY, referenceExtensions);
        if (backend.equals("jsr239")) {
            // Otherwise an exception that is thrown often loses its message and its line, and results differ from run
            // to run.
            worker.add(0, "-XX:-OmitStackTraceInFastThrow");
        }
        if (List.of("lwjgl", "reference").contains(backend)) {
            worker.add(0, Worker.QUICK_COMPILER);
        }
        if (backend.equals("lwjgl") && java == null && Runtime.version().feature() >= 24) {
            // The JVM's warnings about LWJGL would be taken for the driver's output.
            worker.addAll(0, List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        }
        if (bootstrap != null && !bootstrap.isBlank()) {
            worker.add("-D" + BackendOptions.BOOTSTRAP_PROPERTY + "=" + bootstrap.strip());
        }
        if (workingDirectory != null && !Files.isDirectory(workingDirectory)) {
            throw new UsageException(
                    "The --working-directory " + workingDirectory + " is not a folder. Give one that exists.");
        }
        return new BackendOptions(
                        backend, classpathEntries(), worker, callTimeout, Optional.ofNullable(workingDirectory))
                .on(Optional.ofNullable(java).map(WorkerOptions::launcherAt));
    }

    private static Path launcherAt(Path given) {
        return Stream.of(given, given.resolve("bin/java"), given.resolve("bin/java.exe"))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .findFirst()
                .orElseThrow(
                        () -> new UsageException(
                                "--java is " + given
                                        + ", which is neither a program nor a folder with bin/java. Give the path of a Java 8 or later."));
    }

    /** A path to the library holds from here, wherever the workers run. A bare name is for the system to find. */
    private @Nullable String library() {
        return eglLibrary != null && workingDirectory != null && new File(eglLibrary).exists()
                ? new File(eglLibrary).getAbsolutePath()
                : eglLibrary;
    }

    /** A backend of the user's own may wrap either of ours, and so gets the options of both. */
    private static void pass(
            List<String> worker, String backend, String owner, String property, @Nullable String value) {
        if (value == null) {
            return;
        }
        if (!backend.equals(owner) && List.of("lwjgl", "reference").contains(backend)) {
            throw new UsageException(
                    property.replace(CertifyOptions.PROPERTY_PREFIX, "--") + " has no effect on the backend " + backend
                            + ". Use --backend " + owner + ", or leave the option out.");
        }
        worker.add("-D" + property + "=" + value);
    }

    private List<String> classpathEntries() {
        List<String> entries = classpath.stream()
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .filter(entry -> !entry.isEmpty())
                .toList();
        for (String entry : entries) {
            if (!new File(entry.replaceFirst("\\*$", ".")).exists()) {
                throw new UsageException(
                        entry.endsWith("*")
                                ? "The folder of the --classpath entry " + entry + " does not exist."
                                : "The --classpath entry " + entry + " does not exist. Give jars, folders or 'lib/*',"
                                        + " separated by '" + File.pathSeparator + "'.");
            }
        }
        return entries;
    }
}
