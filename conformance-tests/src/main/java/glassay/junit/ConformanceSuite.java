package glassay.junit;

import glassay.cli.CertifyOptions;
import glassay.cli.Progress;
import glassay.cli.Summary;
import glassay.harness.Certification;
import glassay.harness.Plan;
import glassay.harness.UsageException;
import glassay.judge.Status;
import glassay.report.BaselineOutcome;
import glassay.report.CaseResult;
import glassay.report.Printable;
import glassay.report.Results;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * One JUnit test for each case. The system properties {@code backend} and {@code glassay.<option>} choose what runs.
 * Unsupported and inconclusive cases are skipped, never passed, and so are the failures that a baseline expects.
 */
public class ConformanceSuite {
    private final Set<List<String>> told = new HashSet<>();
    private @Nullable Session session;

    private record Session(Plan plan, Certification run, Progress progress) {}

    @TestFactory
    public Stream<DynamicTest> cases() {
        return cases(System.getProperties());
    }

    Stream<DynamicTest> cases(Properties properties) {
        Plan plan;
        Certification run;
        try {
            plan = CertifyOptions.fromProperties(properties);
            run = Certification.start(plan, CertifyOptions.suite(plan));
        } catch (UsageException e) {
            throw withoutTrace(new UsageException(Printable.of(String.valueOf(e.getMessage()))));
        }
        PrintWriter out = new PrintWriter(System.out, true, Charset.defaultCharset());
        Session started = new Session(plan, run, Progress.of(out, run.cases().size(), plan.fuzz()));
        session = started;
        Stream.Builder<DynamicTest> tests = Stream.builder();
        IntStream.range(0, run.cases().size())
                .forEach(index -> tests.add(
                        DynamicTest.dynamicTest(run.cases().get(index).id(), () -> selected(started, index))));
        if (!plan.fuzz().isZero()) {
            tests.add(DynamicTest.dynamicTest("fuzz", () -> further(started)));
        }
        if (plan.gate().baseline().isPresent()) {
            tests.add(DynamicTest.dynamicTest("baseline", () -> requireNoUnexpectedPass(run.finish())));
        }
        return tests.build();
    }

    /** Runs once, after the last case, and also when cases fail. */
    @AfterEach
    public void report() {
        if (session == null) {
            return;
        }
        session.progress().close();
        try (Certification run = session.run()) {
            Results results = run.finish();
            new Summary(results, Optional.of(session.plan().out()))
                    .close(session.plan().gate(), System.out::println);
            if (!results.judgedAnything()) {
                throw withoutTrace(new UsageException(
                        "No case came to a verdict. Select cases that the implementation supports."));
            }
        }
    }

    private void selected(Session started, int index) {
        requireGoingOn(started.run());
        CaseResult result = started.run().result(index);
        started.progress().add(result);
        check(started.plan(), result);
    }

    /** All further cases are one test, which ends as the first that goes wrong. */
    private void further(Session started) {
        requireGoingOn(started.run());
        AtomicReference<CaseResult> wrong = new AtomicReference<>();
        AtomicBoolean judged = new AtomicBoolean();
        started.run().further().forEach(result -> {
            started.progress().add(result);
            judged.set(true);
            if (result.status() == Status.ERROR || started.plan().gate().refuses(result)) {
                wrong.compareAndSet(null, result);
            }
        });
        if (!judged.get()) {
            throw withoutTrace(new TestAbortedException("no further case ran"));
        }
        Optional.ofNullable(wrong.get()).ifPresent(result -> check(started.plan(), result));
    }

    private static void requireGoingOn(Certification run) {
        if (run.hasStopped()) {
            throw withoutTrace(new TestAbortedException("not run after the first failure"));
        }
    }

    private void check(Plan plan, CaseResult result) {
        String name = result.id() + " (" + result.status().label() + ")";
        String message = Printable.of(name + ": " + result.headline());
        switch (result.status()) {
            case PASS, WARN -> {}
            case FAIL, CRASH, TIMEOUT -> {
                if (plan.gate().refuses(result)) {
                    throw withoutTrace(new AssertionFailedError(Printable.of(name + ": " + reason(plan, result))));
                }
                throw withoutTrace(new TestAbortedException("expected by the baseline: " + message));
            }
            case UNSUPPORTED, INCONCLUSIVE -> throw withoutTrace(new TestAbortedException(message));
            case ERROR -> throw new IllegalStateException(message);
        }
    }

    /** Only the first case of a cause tells it in full, so that hundreds of failures are a short line each. */
    private String reason(Plan plan, CaseResult result) {
        List<CaseResult.Entry> failures = plan.gate()
                .baseline()
                .map(baseline -> baseline.surprises(result))
                .orElseGet(() -> result.findings().stream()
                        .filter(CaseResult.Entry::fails)
                        .toList());
        for (CaseResult.Entry failure : failures) {
            if (told.add(List.of(failure.rule(), failure.entryPoint()))) {
                return failure.summary();
            }
        }
        return failures.stream()
                .findFirst()
                .map(failure -> "again " + failure.rule() + " in " + failure.entryPoint())
                .orElse(result.headline());
    }

    private static void requireNoUnexpectedPass(Results results) {
        BaselineOutcome outcome = Objects.requireNonNull(results.baselineOutcome());
        if (!outcome.unexpectedPasses().isEmpty()) {
            throw withoutTrace(
                    new AssertionFailedError(Printable.of(String.join("\n", Summary.staleEntries(outcome)))));
        }
    }

    /** The fault is in another process, and a trace of ours would only bury the message. */
    private static <T extends Throwable> T withoutTrace(T problem) {
        problem.setStackTrace(new StackTraceElement[0]);
        return problem;
    }
}
