package glassay.mutation;

import glassay.assurance.run.DefaultRun;
import glassay.assurance.run.Detection;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.Catalogue;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pitest.mutationtest.engine.MutationDetails;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Draws mutants of the reference, runs the default run on each, and prints a line for each and the counts. */
@Command(name = "mutation", description = "Counts the mutants of the reference that the default run catches.")
public final class MutationBenchmark implements Callable<Integer> {
    /** Workers are many and short-lived. A mutant that allocates without end must not take the machine's memory. */
    private static final List<String> WORKER_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx1g");

    @Option(names = "--seed", required = true, description = "Decides which mutants are drawn.")
    private long seed;

    @Option(names = "--count", description = "How many mutants that can start to draw. Default: ${DEFAULT-VALUE}.")
    private int count = 200;

    @Option(names = "--only", paramLabel = "REGEX", description = "Draws only from mutants whose names hold a match.")
    private Pattern only = Pattern.compile("");

    @Option(names = "--unreached", description = "Also lists every mutant that no case reaches.")
    private boolean listsUnreached;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new MutationBenchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, URISyntaxException {
        Population population = Population.ofReference();
        List<MutationDetails> mutants = population.mutants();
        List<Integer> drawn = IntStream.range(0, mutants.size())
                .filter(index ->
                        only.matcher(Population.name(mutants.get(index))).find())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        if (drawn.isEmpty() || count < 1) {
            System.err.println("Nothing to draw: --count must be positive, and --only must match some mutant's name.");
            return CommandLine.ExitCode.USAGE;
        }
        Collections.shuffle(drawn, new Random(seed));
        try (ClassFolder probed = new ClassFolder()) {
            MutantCoverage reach = new MutantCoverage(population, mutants, probed);
            DefaultRun<BitSet> run;
            try (Host intact = worker(probed, reach.jvmArgument())) {
                run = new DefaultRun<>(Catalogue.all(), intact, scripts -> reach.take());
            }
            System.out.printf(
                    "%d cases reach %d of %d mutants. Seed %d.%n",
                    run.size(), reach.ever().cardinality(), mutants.size(), seed);
            drawn.stream()
                    .filter(index -> listsUnreached && !reach.ever().get(index))
                    .sorted()
                    .forEach(index -> print(mutants.get(index), new Detection(Detection.Result.UNREACHED, "listed")));
            sample(population, drawn, reach, run);
        }
        return CommandLine.ExitCode.OK;
    }

    private void sample(Population population, List<Integer> drawn, MutantCoverage reach, DefaultRun<BitSet> run)
            throws IOException {
        Map<String, Map<Detection.Result, Integer>> counts = new TreeMap<>();
        int started = 0;
        for (int place = 0; place < drawn.size() && started < count; place++) {
            int index = drawn.get(place);
            MutationDetails mutant = population.mutants().get(index);
            Detection detection;
            try (ClassFolder folder = new ClassFolder();
                    Host faulty = worker(folder)) {
                folder.add(mutant.getClassName(), population.mutated(mutant));
                detection = run.detect(faulty, reached -> reached.get(index) || reach.isReachedByAll(index));
            }
            print(mutant, detection);
            started += detection.result() == Detection.Result.CANNOT_START ? 0 : 1;
            for (String group : List.of(
                    "all",
                    "in " + Population.name(mutant).replaceFirst("/.*", ""),
                    "by " + Population.operator(mutant))) {
                counts.computeIfAbsent(group, unused -> new EnumMap<>(Detection.Result.class))
                        .merge(detection.result(), 1, Integer::sum);
            }
        }
        counts.forEach((group, results) -> System.out.println(group + ": " + results));
    }

    private static void print(MutationDetails mutant, Detection detection) {
        System.out.println(String.join(
                "\t",
                detection.result().name(),
                Population.name(mutant),
                mutant.getDescription(),
                detection.detail().lines().findFirst().orElse("-")));
    }

    private static Host worker(ClassFolder classes, String... options) {
        return new Supervisor(new BackendOptions(
                "reference",
                List.of(classes.path().toString()),
                Stream.concat(WORKER_OPTIONS.stream(), Stream.of(options)).toList(),
                BackendOptions.DEFAULT_TIMEOUT));
    }
}
