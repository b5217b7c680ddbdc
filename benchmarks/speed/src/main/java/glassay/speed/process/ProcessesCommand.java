package glassay.speed.process;

import static glassay.speed.output.MarkdownTable.figure;
import static glassay.speed.output.MarkdownTable.verdict;
import static glassay.speed.process.Jar.HEAP;
import static glassay.speed.process.Launcher.UNDECIDED;

import glassay.report.run.ResultsFile;
import glassay.report.run.Run;
import glassay.speed.driver.Mesa;
import glassay.speed.output.Machine;
import glassay.speed.output.MarkdownTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Times the commands of {@code glassay.jar}, and holds them against their targets. */
@CommandLine.Command(name = "processes", description = "Times whole commands of glassay.jar.")
public final class ProcessesCommand implements Callable<Integer> {
    private static final int QUICK_REPEATS = 3;

    /** The targets of short commands, in seconds. */
    private static final double QUESTION = 1.5;

    private static final double ONE_CASE = 0.8;

    @CommandLine.Option(
            names = "--rows",
            split = ",",
            paramLabel = "ROW",
            description = "Some of: ${COMPLETION-CANDIDATES}. Default: all but the last two.")
    Set<Row> rows = EnumSet.range(Row.REFERENCE, Row.FUZZ);

    @CommandLine.Option(names = "--jar", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
    Path jar = Path.of("conformance-tests", "target", "glassay.jar");

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where logs and reports go. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("target", "speed");

    @CommandLine.Option(
            names = "--limit",
            paramLabel = "SECONDS",
            description = "Stops a command after this long. Default: ${DEFAULT-VALUE}.")
    int limit = 1200;

    @CommandLine.Option(
            names = "--shard",
            paramLabel = "I/N",
            description =
                    "The part of the catalogue for the reference, agents, ports and softpipe. Default: ${DEFAULT-VALUE}.")
    String shard = "1/1";

    @CommandLine.Option(
            names = "--earlier-jar",
            paramLabel = "FILE",
            description = "A jar whose processor time for each case of the reference is to be compared.")
    @Nullable
    Path earlierJar;

    @CommandLine.Option(
            names = "--finish",
            description = "Lets llvmpipe go on to the limit after it has taken twice as long as the reference.")
    boolean finish;

    @CommandLine.Option(
            names = "--fuzz",
            paramLabel = "SECONDS",
            description = "The shorter of the two fuzzing times. Default: ${DEFAULT-VALUE}.")
    int fuzz = 3;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandLine.Model.CommandSpec spec;

    private final MarkdownTable table =
            new MarkdownTable("Whole processes against the targets", "Work", "Target", "Measured", "");
    private Launcher.@Nullable Exit reference;
    private Launcher.@Nullable Exit soundPort;

    /** The rows that can be asked for. */
    enum Row {
        REFERENCE,
        AGENTS,
        CHECK,
        ONE_CONTEXT,
        DEATHS,
        LLVMPIPE,
        SOFTPIPE,
        COMMANDS,
        RERUN,
        MEMORY,
        FUZZ,
        TENFOLD,
        MAVEN
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!Files.isRegularFile(jar)) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(),
                    "There is no " + jar + ". Build it with 'mvn -DskipTests package', or give --jar.");
        }
        if (fuzz < 1 || limit < 1 || (rows.contains(Row.FUZZ) && limit <= 10L * fuzz)) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(),
                    "--fuzz and --limit must be positive, and the limit more than ten times --fuzz.");
        }
        System.out.println(Machine.description() + "Shard " + shard + ".\n");
        try {
            // The first run with a jar makes its archive of classes.
            launcher().succeeding("first", Map.of(), glassay().onReference("first", "--include", "basics.clear"));
            for (Row row : rows) {
                switch (row) {
                    case REFERENCE -> {
                        add("`certify` of the reference", reference(), 30);
                        eachCase();
                    }
                    case CHECK -> new CheckRows(glassay(), launcher(), table).add();
                    case AGENTS -> new AgentRows(glassay(), launcher(), shard, table).add(reference());
                    case ONE_CONTEXT -> ports().oneContext(soundPort());
                    case DEATHS -> ports().deaths(soundPort());
                    case RERUN -> quick("rerun", "`certify --rerun` of a few cases", ports().rerunOfAFew(), ONE_CASE);
                    case LLVMPIPE -> llvmpipe();
                    case SOFTPIPE -> softpipe();
                    case COMMANDS -> commands();
                    case MEMORY -> memory();
                    case FUZZ -> fuzzing();
                    case TENFOLD -> tenfold();
                    case MAVEN -> maven();
                }
            }
        } finally {
            table.print(System.out);
        }
        return 0;
    }

    private Launcher.Exit reference() throws IOException, InterruptedException {
        if (reference == null) {
            reference =
                    launcher().succeeding("reference", Map.of(), glassay().onReference("reference", "--shard", shard));
        }
        return reference;
    }

    private void eachCase() throws IOException, InterruptedException {
        double now = millisForEachCase("reference", reference());
        double before = earlierJar == null
                ? Double.NaN
                : millisForEachCase(
                        "earlier",
                        launcher()
                                .succeeding(
                                        "earlier",
                                        Map.of(),
                                        new Jar(earlierJar, out).onReference("earlier", "--shard", shard)));
        table.add(
                "Its processor time for each case",
                "at most 0.5x that of `--earlier-jar`",
                (earlierJar == null ? "" : figure(now / before) + "x: ") + figure(now) + " ms"
                        + (earlierJar == null ? "" : " against " + figure(before) + " ms"),
                earlierJar == null ? MarkdownTable.NOTHING : verdict(now <= before / 2));
    }

    private double millisForEachCase(String name, Launcher.Exit exit) throws IOException {
        return 1000
                * exit.processorSeconds()
                / ResultsFile.read(out.resolve(name).resolve(ResultsFile.NAME))
                        .cases()
                        .size();
    }

    private PortRows ports() {
        return new PortRows(glassay(), launcher(), shard, table);
    }

    private Launcher.Exit soundPort() throws IOException, InterruptedException {
        if (soundPort == null) {
            soundPort = ports().certify(FaultyPort.Fault.NONE);
        }
        return soundPort;
    }

    /** A run that is stopped still shows that it takes at least that long. */
    private void llvmpipe() throws IOException, InterruptedException {
        Launcher.Exit own = reference();
        Launcher.Exit driver = glassay()
                .onDriver(
                        Mesa.LLVMPIPE,
                        finish ? limit : Math.min(limit, (int) (2 * own.seconds()) + 1),
                        "--shard",
                        shard);
        boolean known = own.status().isPresent();
        double part = known ? own.seconds() / driver.seconds() : Double.NaN;
        table.add(
                "`certify` of the reference, against llvmpipe",
                "at most 0.5x its time",
                (known ? (driver.status().isPresent() ? "" : "less than ") + figure(part) + "x; " : "")
                        + "llvmpipe takes " + driver.text(),
                known && (part <= 0.5 || driver.status().isPresent()) ? verdict(part <= 0.5) : UNDECIDED);
    }

    private void softpipe() throws IOException, InterruptedException {
        Launcher.Exit whole = glassay().onDriver(Mesa.SOFTPIPE, limit, "--shard", shard);
        double bare = whole.status().isPresent() ? bareReplay() : Double.NaN;

        double ratio = whole.seconds() / bare;
        table.add(
                "`certify` of softpipe",
                "at most 1.2x the bare replay",
                Double.isNaN(ratio) || whole.status().isEmpty()
                        ? whole.text()
                        : figure(ratio) + "x: " + whole.text() + " against " + figure(bare) + " s",
                Double.isNaN(ratio) || whole.status().isEmpty() ? UNDECIDED : verdict(ratio <= 1.2));
    }

    /** The seconds, or NaN if it was stopped. */
    private double bareReplay() throws IOException, InterruptedException {
        Path results = out.resolve(Mesa.SOFTPIPE.label()).resolve(ResultsFile.NAME);
        Path seconds = out.resolve("bare-replay.txt");
        Launcher.Exit replay = launcher()
                .succeeding(
                        "bare-replay",
                        Mesa.SOFTPIPE.environment(),
                        Launcher.ownClass(List.of(), BareReplay.class, results.toString(), seconds.toString()));
        return replay.status().isPresent() ? Double.parseDouble(Files.readString(seconds)) : Double.NaN;
    }

    private void commands() throws IOException, InterruptedException {
        Files.createDirectories(out);
        Path script = Files.writeString(out.resolve("small.gls"), """
                glClearColor(1, 0, 0, 1)
                glClear(GL_COLOR_BUFFER_BIT)
                glGetIntegerv(GL_STENCIL_CLEAR_VALUE, new int[1], 0) -> {0}
                """);
        quick("explain", "`explain glTexImage2D`", glassay().command("explain", "glTexImage2D"), QUESTION);
        quick("list", "`list`", glassay().command("list"), QUESTION);
        quick("run", "`run` of three calls", glassay().command("run", script.toString()), QUESTION);
        String id = Files.readAllLines(launcher().log("list")).stream()
                .filter(line -> line.startsWith("picture."))
                .findFirst()
                .orElseThrow();
        quick(
                "one-case",
                "`certify --include " + id + "`",
                glassay().onReference("one-case", "--include", id),
                ONE_CASE);
    }

    private void quick(String name, String work, List<String> command, double target)
            throws IOException, InterruptedException {
        List<Launcher.Exit> endings = new ArrayList<>();
        for (int i = 0; i < QUICK_REPEATS; i++) {
            endings.add(launcher().succeeding(name, Map.of(), command));
        }
        endings.sort(Comparator.comparingDouble(Launcher.Exit::seconds));
        add(work, endings.get(QUICK_REPEATS / 2), target);
    }

    private void memory() throws IOException, InterruptedException {
        Launcher.Exit ending = launcher().run("memory", Map.of(), glassay().inSmallHeap("memory"));
        table.add(
                "The default run with `" + HEAP + "` in each process",
                "passes",
                ending.outcome(),
                ending.status().isPresent() ? verdict(ending.passed()) : UNDECIDED);
    }

    private void fuzzing() throws IOException, InterruptedException {
        for (int seconds : List.of(fuzz, 10 * fuzz)) {
            String name = "fuzz-" + seconds;
            Launcher.Exit ending = launcher()
                    .run(name, Map.of(), glassay().inSmallHeap(name, "--include", "fuzz", "--fuzz", seconds + "s"));
            table.add(
                    "`--fuzz " + seconds + "s` with `" + HEAP + "` in each process",
                    "passes",
                    ending.outcome() + (ending.passed() ? ", with " + fuzzed(name) + " cases" : ""),
                    ending.status().isPresent() ? verdict(ending.passed()) : UNDECIDED);
        }
    }

    private long fuzzed(String name) throws IOException {
        Run run = ResultsFile.read(out.resolve(name).resolve(ResultsFile.NAME)).run();
        return Objects.requireNonNull(run.fuzz()).total();
    }

    private void tenfold() throws IOException, InterruptedException {
        Launcher.Exit once = multiplied(1);
        Launcher.Exit tenfold = multiplied(10);
        double ratio = tenfold.seconds() / once.seconds();
        table.add(
                "Ten times the cases with `" + HEAP + "` in each process",
                "passes, in at most 10x the time",
                tenfold.outcome() + (tenfold.passed() ? ", or " + figure(ratio) + "x" : ""),
                tenfold.status().isPresent() ? verdict(once.passed() && tenfold.passed() && ratio <= 10) : UNDECIDED);
    }

    private Launcher.Exit multiplied(int copies) throws IOException, InterruptedException {
        String name = "copies-" + copies;
        List<String> jvm = List.of(
                HEAP,
                "-XX:TieredStopAtLevel=1",
                "-Dbackend=reference",
                "-Dglassay.jvm-arg=" + HEAP,
                "-Dglassay.out=" + out.resolve(name));
        return launcher()
                .run(name, Map.of(), Launcher.ownClass(jvm, MultipliedCatalogue.class, String.valueOf(copies)));
    }

    private void maven() throws IOException, InterruptedException {
        Launcher.Exit ending = launcher()
                .succeeding("maven", Map.of(), List.of("mvn", "--batch-mode", "verify", "-Dbackend=reference"));
        table.add("`mvn verify -Dbackend=reference`", MarkdownTable.NOTHING, ending.text(), MarkdownTable.NOTHING);
    }

    private void add(String work, Launcher.Exit ending, double target) {
        table.add(
                work,
                figure(target) + " s",
                ending.text(),
                verdict(ending.status().isPresent() && ending.seconds() <= target));
    }

    private Jar glassay() {
        return new Jar(jar, out);
    }

    private Launcher launcher() {
        return new Launcher(out, Duration.ofSeconds(limit));
    }
}
