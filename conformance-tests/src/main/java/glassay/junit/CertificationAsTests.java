package glassay.junit;

import glassay.cli.option.CaseOptions;
import glassay.cli.option.CertifyOptions;
import glassay.cli.output.ConsoleEncoding;
import glassay.cli.output.Progress;
import glassay.cli.output.Summary;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.certify.BaselineGate;
import glassay.harness.certify.Certification;
import glassay.harness.certify.RunOptions;
import glassay.judge.finding.Status;
import glassay.report.Printable;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** One certification as JUnit's tests. */
public final class CertificationAsTests implements SuiteRun {

    private final Set<List<String>> told = new HashSet<>();
    private boolean runsAll;
    private boolean begun;
    private @Nullable Session session;

    private record Session(RunOptions runOptions, Certification run, Progress progress) {}

    /**
     * JUnit does not tell a factory which of its tests will run. So an empty container goes first, which is left out
     * whenever tests are picked, and the run starts only when the runner has come past it.
     */
    @Override
    public Stream<DynamicNode> cases(Properties properties) {
        DynamicNode first =
                DynamicContainer.dynamicContainer("whole run", Stream.of(this).flatMap(unused -> {
                    runsAll = true;
                    return Stream.<DynamicNode>empty();
                }));
        return Stream.concat(
                Stream.of(first), Stream.of(properties).map(this::start).flatMap(this::tests));
    }

    private Session start(Properties given) {
        begun = true;
        RunOptions runOptions;
        Certification run;
        try {
            runOptions = CertifyOptions.fromProperties(
                    given, out -> runsAll ? out : out.resolve(CertifyOptions.RERUN_FOLDER), System.out::println);
            run = Certification.start(runOptions, () -> CaseOptions.source(runOptions.seed()));
        } catch (UsageException e) {
            throw withoutTrace(new UsageException(Printable.of(String.valueOf(e.getMessage()))));
        }
        PrintWriter out = new PrintWriter(System.out, true, Charset.defaultCharset());
        session = new Session(runOptions, run, Progress.of(out, run.cases(), runOptions.fuzz()));
        return session;
    }

    private Stream<DynamicTest> tests(Session started) {
        List<Case> cases = started.run().cases();
        return Stream.concat(
                IntStream.range(0, cases.size())
                        .mapToObj(index ->
                                DynamicTest.dynamicTest(cases.get(index).id(), () -> selected(started, index))),
                started.runOptions().fuzz().isZero()
                        ? Stream.empty()
                        : Stream.of(DynamicTest.dynamicTest("fuzz", () -> further(started))));
    }

    @Override
    public void summary(Properties properties) {
        if (!begun) {
            runsAll = true;
            Session started = start(properties);
            started.run().complete(started.progress()::add);
        }
        if (session == null) {
            throw withoutTrace(new TestAbortedException("the run could not start"));
        }
        end();
    }

    @Override
    public void end() {
        Session ending = session;
        if (ending == null) {
            return;
        }
        session = null;
        ending.progress().close();
        List<String> text = new ArrayList<>();
        try (Certification run = ending.run()) {
            Summary summary =
                    new Summary(run.finish(), Optional.of(ending.runOptions().out()));
            if (summary.close(ending.runOptions().gate(), part -> text.add(ConsoleEncoding.spelled(part)))
                    != Summary.NO_FAILURE) {
                throw withoutTrace(new AssertionFailedError("\n" + String.join("\n", text)));
            }
        }
        text.forEach(System.out::println);
    }

    private void selected(Session started, int index) {
        requireGoingOn(started.run());
        CaseResult result = started.run().result(index);
        started.progress().add(result);
        check(started.run().gate(), result);
    }

    /** All fuzz cases are one test, which ends as the first that goes wrong. */
    private void further(Session started) {
        requireGoingOn(started.run());
        AtomicReference<CaseResult> wrong = new AtomicReference<>();
        AtomicBoolean judged = new AtomicBoolean();
        started.run().fuzzResults().forEach(result -> {
            started.progress().add(result);
            judged.set(true);
            if (result.status() == Status.ERROR || started.run().gate().rejects(result)) {
                wrong.compareAndSet(null, result);
            }
        });
        if (!judged.get()) {
            throw withoutTrace(new TestAbortedException("no fuzz case ran"));
        }
        Optional.ofNullable(wrong.get()).ifPresent(result -> check(started.run().gate(), result));
    }

    private static void requireGoingOn(Certification run) {
        if (run.hasStopped()) {
            throw withoutTrace(new TestAbortedException("not run after the first failure"));
        }
    }

    private void check(BaselineGate gate, CaseResult result) {
        String name = result.id() + " (" + result.status().label() + ")";
        String message = Printable.of(name + ": " + result.headline());
        if (gate.rejects(result)) {
            String reason = result.status().isFailure()
                    ? reason(gate, result)
                    : "did better when the baseline was written. " + result.headline();
            throw withoutTrace(new AssertionFailedError(Printable.of(name + ": " + reason)));
        }
        switch (result.status()) {
            case PASS, WARN -> {}
            case FAIL, CRASH, TIMEOUT ->
                throw withoutTrace(new TestAbortedException("expected by the baseline: " + message));
            case BLOCKED, UNSUPPORTED, INCONCLUSIVE -> throw withoutTrace(new TestAbortedException(message));
            case ERROR -> throw new IllegalStateException(message);
        }
    }

    /** Only the first case of a cause tells it in full, so that hundreds of failures are a short line each. */
    private String reason(BaselineGate gate, CaseResult result) {
        List<FindingRecord> failures = gate.baseline()
                .map(baseline -> baseline.unexpectedFailures(result))
                .orElseGet(() ->
                        result.findings().stream().filter(FindingRecord::fails).toList());
        for (FindingRecord failure : failures) {
            if (told.add(List.of(failure.rule(), failure.entryPoint()))) {
                return failure.summary()
                        + Stream.ofNullable(failure.diagnostic())
                                .flatMap(diagnostic -> diagnostic.brief(Optional.empty()).stream())
                                .map(line -> "\n" + line)
                                .collect(Collectors.joining());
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
