package glassay.harness;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.script.Diagnostic;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import java.util.List;
import org.junit.jupiter.api.Test;

class FaultSkippingTest {
    /** Lets a bad hint through, and forgets the cull face. */
    private final CaseRunner runner = new CaseRunner(new LocalHost(new AlteredReference(
            Extension.IMPLEMENTED,
            method -> List.of("glHint", "glCullFace").contains(method.getName()),
            Interception::nothing)));

    private final Script script = Recorder.record(runner.capabilities().gl(), ScriptBuilder.class, gl -> {
        gl.glHint(GL_FOG_HINT, GL_FRONT);
        gl.glFlush();
        gl.glHint(GL_FOG_HINT, GL_BACK);
        gl.glHint(GL_FOG_HINT, GL_FOG);
        gl.glCullFace(GL_FRONT);
        gl.getIntegers(GL_CULL_FACE_MODE);
    });

    @Test
    void aFaultThatLosesTheJudgeHidesNoneBehindIt() {
        assertThat(runner.run(script, List.of()).judgement().findings())
                .extracting(Finding::entryPoint)
                .containsExactly("glHint");

        Execution execution = runner.run(FaultSkipping.of(runner.capabilities(), script));

        assertThat(execution.judgement().status()).isEqualTo(Status.FAIL);
        assertThat(execution.judgement().findings())
                .extracting(finding -> finding.step() + " " + finding.entryPoint())
                .containsExactly("0 glHint", "5 glGetIntegerv");
        assertThat(runner.reduce(execution, execution.judgement().findings().get(1))
                        .orElseThrow()
                        .script()
                        .calls())
                .extracting(call -> call.signature().name())
                .containsExactly("glCullFace", "glGetIntegerv");
    }

    @Test
    void eachDeathOfAScriptKeepsItsOwnDiagnosticAndNoneShowsAnothersOutput() {
        CaseRunner dying = new CaseRunner(new ForwardingHost(new LocalHost(new ReferenceBackend())) {
            @Override
            public Replay replay(Script sent) {
                Replay whole = super.replay(sent);
                for (int step = 0; step < sent.calls().size(); step++) {
                    String method = sent.calls().get(step).signature().name();
                    if (List.of("glHint", "glCullFace").contains(method)) {
                        return new Replay(
                                Replay.Ending.CRASHED,
                                whole.observations().subList(0, step),
                                true,
                                "killed",
                                "abort in " + method,
                                Diagnostic.ofTrace(Diagnostic.Kind.CRASH, "in " + method));
                    }
                }
                return whole;
            }
        });

        Execution execution = dying.run(FaultSkipping.of(dying.capabilities(), script));

        assertThat(execution.judgement().faults())
                .extracting(finding -> finding.diagnostic().orElseThrow().summary())
                .containsExactly("in glHint", "in glCullFace");
        assertThat(execution.output()).isEmpty();
    }

    @Test
    void heldErrorsShowAFaultThatPollingCannot() {
        // It ignores every call while an error is pending.
        boolean[] pending = {false};
        CaseRunner sulking =
                new CaseRunner(new LocalHost(new AlteredReference(Extension.IMPLEMENTED, method -> true, call -> {
                    String name = call.method().getName();
                    if (pending[0] && name.equals("glCullFace")) {
                        return null;
                    }
                    pending[0] = name.equals("glHint") || (pending[0] && !name.equals("glGetError"));
                    return call.proceed();
                })));

        assertThat(sulking.run(FaultSkipping.of(sulking.capabilities(), script))
                        .judgement()
                        .status())
                .isEqualTo(Status.PASS);
        assertThat(sulking.run(FaultSkipping.withErrorsHeld(sulking.capabilities(), script))
                        .judgement()
                        .status())
                .isEqualTo(Status.FAIL);
    }
}
