package glassay.cli.option;

import glassay.harness.UsageException;
import glassay.harness.certify.RunOptions;
import glassay.report.run.RerunCommand;
import glassay.report.run.Shard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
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
    static final String PROPERTY_PREFIX = "glassay.";
    public static final Path DEFAULT_OUT = Path.of("target", "conformance");
    private static final String BACKEND_PROPERTY = PROPERTY_PREFIX + "backend";
    private static final Duration LONGEST_FUZZ = Duration.ofDays(365);
    private static final int MOST_JOBS = 256;
    private static final int DEFAULT_JOBS_LIMIT = 4;
    private static final Pattern SHARD = Pattern.compile("0*([1-9]\\d{0,3})/0*([1-9]\\d{0,3})");

    @Option(
            names = "--backend",
            required = true,
            paramLabel = "NAME",
            description = "jsr239, lwjgl, reference, or a class that implements glassay.backend.Backend.")
    String backend = "";

    @Mixin
    WorkerOptions worker = new WorkerOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "The output folder. Default: ${DEFAULT-VALUE}.")
    Path out = DEFAULT_OUT;

    @Mixin
    CaseOptions cases = new CaseOptions();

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
            names = "--fail-fast",
            arity = "0..1",
            paramLabel = "BOOLEAN",
            description = "Stops at the first failure outside the baseline.")
    boolean failFast;

    @Option(
            names = "--fuzz",
            paramLabel = "TIME",
            description = "Then runs more generated cases for this long: 30s, 10m or 2h.")
    @Nullable
    String fuzz;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs the Ith of N parts of the selected cases. 'merge' joins them.")
    String shard = Shard.WHOLE.toString();

    @Mixin
    BaselineOptions baselines = new BaselineOptions();

    /** The options that the {@code glassay.*} properties describe. {@code backend} prevails over {@code glassay.backend}. */
    public static RunOptions fromProperties(Properties properties) {
        return fromProperties(properties, UnaryOperator.identity());
    }

    /** The same, with the output folder that {@code folder} makes of the one that the properties name. */
    public static RunOptions fromProperties(Properties properties, UnaryOperator<Path> folder) {
        CertifyOptions options = new CertifyOptions();
        CommandLine parser = new CommandLine(options).setExpandAtFiles(false);
        Path out = folder.apply(Path.of(properties.getProperty(PROPERTY_PREFIX + "out", DEFAULT_OUT.toString())));
        try {
            parser.parseArgs(arguments(properties, parser).toArray(String[]::new));
        } catch (CommandLine.ParameterException | UsageException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e).marking(out);
        }
        options.out = out;
        return options.runOptions(CurrentCommand.ofMaven(parser.getCommandSpec()));
    }

    private static List<String> arguments(Properties properties, CommandLine parser) {
        List<String> arguments = new ArrayList<>();
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            if (key.startsWith(PROPERTY_PREFIX) && !key.equals(BACKEND_PROPERTY)) {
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
        String backend = properties.getProperty("backend", properties.getProperty(BACKEND_PROPERTY, ""));
        if (backend.isBlank()) {
            throw new UsageException("No backend is named. Give -Dbackend=NAME, or set " + BACKEND_PROPERTY
                    + " in the POM: jsr239, lwjgl, reference, or a class that implements glassay.backend.Backend.");
        }
        arguments.add("--backend=" + backend);
        return arguments;
    }

    public RunOptions runOptions(RerunCommand command) {
        try {
            return checkedPlan(command);
        } catch (UsageException e) {
            throw e.marking(out);
        }
    }

    private RunOptions checkedPlan(RerunCommand command) {
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new UsageException("--jobs is " + jobs + ". Give a number from 1 to " + MOST_JOBS + ".");
        }
        return new RunOptions(
                worker.of(backend),
                cases.filter(),
                surface.defaultSurface(),
                images.images(),
                out,
                jobs,
                failFast,
                cases.seed,
                fuzz == null
                        ? Duration.ZERO
                        : OptionValues.time("--fuzz", fuzz, LONGEST_FUZZ, "a year, such as 30s, 10m or 2h"),
                shard(),
                command,
                baselines.gate());
    }

    private Shard shard() {
        Matcher parts = SHARD.matcher(shard.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new UsageException("--shard is '" + shard + "'. Give I/N with I from 1 to N, such as 2/4.");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
