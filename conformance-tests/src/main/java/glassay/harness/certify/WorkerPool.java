package glassay.harness.certify;

import glassay.backend.BackendException;
import glassay.backend.remote.AgentsLostException;
import glassay.backend.worker.Host;
import glassay.backend.worker.Supervisor;
import glassay.harness.Case;
import glassay.harness.probe.Connection;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Obstacle;
import glassay.judge.finding.Status;
import glassay.report.baseline.Baseline;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.state.DeviceCapabilities;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The workers of a run, each with a thread of ours that records for it and judges what it sees. */
final class WorkerPool implements AutoCloseable {
    private final RunOptions options;
    private final List<FailureConfirmer> all = new ArrayList<>();
    private final List<CompletableFuture<DeviceCapabilities>> started = new ArrayList<>();

    /** The one used last comes first, as it may still hold a worker. */
    private final Deque<FailureConfirmer> idle = new LinkedBlockingDeque<>();

    private final ThreadPoolExecutor threads;

    private final Supplier<Host> hosts;
    private final KnownCauses causes = new KnownCauses();
    private final DeadlyMethods deadly = new DeadlyMethods();
    private final Stopwatch stopwatch = new Stopwatch();
    private Basics basics = new Basics(List.of(), stopwatch);
    private boolean basicsFirst;
    private CompletableFuture<?> lastInOrder = CompletableFuture.completedFuture(List.of());

    /** The first worker starts at once, while the caller is still finding out how many it needs. */
    WorkerPool(RunOptions options) {
        this(options, Supervisor.several(options.backend()));
    }

    WorkerPool(RunOptions options, Supplier<Host> hosts) {
        this.options = options;
        this.hosts = hosts;
        // Only a run with fewer cases than jobs has fewer workers than threads, and a case takes one at a time.
        threads = new ThreadPoolExecutor(
                options.jobs(), options.jobs(), 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        addWorker();
    }

    /** The basics run before any other case if one is selected, and otherwise once a case has failed. */
    void plan(List<Case> catalogue, List<Case> selected) {
        basics = new Basics(catalogue, stopwatch);
        basicsFirst = selected.stream().anyMatch(Case::isBasic);
    }

    /** See {@link KnownCauses#recall}. */
    void recall(List<CaseResult> recorded) {
        causes.recall(recorded);
    }

    /** The basic case that shows a bug. */
    Case showing(Obstacle obstacle) {
        return basics.find(obstacle.basic()).orElseThrow();
    }

    /** Starts the other workers, and gives what the implementation says of itself. */
    DeviceCapabilities start(int count) {
        while (all.size() < count) {
            addWorker();
        }
        try {
            return started.stream().map(CompletableFuture::join).toList().get(0);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Case.Unsupported tooSmall) {
                throw new BackendException("The backend cannot run its first queries: " + tooSmall.getMessage() + ".");
            }
            throw e.getCause() instanceof BackendException cause ? cause : e;
        }
    }

    private void addWorker() {
        // Jobs on agents share their processes, so what the first finds out about shared state holds for all.
        boolean follows = !all.isEmpty() && options.backend().agents().isPresent();
        Connection usual =
                follows ? all.get(0).shared().connection().sibling(hosts.get()) : new Connection(hosts.get());
        CaseRunner shared = new CaseRunner(usual, options.images(), options.surface());
        FailureConfirmer added = new FailureConfirmer(shared, shared.on(usual.sibling(hosts.get())), deadly);
        all.add(added);
        idle.add(added);
        if (follows) {
            usual.share();
        } else {
            started.add(CompletableFuture.supplyAsync(added.shared().capabilities()::start, threads));
        }
    }

    /** Runs a case, and examines each failure that no case submitted before it accounts for. */
    @SuppressWarnings("FutureReturnValueIgnored") // The next case must wait for the outer future alone.
    CompletableFuture<Execution> submit(Case selected, Optional<Baseline> baseline) {
        limitJobs();
        CompletableFuture<CompletableFuture<Execution>> inOrder = onAWorker(
                        each -> run(selected, each), Function.identity())
                .thenCombine(
                        lastInOrder,
                        (execution, unused) -> causes.settle(
                                selected,
                                execution,
                                expected(selected, execution, baseline),
                                (findings, isSuspect) -> onAWorker(
                                        each -> each.confirm(
                                                selected,
                                                execution,
                                                findings,
                                                isSuspect,
                                                basics.knownBugs().orElse(List.of())),
                                        error -> new FailureConfirmer.Result(error, Map.of(), Set.of()))));
        lastInOrder = inOrder;
        return inOrder.thenCompose(Function.identity());
    }

    /** A job that restores contexts keeps its agent, so more jobs than agents would only take turns at restarting them. */
    private void limitJobs() {
        Connection first = all.get(0).shared().connection();
        if (first.keepsAnAgent()) {
            int jobs = Math.min(options.jobs(), first.host().mostWorkers());
            threads.setCorePoolSize(Math.min(jobs, threads.getMaximumPoolSize()));
            threads.setMaximumPoolSize(jobs);
            threads.setCorePoolSize(jobs);
        }
    }

    /** See {@link Stopwatch#take}. */
    Duration takeTime(Case selected) {
        return stopwatch.take(selected);
    }

    private Execution run(Case selected, FailureConfirmer worker) {
        if (selected.isBasic()) {
            return basics.execution(selected, worker);
        }
        Optional<List<BasicBug>> known = basicsFirst ? Optional.of(basics.bugs(worker)) : basics.knownBugs();
        Execution execution = stopwatch.run(worker, selected, known.orElse(List.of()));
        return known.isEmpty()
                        && execution.judgement().status().isFailure()
                        && !basics.bugs(worker).isEmpty()
                ? stopwatch.run(worker, selected, basics.bugs(worker))
                : execution;
    }

    /** The failures that a baseline expects are neither reduced nor confirmed, which keeps a gated run quick. */
    private Predicate<Finding> expected(Case selected, Execution execution, Optional<Baseline> baseline) {
        if (baseline.isEmpty() || !execution.judgement().status().isFailure()) {
            return finding -> false;
        }
        List<FindingRecord> unexpected = baseline.get()
                .unexpectedFailures(CaseResult.of(selected.id(), selected.subject(), execution.judgement(), ""));
        return finding -> finding.kind() == Finding.Kind.FAILURE
                && unexpected.stream()
                        .noneMatch(entry -> entry.rule().equals(finding.rule().id())
                                && entry.entryPoint().equals(finding.method()));
    }

    private <T> CompletableFuture<T> onAWorker(Function<FailureConfirmer, T> work, Function<Execution, T> failed) {
        return CompletableFuture.supplyAsync(
                () -> {
                    FailureConfirmer free = idle.remove();
                    try {
                        free.shared().connection().share();
                        return work.apply(free);
                    } catch (AgentsLostException e) {
                        throw e;
                    } catch (OutOfMemoryError e) {
                        return failed.apply(Execution.of(Judgement.of(
                                Status.ERROR,
                                "glassay ran out of memory. Give its JVM a larger -Xmx, or use fewer jobs.")));
                    } catch (RuntimeException | StackOverflowError e) {
                        StringWriter trace = new StringWriter();
                        e.printStackTrace(new PrintWriter(trace));
                        return failed.apply(Execution.of(Judgement.of(
                                Status.ERROR,
                                e instanceof BackendException ? String.valueOf(e.getMessage()) : trace.toString())));
                    } finally {
                        free.shared().connection().share();
                        idle.push(free);
                    }
                },
                threads);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        all.stream()
                .flatMap(each -> Stream.of(each.shared(), each.fresh()))
                .forEach(each -> each.connection().close());
    }
}
