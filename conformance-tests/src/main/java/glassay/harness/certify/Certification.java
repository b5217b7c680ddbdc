package glassay.harness.certify;

import glassay.backend.BackendException;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.judge.execution.Execution;
import glassay.report.Printable;
import glassay.report.baseline.SeenCauses;
import glassay.report.folder.ReportFolder;
import glassay.report.folder.StaleMark;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseResult;
import glassay.report.run.Fuzzing;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Shard;
import glassay.state.DeviceCapabilities;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of the suite. The caller asks for results in order, and the workers keep a little ahead of it. */
public final class Certification implements AutoCloseable {
    /** Cases in flight for each worker: enough to ride out a reduction, few enough to bound memory. */
    private static final int LOOK_AHEAD = 128;

    /** Fewer while fuzzing, because those in flight when the time is up still run. */
    private static final int FUZZ_LOOK_AHEAD = 2;

    private final RunOptions plan;
    private final BaselineGate gate;
    private final Run run;
    private final List<Case> cases;
    private final Fuzzer fuzzer;
    private final WorkerPool benches;
    private final ReportFolder folder;
    private final Map<Integer, CompletableFuture<Execution>> pending = new HashMap<>();
    private final Deque<Map.Entry<Case, CompletableFuture<Execution>>> pendingFuzz = new ArrayDeque<>();
    private final SeenCauses novelty;

    /** After Ctrl-C the reports show the results so far. */
    private final Thread onShutdown = new Thread(this::interrupted, "glassay-report");

    private @Nullable Results finished;
    private int submitted;
    private boolean failed;

    private Certification(RunOptions plan, Run run, List<Case> cases, Fuzzer fuzzer, WorkerPool benches)
            throws IOException {
        this.plan = plan;
        this.gate = plan.gate().appliedTo(run);
        this.run = run.with(run.fuzz(), gate.baseline().orElse(null));
        this.cases = cases;
        this.fuzzer = fuzzer;
        this.novelty = new SeenCauses(gate.baseline());
        this.benches = benches;
        this.folder = new ReportFolder(plan.out(), this.run);
    }

    public static Certification start(RunOptions plan, List<Case> catalogue) {
        return start(plan, () -> CaseSource.of(catalogue));
    }

    /**
     * Selects the cases and starts the backend. If either fails, earlier results in the output folder are kept,
     * and marked as stale.
     *
     * @throws UsageException with the cause and the remedy
     */
    public static Certification start(RunOptions plan, Supplier<CaseSource> source) {
        String started = Run.now();
        WorkerPool benches = new WorkerPool(plan);
        try {
            CaseSource suite = source.get();
            List<Case> catalogue = suite.casesFor(plan.selection());
            Schedule agenda = Schedule.of(plan, catalogue);
            boolean hasEarlier = StaleMark.begun(plan.out());
            try {
                DeviceCapabilities profile = benches.start(
                        agenda.families().isEmpty()
                                ? Math.min(plan.jobs(), agenda.cases().size())
                                : plan.jobs());
                plan.depth().requireOf(profile.surface().bits());
                Run run = describe(plan, started, agenda, catalogue, Run.Implementation.of(profile), "");
                Certification certification =
                        new Certification(plan, run, agenda.cases(), new Fuzzer(plan, agenda, suite), benches);
                Runtime.getRuntime().addShutdownHook(certification.onShutdown);
                benches = null;
                return certification;
            } catch (UsageException | BackendException e) {
                String problem = String.valueOf(e.getMessage());
                if (!hasEarlier) {
                    Run run = describe(plan, started, Schedule.NOTHING, catalogue, Run.Implementation.UNKNOWN, problem);
                    new ReportFolder(plan.out(), run).finish();
                }
                throw new UsageException(problem, e);
            }
        } catch (UsageException e) {
            throw e.marking(plan.out());
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        } finally {
            if (benches != null) {
                benches.close();
            }
        }
    }

    private static Run describe(
            RunOptions plan,
            String started,
            Schedule agenda,
            List<Case> catalogue,
            Run.Implementation implementation,
            String problem) {
        return new Run(
                Run.FORMAT,
                plan.backend().name(),
                started,
                plan.depth().label(),
                Printable.label(plan.images()),
                plan.selection().asOptions(),
                agenda.cases().size(),
                catalogue.size(),
                implementation,
                problem,
                plan.seed(),
                plan.command(),
                agenda.digest(),
                plan.shard().equals(Shard.WHOLE) ? null : plan.shard(),
                plan.fuzz().isZero() ? null : new Fuzzing(plan.fuzz().toMillis(), false, Map.of()),
                plan.gate().baseline().orElse(null));
    }

    /** The plan's gate, as it applies to this run. */
    public BaselineGate gate() {
        return gate;
    }

    public List<Case> cases() {
        return cases;
    }

    /** Whether the user asked for the run to end at the first failure outside the baseline, and there has been one. */
    public boolean hasStopped() {
        return plan.failFast() && failed;
    }

    /** Waits for the result of one case and records it. Each index may be asked for once, in rising order. */
    public CaseResult result(int index) {
        for (submitted = Math.max(submitted, index);
                submitted < Math.min(cases.size(), index + LOOK_AHEAD * plan.jobs());
                submitted++) {
            pending.put(submitted, benches.submit(cases.get(submitted), gate.baseline()));
        }
        Execution execution = Objects.requireNonNull(pending.remove(index)).join();
        CaseResult result = resultOf(cases.get(index), execution);
        novelty.isNew(result);
        return record(result, execution);
    }

    /** Asks for every result in turn, those of fuzzing too. */
    public void complete(Consumer<CaseResult> progress) {
        for (int index = 0; index < cases.size() && !hasStopped(); index++) {
            progress.accept(result(index));
        }
        further().forEach(progress);
    }

    /** After the selected cases: the results of further ones until the time is up. Those that show something new are recorded. */
    public Stream<CaseResult> further() {
        return Stream.generate(this::fuzz).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<CaseResult> fuzz() {
        if (hasStopped()) {
            return Optional.empty();
        }
        Stream.generate(fuzzer::next)
                .limit((long) FUZZ_LOOK_AHEAD * plan.jobs() - pendingFuzz.size())
                .flatMap(Optional::stream)
                .forEach(next -> pendingFuzz.add(Map.entry(next, benches.submit(next, gate.baseline()))));
        Map.Entry<Case, CompletableFuture<Execution>> first = pendingFuzz.poll();
        if (first == null) {
            fuzzer.finish();
            return Optional.empty();
        }
        Execution execution = first.getValue().join();
        CaseResult result = resultOf(first.getKey(), execution);
        fuzzer.count(result.status());
        return Optional.of(novelty.isNew(result) ? record(result, execution) : result);
    }

    private static CaseResult resultOf(Case selected, Execution execution) {
        return CaseResult.of(selected.id(), selected.subject(), execution.judgement(), execution.output());
    }

    private synchronized CaseResult record(CaseResult result, Execution execution) {
        failed |= gate.refuses(result);
        try {
            return finished == null ? folder.append(result, execution) : result;
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        }
    }

    /** Writes the reports for the results so far. No later result is recorded. */
    public synchronized Results finish() {
        try {
            if (finished == null) {
                finished = folder.finish(run.fuzz() == null ? run : run.with(fuzzer.state(), run.baseline()));
            }
            return finished;
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        }
    }

    private void interrupted() {
        System.err.println("\nglassay: interrupted after " + finish().cases().size() + " cases. Report: "
                + ReportWriter.indexIn(plan.out()));
    }

    @Override
    public void close() {
        benches.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
            folder.close();
        } catch (IllegalStateException alreadyRunning) {
            // The hook finishes the reports.
        } catch (IOException e) {
            throw UsageException.cannotWrite(plan.out(), e);
        }
    }
}
