package glassay.junit;

import glassay.cli.CertifyOptions;
import glassay.cli.Summary;
import glassay.harness.Certification;
import glassay.harness.Plan;
import glassay.harness.UsageException;
import glassay.judge.Status;
import glassay.report.CaseResult;
import glassay.report.Printable;
import java.util.Optional;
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
 * Unsupported and inconclusive cases are skipped, never passed.
 */
public class ConformanceSuite {
    private @Nullable Plan plan;
    private @Nullable Certification run;

    @TestFactory
    public Stream<DynamicTest> cases() {
        Certification started;
        try {
            plan = CertifyOptions.fromProperties(System.getProperties());
            started = Certification.start(plan, CertifyOptions.suite(plan));
        } catch (UsageException e) {
            throw withoutTrace(new UsageException(Printable.of(String.valueOf(e.getMessage()))));
        }
        run = started;
        Stream<DynamicTest> selected = IntStream.range(0, started.cases().size())
                .mapToObj(index ->
                        DynamicTest.dynamicTest(started.cases().get(index).id(), () -> check(started, index)));
        return plan.fuzz().isZero()
                ? selected
                : Stream.concat(selected, Stream.of(DynamicTest.dynamicTest("fuzz", () -> fuzz(started))));
    }

    /** Runs once, after the last case, and also when cases fail. */
    @AfterEach
    public void report() {
        if (run == null || plan == null) {
            return;
        }
        try (Certification ending = run) {
            Summary summary = new Summary(ending.finish(), Optional.of(plan.out()));
            System.out.println(summary.text());
            if (!summary.results().judgedAnything()) {
                throw withoutTrace(new UsageException(
                        "No case came to a verdict. Select cases that the implementation supports."));
            }
        }
    }

    private static void check(Certification run, int index) {
        if (run.hasStopped()) {
            throw withoutTrace(new TestAbortedException("not run after the first failure"));
        }
        check(run.result(index));
    }

    /** All further cases are one test, which ends as the first that goes wrong. */
    private static void fuzz(Certification run) {
        Stream.generate(run::fuzz)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .filter(result -> result.status().isFailure() || result.status() == Status.ERROR)
                .reduce((first, later) -> first)
                .ifPresent(ConformanceSuite::check);
    }

    private static void check(CaseResult result) {
        String message = Printable.of(result.id() + " (" + result.status().label() + "): " + result.headline());
        switch (result.status()) {
            case PASS, WARN -> {}
            case FAIL, CRASH, TIMEOUT -> throw withoutTrace(new AssertionFailedError(message));
            case UNSUPPORTED, INCONCLUSIVE -> throw withoutTrace(new TestAbortedException(message));
            case ERROR -> throw new IllegalStateException(message);
        }
    }

    /** The fault is in another process, and a trace of ours would only bury the message. */
    private static <T extends Throwable> T withoutTrace(T problem) {
        problem.setStackTrace(new StackTraceElement[0]);
        return problem;
    }
}
