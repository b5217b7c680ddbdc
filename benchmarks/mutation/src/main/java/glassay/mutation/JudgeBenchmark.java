package glassay.mutation;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pitest.boot.HotSwapAgent;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.MutationDetails;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Draws mutants of the judge, swaps each into this JVM, and runs the tests that reach it. */
@Command(name = "judge", description = "Counts the mutants of the judge and the envelope that glassay's tests kill.")
public final class JudgeBenchmark implements Callable<Integer> {
    /** The judge's own tests, and those that run it on faulty and legal backends in their own process. */
    private static final String TESTS =
            "glassay\\.(judge\\..*|.*\\.(EnvelopeProperties|RasterizerVariants|FaultsAreCaught"
                    + "|PictureBlame|Choices|RasterizationChecks|CorePictures|PackPictures|EglCatalogue|LiveMemory"
                    + "|FaultyEngine|RelationCrash|Reducer|ScriptRun|FrameCheck|UnansweredQuery|VersionsAndClaims|FaultSkipping"
                    + "|DisputeCases|ContextRestorer|Blame|CellReduction|CheckBaseline|ProgramMistakes|Replay"
                    + "|UnjudgedPixels))Test";

    /** Each of these takes longer than a mutant's whole budget. Leaving a test out can only lose a kill. */
    private static final Set<String> TOO_LONG = Set.of(
            "PictureBlameTest.aPictureIsNeverPutDownToTheReadThatShowedIt",
            "PictureBlameTest.aBindingThatReformatsGetsItsOwnStepsAndNoMore",
            "ReducerTest.stopsWithinItsBudgetAndSaysSo",
            "VersionsAndClaimsTest.aStrictEs10PassesAsSuchWithPicturesAndNeverAsMore");

    @Option(names = "--seed", required = true, description = "Decides which mutants are drawn.")
    private long seed;

    @Option(names = "--count", description = "How many mutants to draw. Default: ${DEFAULT-VALUE}.")
    private int count = 200;

    @Option(names = "--only", paramLabel = "REGEX", description = "Draws only from mutants whose names hold a match.")
    private Pattern only = Pattern.compile("");

    @Option(names = "--tests", paramLabel = "REGEX", description = "Runs the test classes whose full names match.")
    private Pattern tests = Pattern.compile(TESTS);

    @Option(
            names = "--budget",
            paramLabel = "SECONDS",
            description = "The CPU time of tests after which a mutant has survived. Default: ${DEFAULT-VALUE}.")
    private int budget = 10;

    @Option(names = "--unreached", description = "Also lists every mutant that no test reaches.")
    private boolean listsUnreached;

    @Option(names = "--help", usageHelp = true, description = "Shows this help.")
    boolean help;

    private enum Result {
        KILLED,
        ENDLESS,
        SURVIVED,
        UNREACHED
    }

    private record Verdict(Result result, String detail) {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new JudgeBenchmark()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, URISyntaxException, InterruptedException, ClassNotFoundException {
        Population population = Population.ofJudge();
        List<MutationDetails> drawn = population.mutants().stream()
                .filter(mutant -> only.matcher(Population.name(mutant)).find())
                .collect(Collectors.toCollection(ArrayList::new));
        List<TestMethod> methods = TestMethod.discover(tests).stream()
                .filter(test -> !TOO_LONG.contains(test.name()))
                .toList();
        if (drawn.isEmpty() || count < 1 || methods.isEmpty()) {
            System.err.println("Nothing to run: --count must be positive, --only must match some mutant's name,"
                    + " and --tests some test class on the class path.");
            return CommandLine.ExitCode.USAGE;
        }
        Collections.shuffle(drawn, new Random(seed));
        int size = Math.min(count, drawn.size());
        Map<TestMethod, BitSet> reach = reach(population, listsUnreached ? drawn : drawn.subList(0, size), methods);
        System.out.printf("%d tests, and %d of %d mutants. Seed %d.%n", reach.size(), size, drawn.size(), seed);
        for (int index = size; index < drawn.size() && listsUnreached; index++) {
            if (reaching(reach, index).isEmpty()) {
                print(drawn.get(index), new Verdict(Result.UNREACHED, "listed"));
            }
        }
        Map<String, Map<Result, Integer>> counts = new TreeMap<>();
        for (int index = 0; index < size; index++) {
            MutationDetails mutant = drawn.get(index);
            Verdict verdict = attempt(population, mutant, reaching(reach, index));
            print(mutant, verdict);
            boolean inEnvelope = Population.name(mutant).startsWith("judge/envelope/");
            for (String group : List.of("all", inEnvelope ? "in the envelope" : "in the rest of the judge")) {
                counts.computeIfAbsent(group, unused -> new EnumMap<>(Result.class))
                        .merge(verdict.result(), 1, Integer::sum);
            }
        }
        counts.forEach((group, results) -> System.out.println(group + ": " + results));
        return CommandLine.ExitCode.OK;
    }

    /** Runs each test once with probes, and gives the places of the mutants that it reaches. */
    private static Map<TestMethod, BitSet> reach(
            Population population, List<MutationDetails> mutants, List<TestMethod> methods)
            throws IOException, InterruptedException, ClassNotFoundException {
        List<ClassName> classes =
                mutants.stream().map(MutationDetails::getClassName).distinct().toList();
        Map<TestMethod, BitSet> reach = new LinkedHashMap<>();
        try (ClassFolder probed = new ClassFolder()) {
            MutantCoverage coverage = new MutantCoverage(population, mutants, probed);
            coverage.listenHere();
            for (ClassName name : classes) {
                swap(name, probed.read(name));
            }
            for (TestMethod test : methods) {
                if (test.run() != TestMethod.Outcome.PASSED) {
                    throw new IllegalStateException(test.name() + " fails without a mutant.");
                }
                reach.put(test, coverage.take());
            }
        }
        for (ClassName name : classes) {
            swap(name, population.intact(name));
        }
        return reach;
    }

    /** Cheapest first. */
    private static List<TestMethod> reaching(Map<TestMethod, BitSet> reach, int mutant) {
        return reach.entrySet().stream()
                .filter(test -> test.getValue().get(mutant))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingLong(TestMethod::nanos))
                .toList();
    }

    private Verdict attempt(Population population, MutationDetails mutant, List<TestMethod> reaching)
            throws InterruptedException, ClassNotFoundException {
        if (reaching.isEmpty()) {
            return new Verdict(Result.UNREACHED, "-");
        }
        ClassName name = mutant.getClassName();
        swap(name, population.mutated(mutant));
        TestMethod.Outcome outcome = TestMethod.Outcome.PASSED;
        int tried = 0;
        long left = TimeUnit.SECONDS.toNanos(budget);
        while (outcome == TestMethod.Outcome.PASSED && tried < reaching.size() && left > 0) {
            TestMethod test = reaching.get(tried++);
            outcome = test.run();
            left -= test.nanos();
        }
        swap(name, population.intact(name));
        if (outcome == TestMethod.Outcome.PASSED) {
            return new Verdict(Result.SURVIVED, tried + " of " + reaching.size() + " tests");
        }
        // A mutant could have left a wrong value in a static field, which would count against the next ones.
        TestMethod killer = reaching.get(tried - 1);
        if (killer.run() != TestMethod.Outcome.PASSED) {
            throw new IllegalStateException(killer.name() + " still fails after " + Population.name(mutant));
        }
        return new Verdict(outcome == TestMethod.Outcome.ENDLESS ? Result.ENDLESS : Result.KILLED, killer.name());
    }

    private static void swap(ClassName name, byte[] bytes) throws ClassNotFoundException {
        if (!HotSwapAgent.hotSwap(Class.forName(name.asJavaName()), bytes)) {
            throw new IllegalStateException("The JVM refused a version of " + name);
        }
    }

    private static void print(MutationDetails mutant, Verdict verdict) {
        System.out.println(String.join(
                "\t", verdict.result().name(), Population.name(mutant), mutant.getDescription(), verdict.detail()));
    }
}
