package glassay.cli.option;

import glassay.backend.worker.BackendOptions;
import glassay.harness.UsageException;
import glassay.harness.certify.OtherRuns;
import glassay.harness.certify.RunOptions;
import glassay.report.Printable;
import glassay.report.run.RerunCommand;
import glassay.report.run.Run;
import glassay.report.run.Shard;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of a certification. Under Maven each is the property {@code glassay.<option>}. */
public final class CertifyOptions {
    static final String PROPERTY_PREFIX = "glassay.";
    public static final Path DEFAULT_OUT = Path.of("target", "conformance");
    /** Inside an output folder, where a few of its cases are run again without replacing its results. */
    public static final String RERUN_FOLDER = "rerun";

    private static final String BACKEND_PROPERTY = PROPERTY_PREFIX + "backend";
    private static final Duration LONGEST_FUZZ = Duration.ofDays(365);
    private static final int MOST_JOBS = 256;
    private static final int DEFAULT_JOBS_LIMIT = 4;

    /** Each job has one script on its way, so this many hide a round trip of about 20 ms. */
    private static final int REMOTE_JOBS = 8;

    private static final Pattern SHARD = Pattern.compile("0*([1-9]\\d{0,3})/0*([1-9]\\d{0,3})");

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            completionCandidates = BackendNames.class,
            description =
                    "jsr239, android, agent, lwjgl, reference, or a class that implements glassay.backend.Backend.")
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
            description = "How many cases run at once. Default: one for each processor, up to " + DEFAULT_JOBS_LIMIT
                    + ", and " + REMOTE_JOBS + " for agent and android.")
    @Nullable
    Integer jobs;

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

    @Option(
            names = "--rerun",
            paramLabel = "DIR",
            description =
                    "Runs only the cases that did not pass in that run, with its options, and says what has changed.")
    @Nullable
    Path rerun;

    @Option(
            names = "--resume",
            arity = "0..1",
            paramLabel = "BOOLEAN",
            description = "Goes on with the unfinished run in --out, with its options.")
    boolean resume;

    @Mixin
    DriverOption driver = new DriverOption();

    @Mixin
    BaselineOptions baselines = new BaselineOptions();

    static final class BackendNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("jsr239", "android", "agent", "lwjgl", "reference").iterator();
        }
    }

    /** The options that the {@code glassay.*} properties describe. {@code backend} prevails over {@code glassay.backend}. */
    public static RunOptions fromProperties(Properties properties) {
        return fromProperties(properties, UnaryOperator.identity(), note -> {});
    }

    /**
     * The same, with the output folder that {@code folder} makes of the one that the properties name.
     *
     * @param notes takes what the user must be told before the run starts
     */
    public static RunOptions fromProperties(Properties properties, UnaryOperator<Path> folder, Consumer<String> notes) {
        CertifyOptions options = new CertifyOptions();
        CommandLine parser = parser(options);
        Path out = folder.apply(Path.of(properties.getProperty(PROPERTY_PREFIX + "out", DEFAULT_OUT.toString())));
        boolean continues = properties.containsKey(PROPERTY_PREFIX + "rerun")
                || !properties.getProperty(PROPERTY_PREFIX + "resume", "false").equals("false");
        try {
            parser.parseArgs(arguments(properties, parser, continues).toArray(String[]::new));
        } catch (CommandLine.ParameterException | UsageException e) {
            UsageException refusal = new UsageException(String.valueOf(e.getMessage()), e);
            throw continues ? refusal : refusal.marking(out);
        }
        options.out = out;
        return options.runOptions(parser.getCommandSpec(), RerunCommand.MAVEN, notes);
    }

    private static CommandLine parser(CertifyOptions options) {
        return new CommandLine(options).setExpandAtFiles(false);
    }

    private static List<String> arguments(Properties properties, CommandLine parser, boolean continues) {
        List<String> arguments = new ArrayList<>();
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            if (key.startsWith(PROPERTY_PREFIX) && !key.equals(BACKEND_PROPERTY)) {
                String name = key.substring(PROPERTY_PREFIX.length());
                if (parser.getCommandSpec().findOption("--" + name) == null) {
                    throw new UsageException("Unknown property -D" + key + ". The options are "
                            + parser.getCommandSpec().options().stream()
                                    .map(known -> known.longestName().replace("--", PROPERTY_PREFIX))
                                    .collect(Collectors.joining(", "))
                            + ".");
                }
                RerunCommand.ofProperty(name, properties.getProperty(key))
                        .forEach(option -> arguments.add("--" + option));
            }
        }
        String backend = properties.getProperty("backend", properties.getProperty(BACKEND_PROPERTY, ""));
        if (!backend.isBlank()) {
            arguments.add("--backend=" + backend);
        } else if (!continues) {
            throw new UsageException("No backend is named. Give -Dbackend=NAME, or set " + BACKEND_PROPERTY
                    + " in the POM: jsr239, lwjgl, reference, or a class that implements glassay.backend.Backend.");
        }
        return arguments;
    }

    /**
     * The run that a command line describes.
     *
     * @param notes takes what the user must be told before the run starts
     */
    public RunOptions runOptions(CommandSpec parsed, Consumer<String> notes) {
        if (rerun == null && !resume && !parsed.commandLine().getParseResult().hasMatchedOption("--backend")) {
            throw new CommandLine.ParameterException(
                    parsed.commandLine(),
                    "Missing required option: '--backend=NAME'. Give a class, or one of: "
                            + String.join(", ", new BackendNames()) + ".");
        }
        return runOptions(parsed, CurrentCommand.launcher(parsed), notes);
    }

    private RunOptions runOptions(CommandSpec parsed, List<String> launcher, Consumer<String> notes) {
        Map<String, List<String>> given = CurrentCommand.given(parsed);
        if (rerun != null) {
            out = Continuation.folderOfRerun(rerun, out, given.containsKey("out"));
        }
        try {
            // A rerun that was interrupted is resumed by the same command with --resume added.
            if (resume) {
                return continuing(Continuation.resume(out, given), given, launcher, notes);
            }
            return rerun == null
                    ? checkedPlan(CurrentCommand.of(launcher, parsed, Map.of()), Optional.empty())
                    : continuing(Continuation.rerun(rerun, given), given, launcher, notes);
        } catch (IOException | UsageException e) {
            UsageException refusal = e instanceof IOException failure ? UsageException.of(failure) : (UsageException) e;
            throw resume ? refusal : refusal.marking(out);
        }
    }

    /** Parses the options that are taken over together with the given ones, as if the user had typed them all. */
    private RunOptions continuing(
            Continuation continuation, Map<String, List<String>> given, List<String> launcher, Consumer<String> notes) {
        continuation.notes().stream().map(Printable::of).forEach(notes);
        List<String> all = new ArrayList<>(continuation.options());
        given.forEach((name, values) -> values.forEach(value -> all.add(name + "=" + value)));
        CertifyOptions options = new CertifyOptions();
        CommandLine parser = parser(options);
        try {
            parser.parseArgs(all.stream().map(option -> "--" + option).toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new UsageException("The options of the earlier run are wrong: " + e.getMessage(), e);
        }
        options.out = out;
        return options.checkedPlan(
                CurrentCommand.of(launcher, parser.getCommandSpec(), continuation.environment()),
                Optional.of(continuation));
    }

    private RunOptions checkedPlan(RerunCommand command, Optional<Continuation> continuation) {
        if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
            throw new UsageException("--jobs is " + jobs + ". Give a number from 1 to " + MOST_JOBS + ".");
        }
        Optional<Run> earlier = continuation.map(Continuation::earlier);
        BackendOptions workers = worker.of(backend)
                .with(continuation.map(Continuation::environment).orElse(Map.of()));
        int usualJobs = workers.agents().isPresent()
                ? REMOTE_JOBS
                : Math.min(Runtime.getRuntime().availableProcessors(), DEFAULT_JOBS_LIMIT);
        return new RunOptions(
                workers,
                cases.filter(),
                surface.defaultSurface(),
                images.images(),
                out,
                jobs == null ? usualJobs : jobs,
                failFast,
                cases.seed,
                fuzz == null
                        ? Duration.ZERO
                        : OptionValues.time("--fuzz", fuzz, LONGEST_FUZZ, "a year, such as 30s, 10m or 2h"),
                shard(),
                command,
                baselines.gate(earlier.filter(unused -> resume).map(Run::baseline)),
                new OtherRuns(
                        continuation.flatMap(Continuation::rerunOf),
                        driver.standings().or(() -> earlier.map(Run::driver)),
                        resume));
    }

    private Shard shard() {
        Matcher parts = SHARD.matcher(shard.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new UsageException("--shard is '" + shard + "'. Give I/N with I from 1 to N, such as 2/4.");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
