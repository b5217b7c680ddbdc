package glassay.cli;

import glassay.harness.Plan;
import glassay.harness.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a certification. Under Maven each is the property {@code glassay.<option>}. */
public final class CertifyOptions {
    static final String PROPERTY_PREFIX = "glassay.";
    private static final int MOST_JOBS = 256;
    private static final int DEFAULT_JOBS_LIMIT = 4;

    @Option(
            names = "--backend",
            required = true,
            paramLabel = "NAME",
            description = "reference, lwjgl, or a class that implements glassay.backend.Backend.")
    String backend = "";

    @Mixin
    WorkerOptions worker = new WorkerOptions();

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

    @Option(names = "--fail-fast", arity = "0..1", paramLabel = "BOOLEAN", description = "Stops at the first failure.")
    boolean failFast;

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
        return new Plan(worker.of(backend), filters.selection(), surface.depth(), images.images(), out, jobs, failFast);
    }
}
