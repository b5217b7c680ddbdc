package glassay.harness;

import glassay.backend.BackendException;
import glassay.backend.worker.Supervisor;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.report.CaseResult;
import glassay.report.Exhibits;
import glassay.state.Profile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The workers of a run, each with a thread of ours that records for it and judges what it sees. */
final class Benches implements AutoCloseable {
    private final List<Bench> all;
    private final BlockingQueue<Bench> idle;
    private final ExecutorService threads;
    private final Set<String> repeatedCauses = ConcurrentHashMap.newKeySet();

    Benches(Plan plan, int count) {
        all = Stream.generate(() -> new Bench(new Supervisor(plan.backend()), plan.images(), plan.depth()))
                .limit(count)
                .toList();
        idle = new LinkedBlockingQueue<>(all);
        threads = Executors.newFixedThreadPool(count);
    }

    /** Starts every worker, and gives what the implementation says of itself. */
    Profile start() {
        List<CompletableFuture<Profile>> profiles = all.stream()
                .map(bench -> CompletableFuture.supplyAsync(bench::profile, threads))
                .toList();
        try {
            return profiles.stream().map(CompletableFuture::join).toList().get(0);
        } catch (CompletionException e) {
            throw e.getCause() instanceof BackendException cause ? cause : e;
        }
    }

    CompletableFuture<Trial> submit(Case selected) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Bench bench = idle.remove();
                    try {
                        return confirmed(selected, bench);
                    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                        StringWriter trace = new StringWriter();
                        e.printStackTrace(new PrintWriter(trace));
                        return Trial.of(Judgement.of(
                                Status.ERROR,
                                e instanceof BackendException ? String.valueOf(e.getMessage()) : trace.toString()));
                    } finally {
                        idle.add(bench);
                    }
                },
                threads);
    }

    /** The result of a trial. Call it in the order of the cases, which decides whose script stands for a cause. */
    Conclusion conclude(Case selected, Trial trial) {
        return new Conclusion(
                CaseResult.of(selected.id(), selected.subject(), trial.judgement(), trial.output()),
                new Exhibits(trial.judgement(), trial.script(), trial.observations(), selected.isPicture(), Map.of()));
    }

    /** An implementation may carry state from one context to the next, so each new cause is tried in a fresh worker. */
    private Trial confirmed(Case selected, Bench bench) {
        Trial first = selected.run(bench);
        Set<String> causes = causes(first);
        if (!repeatedCauses.addAll(causes)) {
            return first;
        }
        bench.host().reset();
        Trial second = selected.run(bench);
        if (causes(second).equals(causes)) {
            return first;
        }
        repeatedCauses.removeAll(causes);
        Judgement judgement = first.judgement();
        String note = "This result depends on what ran before: alone in a fresh worker the case ends in '"
                + second.judgement().status().label() + "'"
                + (second.judgement().status().isFailure() ? ", for another cause." : ".");
        return first.with(new Judgement(judgement.status(), judgement.findings(), note, judgement.exercised()));
    }

    private static Set<String> causes(Trial trial) {
        return trial.judgement().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .map(finding -> finding.rule().id() + " " + finding.entryPoint())
                .collect(Collectors.toSet());
    }

    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        all.forEach(bench -> bench.host().close());
    }
}
