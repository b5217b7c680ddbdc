package glassay.harness.certify;

import glassay.backend.BackendException;
import glassay.backend.worker.KnownHangs;
import glassay.backend.worker.Supervisor;
import glassay.harness.Case;
import glassay.harness.probe.Connection;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.reduction.FailureMatcher;
import glassay.report.baseline.Baseline;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.state.DeviceCapabilities;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The workers of a run, each with a thread of ours that records for it and judges what it sees. */
final class WorkerPool implements AutoCloseable {
    private final RunOptions options;
    private final List<FailureConfirmer> all = new ArrayList<>();
    private final List<CompletableFuture<DeviceCapabilities>> started = new ArrayList<>();
    private final BlockingQueue<FailureConfirmer> idle = new LinkedBlockingQueue<>();
    private final ExecutorService threads;

    private final KnownHangs hangs = new KnownHangs();

    /**
     * For each cause, those that turned out to come from other cases when it was confirmed. It is touched only in the order
     * of the cases, so that a cause gets the same reduced script however many workers there are.
     */
    private final Map<String, CompletableFuture<Set<String>>> confirmations = new HashMap<>();

    /** The causes that were confirmed before the run was resumed, each as {@link FindingRecord#cause} has it. */
    private final Set<String> recalled = new HashSet<>();

    private CompletableFuture<?> lastInOrder = CompletableFuture.completedFuture(List.of());

    /**
     * The causes of one case.
     *
     * @param firsts the findings of those that no earlier case has shown
     * @param carried those of them that turn out to come from other cases
     * @param isSuspect whether one that an earlier case has shown turned out so
     */
    private record Causes(
            List<Finding> firsts, CompletableFuture<Set<String>> carried, CompletableFuture<Boolean> isSuspect) {}

    /** The first worker starts at once, while the caller is still finding out how many it needs. */
    WorkerPool(RunOptions options) {
        this.options = options;
        // Only a run with fewer cases than jobs has fewer workers than threads, and a case takes one at a time.
        threads = Executors.newFixedThreadPool(options.jobs());
        addWorker();
    }

    /** Starts the other workers, and gives what the implementation says of itself. */
    DeviceCapabilities start(int count) {
        while (all.size() < count) {
            addWorker();
        }
        try {
            return started.stream().map(CompletableFuture::join).toList().get(0);
        } catch (CompletionException e) {
            throw e.getCause() instanceof BackendException cause ? cause : e;
        }
    }

    private void addWorker() {
        Connection usual = new Connection(new Supervisor(options.backend(), hangs));
        Connection fresh = usual.sibling(new Supervisor(options.backend(), hangs));
        FailureConfirmer added = new FailureConfirmer(
                new CaseRunner(usual, options.images(), options.surface()),
                new CaseRunner(fresh, options.images(), options.surface()));
        all.add(added);
        idle.add(added);
        started.add(CompletableFuture.supplyAsync(added.shared().capabilities()::start, threads));
    }

    /** Takes the causes that some results show as confirmed, apart from those that the baseline expected. */
    void recall(List<CaseResult> recorded, Optional<Baseline> baseline) {
        for (CaseResult result : recorded) {
            List<FindingRecord> unexpected =
                    baseline.map(known -> known.unexpectedFailures(result)).orElse(result.findings());
            result.findings().stream()
                    .filter(finding -> !finding.fails() || unexpected.contains(finding))
                    .forEach(finding -> recalled.add(finding.cause()));
        }
    }

    /** Runs a case, and confirms each cause that no case submitted before it has shown. */
    CompletableFuture<Execution> submit(Case selected, Optional<Baseline> baseline) {
        CompletableFuture<Execution> execution = onAWorker(each -> each.run(selected), Function.identity());
        CompletableFuture<Causes> sorted = execution.thenCombine(
                lastInOrder, (done, unused) -> classify(done, expected(selected, done, baseline)));
        lastInOrder = sorted;
        return sorted.thenCompose(causes -> causes.isSuspect()
                .thenCompose(suspect -> !suspect && causes.firsts().isEmpty()
                        ? execution
                        : onAWorker(
                                        each -> each.confirmAll(selected, execution.join(), causes.firsts(), suspect),
                                        error -> new FailureConfirmer.Result(error, Set.of()))
                                .thenApply(found -> {
                                    causes.carried().complete(found.carried());
                                    return found.execution();
                                })));
    }

    private Causes classify(Execution execution, Predicate<Finding> expected) {
        Map<String, Finding> firsts = new LinkedHashMap<>();
        CompletableFuture<Boolean> isSuspect = CompletableFuture.completedFuture(false);
        for (Finding finding : execution.judgement().findings()) {
            String cause = FailureMatcher.cause(finding);
            CompletableFuture<Set<String>> earlier = confirmations.get(cause);
            if (earlier != null) {
                isSuspect = isSuspect.thenCombine(earlier, (already, carried) -> already || carried.contains(cause));
            } else if (finding.kind() != Finding.Kind.CHOICE
                    && !expected.test(finding)
                    && !recalled.contains(FindingRecord.causeOf(finding))) {
                firsts.putIfAbsent(cause, finding);
            }
        }
        Causes causes = new Causes(List.copyOf(firsts.values()), new CompletableFuture<>(), isSuspect);
        firsts.keySet().forEach(cause -> confirmations.put(cause, causes.carried()));
        return causes;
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
                                && entry.entryPoint().equals(FindingRecord.methodOf(finding)));
    }

    private <T> CompletableFuture<T> onAWorker(Function<FailureConfirmer, T> work, Function<Execution, T> failed) {
        return CompletableFuture.supplyAsync(
                () -> {
                    FailureConfirmer free = idle.remove();
                    try {
                        return work.apply(free);
                    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                        StringWriter trace = new StringWriter();
                        e.printStackTrace(new PrintWriter(trace));
                        return failed.apply(Execution.of(Judgement.of(
                                Status.ERROR,
                                e instanceof BackendException ? String.valueOf(e.getMessage()) : trace.toString())));
                    } finally {
                        idle.add(free);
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
