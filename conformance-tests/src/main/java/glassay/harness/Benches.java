package glassay.harness;

import glassay.backend.BackendException;
import glassay.backend.worker.Supervisor;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.report.Baseline;
import glassay.report.CaseResult;
import glassay.report.Exhibits;
import glassay.state.Profile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The workers of a run, each with a thread of ours that records for it and judges what it sees. */
final class Benches implements AutoCloseable {
    private final Plan plan;
    private final List<Inquiry> all = new ArrayList<>();
    private final List<CompletableFuture<Profile>> profiles = new ArrayList<>();
    private final BlockingQueue<Inquiry> idle = new LinkedBlockingQueue<>();
    private final ExecutorService threads;

    /** Touched in the order of the cases only, so that a cause gets the same script however many workers there are. */
    private final Set<String> causes = new HashSet<>();

    private CompletableFuture<?> lastInOrder = CompletableFuture.completedFuture(List.of());

    /** The first worker starts at once, while the caller is still finding out how many it needs. */
    Benches(Plan plan) {
        this.plan = plan;
        // Only a run with fewer cases than jobs has fewer workers than threads, and a case takes one at a time.
        threads = Executors.newFixedThreadPool(plan.jobs());
        addWorker();
    }

    /** Starts the other workers, and gives what the implementation says of itself. */
    Profile start(int count) {
        while (all.size() < count) {
            addWorker();
        }
        try {
            return profiles.stream().map(CompletableFuture::join).toList().get(0);
        } catch (CompletionException e) {
            throw e.getCause() instanceof BackendException cause ? cause : e;
        }
    }

    private void addWorker() {
        Supplier<Bench> bench = () -> new Bench(new Supervisor(plan.backend()), plan.images(), plan.depth());
        Inquiry added = new Inquiry(bench.get(), bench.get());
        all.add(added);
        idle.add(added);
        profiles.add(CompletableFuture.supplyAsync(added.bench()::profile, threads));
    }

    /** Runs a case, and looks into each cause that no case submitted before it has shown. */
    CompletableFuture<Trial> submit(Case selected) {
        CompletableFuture<Trial> trial = onABench(each -> selected.run(each.bench()));
        CompletableFuture<List<Finding>> firsts = trial.thenCombine(
                lastInOrder,
                (done, unused) -> firstOfTheirCause(done.judgement().findings(), expected(selected, done)));
        lastInOrder = firsts;
        return firsts.thenCompose(
                found -> found.isEmpty() ? trial : onABench(each -> each.into(selected, trial.join(), found)));
    }

    Conclusion conclude(Case selected, Trial trial) {
        return new Conclusion(
                CaseResult.of(selected.id(), selected.subject(), trial.judgement(), trial.output()),
                new Exhibits(
                        trial.judgement(),
                        trial.script(),
                        trial.observations(),
                        selected.isPicture(),
                        trial.reductions()));
    }

    /** A gate waits for no inquiry into failures that its owner knows of. */
    private Predicate<Finding> expected(Case selected, Trial trial) {
        Optional<Baseline> baseline = plan.gate().baseline();
        if (baseline.isEmpty() || !trial.judgement().status().isFailure()) {
            return finding -> false;
        }
        List<CaseResult.Entry> surprises =
                baseline.get().surprises(conclude(selected, trial).result());
        return finding -> finding.kind() == Finding.Kind.FAILURE
                && surprises.stream()
                        .noneMatch(entry -> entry.rule().equals(finding.rule().id())
                                && entry.entryPoint().equals(CaseResult.Entry.methodOf(finding)));
    }

    private List<Finding> firstOfTheirCause(List<Finding> findings, Predicate<Finding> expected) {
        List<Finding> firsts = new ArrayList<>();
        for (Finding finding : findings) {
            if (finding.kind() != Finding.Kind.CHOICE
                    && !expected.test(finding)
                    && causes.add(Symptom.cause(finding))) {
                firsts.add(finding);
            }
        }
        return firsts;
    }

    private CompletableFuture<Trial> onABench(Function<Inquiry, Trial> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Inquiry free = idle.remove();
                    try {
                        return work.apply(free);
                    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                        StringWriter trace = new StringWriter();
                        e.printStackTrace(new PrintWriter(trace));
                        return Trial.of(Judgement.of(
                                Status.ERROR,
                                e instanceof BackendException ? String.valueOf(e.getMessage()) : trace.toString()));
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
                .flatMap(each -> Stream.of(each.bench(), each.fresh()))
                .forEach(each -> each.host().close());
    }
}
