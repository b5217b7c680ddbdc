package glassay.junit;

import glassay.cli.CertifyOptions;
import glassay.cli.Progress;
import glassay.cli.Summary;
import glassay.harness.Certification;
import glassay.harness.Plan;
import glassay.harness.UsageException;
import glassay.judge.Status;
import glassay.report.CaseResult;
import glassay.report.Printable;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * One JUnit test for each case. The system properties {@code backend} and {@code glassay.<option>} choose what runs.
 * Unsupported and inconclusive cases are skipped, never passed, and so are the failures that a baseline expects.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.MethodName.class)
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
            run = Certification.start(plan, () -> CertifyOptions.suite(plan));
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
        return tests.build();
    }

    /**
     * Fails if the run as a whole does, as for an unexpected pass. Maven lists failures by name, so this one, with the
     * causes and the report's path, comes after those of the cases.
     */
    @Test
    public void summary() {
        List<String> text = new ArrayList<>();
        int status = close(text::add).orElseThrow(() -> withoutTrace(new TestAbortedException("no case ran")));
        if (status != Summary.NO_FAILURE) {
            throw withoutTrace(new AssertionFailedError("\n" + String.join("\n", text)));
        }
        text.forEach(System.out::println);
    }

    /** For a runner that was asked for the cases alone. */
    @AfterAll
    public void report() {
        close(System.out::println);
    }

    private OptionalInt close(Consumer<String> out) {
        Session ending = session;
        if (ending == null) {
            return OptionalInt.empty();
        }
        session = null;
        ending.progress().close();
        try (Certification run = ending.run()) {
            return OptionalInt.of(
                    new Summary(run.finish(), Optional.of(ending.plan().out()))
                            .close(ending.plan().gate(), out));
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

    /** The fault is in another process, and a trace of ours would only bury the message. */
    private static <T extends Throwable> T withoutTrace(T problem) {
        problem.setStackTrace(new StackTraceElement[0]);
        return problem;
    }
}
