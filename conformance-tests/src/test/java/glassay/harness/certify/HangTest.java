package glassay.harness.certify;

import static glassay.harness.MisbehavingBackend.*;
import static glassay.harness.MisbehavingBackend.POISON;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.MisbehavingBackend;
import glassay.harness.Scripts;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Diagnostic;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Calls that never return, or use up what a worker has, in real workers. */
@Tag("slow")
class HangTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    @Test
    void aDeadlockAndAnEndlessFloodCostOneScriptEach() {
        try (Supervisor host = new Supervisor(options())) {
            CaseRunner runner = new CaseRunner(host);

            Execution deadlock = Scripts.run(runner, gl -> gl.glClearStencil(DEADLOCK));
            Execution flood = Scripts.run(runner, gl -> gl.glClearStencil(ENDLESS_FLOOD));
            Execution slow = Scripts.run(runner, gl -> gl.glClearStencil(SLOW));

            assertThat(Stream.of(deadlock, flood, slow)
                            .map(execution -> execution.judgement().status()))
                    .containsExactly(Status.TIMEOUT, Status.TIMEOUT, Status.PASS);
            assertThat(flood.output()).contains("earlier bytes left out").hasSizeLessThan(17_000);
        }
    }

    @Test
    void aWorkerThatRanOutOfMemoryIsReplaced() {
        try (Supervisor host = new Supervisor(BackendOptions.of(MisbehavingBackend.class.getName(), "-Xmx48m"))) {
            CaseRunner runner = new CaseRunner(host);

            Execution leak = Scripts.run(runner, gl -> gl.glClearStencil(LEAK));
            Execution next = Scripts.run(runner, gl -> gl.glClearStencil(NOTHING));

            assertThat(leak.judgement().status().isFailure()).isTrue();
            assertThat(leak.judgement().findings().get(0).observed() + leak.output())
                    .contains("OutOfMemoryError");
            assertThat(next.judgement().status()).isEqualTo(Status.PASS);
        }
    }

    @Test
    void aCallThatAlwaysHangsIsATimeoutInEveryCaseAndHidesNothing() {
        Cases cases = new Cases().under("test");
        cases.add("1-hang", ScriptBuilder::glFinish);
        cases.add("2-hang", ScriptBuilder::glFinish);
        cases.add("3-hang", ScriptBuilder::glFinish);
        cases.add("4-fault-then-hang", gl -> {
            gl.glIsTexture(0);
            gl.glFinish();
        });
        cases.add("5-slow", gl -> gl.glClearStencil(SLOW));
        List<Judgement> results;

        try (Supervisor host = new Supervisor(options(always("glFinish", SPIN), throwing("glIsTexture")))) {
            CaseRunner runner = new CaseRunner(host);
            results = cases.toList().stream()
                    .map(each -> runner.run(each).judgement())
                    .toList();
        }

        assertThat(results)
                .extracting(Judgement::status)
                .containsExactly(Status.TIMEOUT, Status.TIMEOUT, Status.TIMEOUT, Status.TIMEOUT, Status.PASS);
        assertThat(results.get(2).findings()).isEqualTo(results.get(0).findings());
        assertThat(results.get(2).findings().get(0).observed()).startsWith("no answer within 0.25 s");
        assertThat(results.get(3).findings())
                .extracting(finding -> finding.diagnostic().orElseThrow().kind())
                .containsExactly(Diagnostic.Kind.EXCEPTION, Diagnostic.Kind.HANG);
        assertThat(results.get(3).findings())
                .extracting(Finding::entryPoint)
                .containsExactly("glIsTexture", "glFinish");
    }

    @Test
    void aSlowCallGetsItsWholeTimeHoweverOftenItHungInAnotherState() {
        Consumer<ScriptBuilder> slow = gl -> gl.glClearStencil(SLOW);
        Consumer<ScriptBuilder> hanging = gl -> {
            gl.glClearStencil(POISON);
            slow.accept(gl);
        };

        try (Supervisor host = new Supervisor(options())) {
            CaseRunner runner = new CaseRunner(host);
            assertThat(Stream.of(hanging, hanging, slow)
                            .map(script ->
                                    Scripts.run(runner, script).judgement().status()))
                    .containsExactly(Status.TIMEOUT, Status.TIMEOUT, Status.PASS);
        }
    }

    private static BackendOptions options(String... jvmArguments) {
        return new BackendOptions(MisbehavingBackend.class.getName(), List.of(), List.of(jvmArguments), TIMEOUT);
    }
}
