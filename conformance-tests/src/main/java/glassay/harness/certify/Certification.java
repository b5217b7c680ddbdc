package glassay.harness.certify;

import glassay.backend.BackendException;
import glassay.backend.worker.FailedStartException;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Obstacle;
import glassay.report.CaseTimes;
import glassay.report.Printable;
import glassay.report.baseline.SeenCauses;
import glassay.report.folder.FailedStartLog;
import glassay.report.folder.ReportFolder;
import glassay.report.folder.StaleMark;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.report.run.Fuzzing;
import glassay.report.run.RerunCommand;
import glassay.report.run.Results;
import glassay.report.run.Run;
import glassay.report.run.Shard;
import glassay.report.run.Suite;
import glassay.state.DeviceCapabilities;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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

    private final RunOptions options;
    private final BaselineGate gate;
    private final Run run;
    private final List<Case> cases;
    private final Fuzzer fuzzer;
    private final WorkerPool workers;
    private final ReportFolder folder;
    private final Map<Integer, CompletableFuture<Execution>> pending = new HashMap<>();
    private final Deque<Map.Entry<Case, CompletableFuture<Execution>>> pendingFuzz = new ArrayDeque<>();
    private final SeenCauses seenCauses;

    /** After Ctrl-C the reports show the results so far. */
    private final Thread onShutdown = new Thread(this::interrupted, "glassay-report");

    /** What the folder had when the run was resumed. */
    private final List<CaseResult> recorded;

    /** The bugs that recorded cases have met, and the ids of the basic cases that are selected or recorded. */
    private final Set<Obstacle> met = new LinkedHashSet<>();

    private final Set<String> basicsShown = new HashSet<>();

    private @Nullable Results finished;
    private int submitted;
    private boolean failed;

    private Certification(RunOptions options, Run run, List<Case> cases, Fuzzer fuzzer, WorkerPool workers)
            throws IOException {
        this.options = options;
        this.gate = options.gate().appliedTo(run);
        Run gated = run.with(run.fuzz(), gate.baseline().orElse(null), run.driver());
        this.cases = cases;
        this.fuzzer = fuzzer;
        this.seenCauses = new SeenCauses(gate.baseline());
        this.workers = workers;
        this.folder = options.others().resumes()
                ? resume(options.out(), gated, cases)
                : new ReportFolder(options.out(), gated);
        this.run = folder.run();
        this.recorded = folder.cases();
        cases.stream().filter(Case::isBasic).forEach(basic -> basicsShown.add(basic.id()));
        recorded.forEach(seenCauses::isNew);
        workers.recall(recorded);
        recorded.forEach(this::noteObstacles);
    }

    private static ReportFolder resume(Path out, Run run, List<Case> cases) {
        try {
            return ReportFolder.resume(out, run, cases.stream().map(Case::id).toList());
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot resume the run in " + out + ". "
                            + UsageException.of(e).getMessage() + " To start anew, leave --resume out.",
                    e);
        }
    }

    public static Certification start(RunOptions options, List<Case> catalogue) {
        return start(options, () -> CaseSource.of(catalogue));
    }

    /**
     * Selects the cases and starts the backend. If either fails, earlier results in the output folder are kept,
     * and marked as stale, unless they are those of the run to resume.
     *
     * @throws UsageException with the cause and the remedy
     */
    public static Certification start(RunOptions options, Supplier<CaseSource> source) {
        String started = Run.now();
        boolean resumes = options.others().resumes();
        WorkerPool workers = new WorkerPool(options);
        try {
            CaseSource caseSource = source.get();
            List<Case> catalogue = caseSource.casesFor(options.filter());
            Schedule schedule = Schedule.of(options, catalogue, caseSource);
            workers.plan(catalogue, schedule.cases());
            boolean hasEarlier = resumes || StaleMark.begun(options.out());
            try {
                DeviceCapabilities capabilities = workers.start(
                        schedule.families().isEmpty()
                                ? Math.min(options.jobs(), schedule.cases().size())
                                : options.jobs());
                options.surface().requireOf(capabilities.surface().bits());
                Run run = describe(options, started, schedule, catalogue, Run.Implementation.of(capabilities), "");
                Certification certification = new Certification(
                        options, run, schedule.cases(), new Fuzzer(options, schedule, caseSource), workers);
                Runtime.getRuntime().addShutdownHook(certification.onShutdown);
                workers = null;
                return certification;
            } catch (UsageException | BackendException e) {
                Optional<String> crashLog =
                        e instanceof FailedStartException start ? start.crashLog() : Optional.empty();
                String problem =
                        e.getMessage() + (crashLog.isEmpty() ? "" : "\n\nLog: " + FailedStartLog.in(options.out()));
                if (!hasEarlier) {
                    Run run = describe(
                            options, started, Schedule.NOTHING, catalogue, Run.Implementation.UNKNOWN, problem);
                    new ReportFolder(options.out(), run).finish();
                }
                if (crashLog.isPresent()) {
                    FailedStartLog.write(options.out(), crashLog.get());
                }
                throw new UsageException(problem, e);
            }
        } catch (UsageException e) {
            throw resumes ? e : e.marking(options.out());
        } catch (IOException e) {
            throw UsageException.cannotWrite(options.out(), e);
        } finally {
            if (workers != null) {
                workers.close();
            }
        }
    }

    private static Run describe(
            RunOptions options,
            String started,
            Schedule schedule,
            List<Case> catalogue,
            Run.Implementation implementation,
            String problem)
            throws IOException {
        return new Run(
                Run.FORMAT,
                options.backend().name(),
                started,
                options.surface().label(),
                Printable.label(options.images()),
                options.filter().asOptions(),
                schedule.cases().size(),
                catalogue.size(),
                implementation,
                problem,
                options.seed(),
                options.command(),
                schedule.digest(),
                options.shard().equals(Shard.WHOLE) ? null : options.shard(),
                options.fuzz().isZero() ? null : new Fuzzing(options.fuzz().toMillis(), false, Map.of()),
                options.gate().baseline().orElse(null),
                BuildChecksum.of(options).orElse(null),
                schedule.rerunOf().orElse(null),
                options.others().driver().orElse(null),
                Suite.with(catalogue.stream().map(Case::id).toList()),
                null);
    }

    /** The gate of the options, as it applies to this run. */
    public BaselineGate gate() {
        return gate;
    }

    public List<Case> cases() {
        return cases;
    }

    /** Whether the user asked for the run to end at the first failure outside the baseline, and there has been one. */
    public boolean hasStopped() {
        return options.failFast() && failed;
    }

    /** Waits for the result of one case and records it. Each index may be asked for once, in rising order. */
    public CaseResult result(int index) {
        CaseResult result = index < recorded.size() ? recorded.get(index) : run(index);
        if (index == cases.size() - 1) {
            recordBasicsMet();
        }
        return result;
    }

    /** A bug that a case went round or was blocked by belongs in the run, even if its basic case is not selected. */
    private void recordBasicsMet() {
        for (Obstacle obstacle : List.copyOf(met)) {
            if (basicsShown.add(obstacle.basic())) {
                Case basic = workers.showing(obstacle);
                Execution execution = workers.submit(basic, gate.baseline()).join();
                record(resultOf(basic, execution), execution, workers.takeTime(basic));
            }
        }
    }

    private void noteObstacles(CaseResult result) {
        met.addAll(result.obstacles());
        if (result.id().startsWith(CaseIds.BASICS)) {
            basicsShown.add(result.id());
        }
    }

    private CaseResult run(int index) {
        for (submitted = Math.max(submitted, index);
                submitted < Math.min(cases.size(), index + LOOK_AHEAD * options.jobs());
                submitted++) {
            pending.put(submitted, workers.submit(cases.get(submitted), gate.baseline()));
        }
        Execution execution = Objects.requireNonNull(pending.remove(index)).join();
        CaseResult result = resultOf(cases.get(index), execution);
        seenCauses.isNew(result);
        return record(result, execution, workers.takeTime(cases.get(index)));
    }

    /** Asks for every result in turn, those of fuzzing too. */
    public void complete(Consumer<CaseResult> progress) {
        for (int index = 0; index < cases.size() && !hasStopped(); index++) {
            progress.accept(result(index));
        }
        fuzzResults().forEach(progress);
    }

    /** After the selected cases: the results of fuzz cases until the time is up. Those that show something new are recorded. */
    public Stream<CaseResult> fuzzResults() {
        return Stream.generate(this::fuzz).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<CaseResult> fuzz() {
        if (hasStopped() || !mustFuzz()) {
            return Optional.empty();
        }
        Stream.generate(fuzzer::next)
                .limit((long) FUZZ_LOOK_AHEAD * options.jobs() - pendingFuzz.size())
                .flatMap(Optional::stream)
                .forEach(next -> pendingFuzz.add(Map.entry(next, workers.submit(next, gate.baseline()))));
        Map.Entry<Case, CompletableFuture<Execution>> first = pendingFuzz.poll();
        if (first == null) {
            recordBasicsMet();
            fuzzer.finish();
            return Optional.empty();
        }
        Execution execution = first.getValue().join();
        CaseResult result = resultOf(first.getKey(), execution);
        fuzzer.count(result.status());
        Duration time = workers.takeTime(first.getKey());
        return Optional.of(seenCauses.isNew(result) ? record(result, execution, time) : result);
    }

    private boolean mustFuzz() {
        return run.fuzz() != null && !run.fuzz().finished();
    }

    private static CaseResult resultOf(Case selected, Execution execution) {
        return CaseResult.of(selected.id(), selected.subject(), execution);
    }

    private synchronized CaseResult record(CaseResult result, Execution execution, Duration time) {
        failed |= gate.rejects(result);
        noteObstacles(result);
        try {
            if (finished != null) {
                return result;
            }
            CaseTimes.append(options.out(), Map.of(result.id(), time));
            return folder.append(result, execution);
        } catch (IOException e) {
            throw UsageException.cannotWrite(options.out(), e);
        }
    }

    /** Writes the reports for the results so far. No later result is recorded. */
    public synchronized Results finish() {
        try {
            if (finished == null) {
                finished = folder.finish(mustFuzz() ? run.with(fuzzer.state(), run.baseline(), run.driver()) : run);
            }
            return finished;
        } catch (IOException e) {
            throw UsageException.cannotWrite(options.out(), e);
        }
    }

    private void interrupted() {
        System.err.println("\nglassay: interrupted after " + finish().cases().size() + " cases. Report: "
                + ReportWriter.indexIn(options.out()) + "\nTo go on, give certify: "
                + RerunCommand.quoted(
                        Stream.of("--resume", "--out", options.out().toString())));
    }

    @Override
    public void close() {
        workers.close();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
            folder.close();
        } catch (IllegalStateException alreadyRunning) {
            // The hook finishes the reports.
        } catch (IOException e) {
            throw UsageException.cannotWrite(options.out(), e);
        }
    }
}
