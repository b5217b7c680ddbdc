package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.worker.BackendOptions;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.DefaultSurface;
import glassay.harness.MisbehavingBackend;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs, with real worker processes. */
@Tag("slow")
class CertificationTest {
    @TempDir
    Path out;

    private final Cases cases = new Cases().under("test");

    @Test
    void aCrashCostsOneCaseAndNamesItsCall() {
        misdeed("1-segfault", MisbehavingBackend.SEGFAULT);
        misdeed("2-exit", MisbehavingBackend.EXIT);
        misdeed("3-flood", MisbehavingBackend.FLOOD);

        List<CaseResult> results =
                certify(BackendOptions.DEFAULT_TIMEOUT, false).cases();

        assertThat(results).extracting(CaseResult::status).containsExactly(Status.CRASH, Status.CRASH, Status.PASS);
        assertThat(results.get(0).findings().get(0).call()).isEqualTo("glClearStencil(1)");
        assertThat(results.get(0).output()).contains("last words of misdeed 1", "SIG");
        assertThat(out.resolve(results.get(0).findings().get(0).diagnostic().log()))
                .content()
                .contains("Native frames:", "last words of misdeed 1");
        assertThat(results.get(1).toString()).doesNotContain("SIGSEGV", "misdeed 1");
        assertThat(results.get(1).findings().get(0).observed()).isEqualTo("the process ended with status 7");
        assertThat(out.resolve(results.get(1).reproducer())).content().endsWith("glFlush()\nglClearStencil(2)\n");
    }

    @Test
    void aHangCostsOneCaseAndLeavesNoWorker() {
        misdeed("1-spin", MisbehavingBackend.SPIN);
        cases.add("2-after", ScriptBuilder::glFlush);

        List<CaseResult> results = certify(Duration.ofSeconds(4), false).cases();

        assertThat(results).extracting(CaseResult::status).containsExactly(Status.TIMEOUT, Status.PASS);
        assertThat(results.get(0).findings().get(0).call()).isEqualTo("glClearStencil(3)");
        assertThat(results.get(0).output()).contains("last words of misdeed 3");
        assertThat(results.get(0).findings().get(0).diagnostic().trace())
                .startsWith("\"main\" RUNNABLE")
                .contains("MisbehavingBackend.misbehave(");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void aFailureThatOnlyAnEarlierCaseBringsAboutChangesNoStatusAndIsTold() {
        misdeed("1-poison", MisbehavingBackend.POISON);
        cases.add("2-victim", gl -> gl.glIsTexture(0));
        cases.add("3-victim", gl -> gl.glIsTexture(0));

        List<CaseResult> victims =
                certify(BackendOptions.DEFAULT_TIMEOUT, false).cases().subList(1, 3);

        assertThat(victims).allSatisfy(victim -> {
            assertThat(victim.status()).isEqualTo(Status.PASS);
            assertThat(victim.findings()).singleElement().satisfies(warning -> {
                assertThat(warning.rule()).isEqualTo("egl.context.fresh");
                assertThat(warning.observed()).contains("glIsTexture(0)");
            });
        });
    }

    @Test
    void aCrashThatOnlyAnEarlierCaseBringsAboutIsNotItsVictims() {
        misdeed("1-poison", MisbehavingBackend.POISON);
        misdeed("2-victim", MisbehavingBackend.EXIT_IF_POISONED);

        CaseResult victim =
                certify(BackendOptions.DEFAULT_TIMEOUT, false).cases().get(1);

        assertThat(victim.status()).isEqualTo(Status.PASS);
        assertThat(victim.headline()).contains("only after other cases, glClearStencil(12) breaks process.survives");
    }

    @Test
    void aFaultInACaseIsGlassaysOwnAndTheRunGoesOn() {
        cases.add("1-broken", gl -> List.of().get(0));
        cases.add("2-after", ScriptBuilder::glFlush);

        assertThat(certify(BackendOptions.DEFAULT_TIMEOUT, false).cases())
                .extracting(CaseResult::status)
                .containsExactly(Status.ERROR, Status.PASS);
    }

    @Test
    void failFastLeavesAnUnfinishedRun() {
        misdeed("1-exit", MisbehavingBackend.EXIT);
        cases.add("2-after", ScriptBuilder::glFlush);

        Results results = certify(BackendOptions.DEFAULT_TIMEOUT, true);

        assertThat(results.cases()).hasSize(1);
        assertThat(out.resolve("index.html")).content().contains("stopped after 1 of 2 cases");
    }

    private void misdeed(String name, int misdeed) {
        cases.add(name, gl -> {
            gl.glFlush();
            gl.glClearStencil(misdeed);
            gl.glFinish();
        });
    }

    private Results certify(Duration timeout, boolean failFast) {
        BackendOptions backend = new BackendOptions(MisbehavingBackend.class.getName(), List.of(), List.of(), timeout);
        try (Certification run = Certification.start(
                SampleOptions.plain(
                        backend,
                        new CaseFilter(List.of(), List.of()),
                        DefaultSurface.RGBA_8888,
                        ImageComparison.ENVELOPE,
                        out,
                        1,
                        failFast),
                cases.toList())) {
            for (int index = 0; index < run.cases().size() && !run.hasStopped(); index++) {
                run.result(index);
            }
            return run.finish();
        }
    }
}
