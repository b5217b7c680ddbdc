package glassay.cli;

import glassay.backend.lwjgl.LwjglBackend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.harness.Plan;
import glassay.harness.UsageException;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a certification. Under Maven each is the property {@code glassay.<option>}. */
public final class CertifyOptions {
    private static final String PROPERTY_PREFIX = "glassay.";
    private static final int MOST_JOBS = 256;
    private static final int DEFAULT_JOBS_LIMIT = 4;
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(1);
    private static final Pattern DURATION = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) *(ms|s|m|)");

    @Option(
            names = "--backend",
            required = true,
            paramLabel = "NAME",
            description = "reference, lwjgl, or a class that implements glassay.backend.Backend.")
    String backend = "";

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "Jars and folders of the implementation. They go before glassay's own.")
    List<String> classpath = new ArrayList<>();

    @Option(names = "--jvm-arg", paramLabel = "ARG", description = "An argument for the worker JVMs.")
    List<String> jvmArguments = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", description = "The output folder. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("target", "conformance");

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    SurfaceOption surface = new SurfaceOption();

    @Mixin
    ImagesOption images = new ImagesOption();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many workers run at once. Default here: ${DEFAULT-VALUE}.")
    int jobs = Math.min(Runtime.getRuntime().availableProcessors(), DEFAULT_JOBS_LIMIT);

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "The longest that one call may take: 30, 30s, 500ms or 2m. Default: ${DEFAULT-VALUE}.")
    String timeout = BackendOptions.DEFAULT_TIMEOUT.toSeconds() + "s";

    @Option(names = "--fail-fast", arity = "0..1", paramLabel = "BOOLEAN", description = "Stops at the first failure.")
    boolean failFast;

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
                    "For lwjgl: surfaceless, angle-swiftshader or default. Default: surfaceless if the library has it.")
    @Nullable
    String eglPlatform;

    @Option(
            names = "--reference-extensions",
            paramLabel = "LIST",
            description = "For reference: its extensions, separated by commas, or none. Default: all.")
    @Nullable
    String referenceExtensions;

    /** The plan that {@code backend} and the {@code glassay.*} properties describe. Without a backend, the reference. */
    public static Plan fromProperties(Properties properties) {
        CertifyOptions options = new CertifyOptions();
        CommandLine parser = new CommandLine(options).setExpandAtFiles(false);
        List<String> arguments = new ArrayList<>();
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            if (key.startsWith(PROPERTY_PREFIX)) {
                String option = "--" + key.substring(PROPERTY_PREFIX.length());
                if (parser.getCommandSpec().findOption(option) == null) {
                    throw new UsageException("Unknown property -D" + key + ". The options are "
                            + parser.getCommandSpec().options().stream()
                                    .map(known -> known.longestName().replace("--", PROPERTY_PREFIX))
                                    .collect(Collectors.joining(", "))
                            + ".");
                }
                // A property can be given only once, so this one holds all of its values.
                String value = properties.getProperty(key);
                (option.equals("--jvm-arg")
                                ? Pattern.compile("\\s+(?=-)").splitAsStream(value.strip())
                                : Stream.of(value))
                        .forEach(each -> arguments.add(option + "=" + each));
            }
        }
        if (properties.containsKey("backend") || !properties.containsKey(PROPERTY_PREFIX + "backend")) {
            arguments.add("--backend=" + properties.getProperty("backend", "reference"));
        }
        try {
            parser.parseArgs(arguments.toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e);
        }
        return options.plan();
    }

    Plan plan() {
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new UsageException("--jobs is " + jobs + ". Give a number from 1 to " + MOST_JOBS + ".");
        }
        List<String> worker = new ArrayList<>(jvmArguments);
        pass(worker, "lwjgl", LwjglBackend.LIBRARY_PROPERTY, eglLibrary);
        pass(worker, "lwjgl", LwjglBackend.PLATFORM_PROPERTY, eglPlatform);
        pass(worker, "reference", ReferenceBackend.EXTENSIONS_PROPERTY, referenceExtensions);
        return new Plan(
                new BackendOptions(backend, classpathEntries(), worker, callTimeout()),
                filters.selection(),
                surface.depth(),
                images.images(),
                out,
                jobs,
                failFast);
    }

    /** A backend of the user's own may wrap either of ours, and so gets the options of both. */
    private void pass(List<String> worker, String owner, String property, @Nullable String value) {
        if (value == null) {
            return;
        }
        if (!backend.equals(owner) && List.of("lwjgl", "reference").contains(backend)) {
            throw new UsageException(property.replace(PROPERTY_PREFIX, "--") + " has no effect on the backend "
                    + backend + ". Use --backend " + owner + ", or leave the option out.");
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
                throw new UsageException("The --classpath entry " + entry
                        + " does not exist. Give jars, folders or 'lib/*', separated by '" + File.pathSeparator + "'.");
            }
        }
        return entries;
    }

    private Duration callTimeout() {
        Matcher parts = DURATION.matcher(timeout.strip());
        Duration time = !parts.matches()
                ? Duration.ZERO
                : Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1))
                        * switch (parts.group(2)) {
                            case "ms" -> 1;
                            case "m" -> Duration.ofMinutes(1).toMillis();
                            default -> Duration.ofSeconds(1).toMillis();
                        }));
        if (time.isZero() || time.compareTo(LONGEST_TIMEOUT) > 0) {
            throw new UsageException(
                    "--timeout is '" + timeout + "'. Give a time of at most a day, such as 30, 30s, 500ms or 2m.");
        }
        return time;
    }
}
