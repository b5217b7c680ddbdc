package glassay.harness.runner;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.Catalogue;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Scripts;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReducerTest {
    @Test
    void keepsTheCallsThatTheFaultNeedsAndTheOnesThatGiveTheirNames() {
        CaseRunner runner = runner(AlteredReference.in("glDeleteTextures", Interception::nothing));
        Execution execution = Scripts.run(runner, gl -> {
            noise(gl);
            gl.genTexture();
            int texture = gl.genTexture();
            noise(gl);
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.send(Command.DELETE_TEXTURES, NumberFormat.INT, 1, Operand.token(texture));
            noise(gl);
            gl.glIsTexture(texture);
            noise(gl);
        });

        Reduction reduction = reduce(runner, execution);

        assertThat(reduction.isMinimal()).isTrue();
        assertThat(reduction.finding().step()).isEqualTo(3);
        assertThat(lines(reduction))
                .containsExactly(
                        "glGenTextures(1, new int[1], 0) -> {texture2}",
                        "glBindTexture(GL_TEXTURE_2D, texture2)",
                        "glDeleteTextures(1, new int[] {texture2, 0x5A5A5A5A, 0x5A5A5A5A}, 0)",
                        "glIsTexture(texture2)");
    }

    @Test
    void doesNotSlideIntoAShorterScriptThatBreaksAnotherRule() {
        // With a renderbuffer bound the call must be accepted; with none it must be refused, but with another error.
        CaseRunner runner = runner(AlteredReference.in("glRenderbufferStorageOES", call -> {
            call.gl().glEnable(0);
            return null;
        }));
        Execution execution = Scripts.run(runner, gl -> {
            noise(gl);
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 7);
            gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 4, 4);
        });

        Reduction reduction = reduce(runner, execution);

        assertThat(reduction.finding().rule())
                .isEqualTo(execution.judgement().findings().get(0).rule());
        assertThat(lines(reduction)).hasSize(2);
    }

    @Test
    void cutsAPictureDownToOneTileAndTheFeatureAtFault() {
        CaseRunner runner = runner(AlteredReference.in("glLogicOp", Interception::nothing));
        Execution execution = Catalogue.all().stream()
                .filter(each -> each.isPicture() && each.id().contains("logic"))
                .map(each -> runner.run(each))
                .filter(each -> each.judgement().status().isFailure())
                .findFirst()
                .orElseThrow();

        Reduction reduction = reduce(runner, execution);

        assertThat(execution.script().orElseThrow().calls()).hasSizeGreaterThan(100);
        assertThat(lines(reduction))
                .hasSizeLessThan(12)
                .contains("glEnable(GL_COLOR_LOGIC_OP)")
                .anyMatch(line -> line.startsWith("glLogicOp"))
                .last()
                .asString()
                .contains(", 8, 8, ");
    }

    @Test
    void cutsARuleAboutSeveralFramesDownToOneFigure() {
        CaseRunner runner = runner(AlteredReference.in("glDrawArrays", call -> {
            call.proceed();
            return call.proceed();
        }));
        Execution execution = runner.run(Catalogue.all().stream()
                .filter(each -> each.id().contains("seam"))
                .findFirst()
                .orElseThrow());
        Finding seam = execution.judgement().findings().stream()
                .filter(finding -> finding.expected().startsWith("in figure"))
                .findFirst()
                .orElseThrow();

        Reduction reduction = runner.reduce(execution, seam).orElseThrow();

        assertThat(execution.origins()).containsKey(seam);
        assertThat(reduction.finding().rule()).isEqualTo(seam.rule());
        assertThat(lines(reduction))
                .filteredOn(line -> line.startsWith("glReadPixels"))
                .hasSize(1);
    }

    /** As when an earlier call spoils memory, and the process dies of it only now and then. */
    @Test
    void goesOnIfTheWholeScriptCrashesWhenItIsReplayed() {
        Backend faulty = AlteredReference.in("glClearStencil", Interception::nothing);
        CaseRunner steady = runner(faulty);
        Execution execution = Scripts.run(steady, gl -> {
            gl.glFinish();
            noise(gl);
        });
        CaseRunner crashing = new CaseRunner(new ForwardingHost(new LocalHost(faulty)) {
            @Override
            public Replay replay(Script script) {
                return script.calls().stream()
                                .anyMatch(call -> call.signature().name().equals("glFinish"))
                        ? new Replay(Replay.Ending.CRASHED, List.of(), true, "a crash", "")
                        : super.replay(script);
            }
        });

        assertThat(lines(reduce(crashing, execution))).hasSize(2).first().isEqualTo("glClearStencil(1)");
    }

    @Test
    void stopsWithinItsBudgetAndSaysSo() {
        int[] clears = {0};
        int[] contexts = {0};
        Backend counting = AlteredReference.in(
                "glClearStencil",
                call -> ++clears[0] < 2000 ? call.proceed() : List.of().get(0));
        CaseRunner runner = runner(surface -> {
            clears[0] = 0;
            contexts[0]++;
            return counting.open(surface);
        });
        Execution execution =
                Scripts.run(runner, gl -> IntStream.range(0, 2000).forEach(unused -> gl.glClearStencil(0)));

        Reduction reduction = reduce(runner, execution);

        assertThat(reduction.isMinimal()).isFalse();
        assertThat(reduction.script().calls()).hasSize(2000);
        assertThat(contexts[0]).isLessThan(100);
    }

    private static void noise(ScriptBuilder gl) {
        for (int i = 0; i < 20; i++) {
            gl.glPushMatrix();
            gl.glClearStencil(i);
            gl.getIntegers(GL_STENCIL_CLEAR_VALUE);
            gl.glPopMatrix();
        }
    }

    private static CaseRunner runner(Backend backend) {
        return new CaseRunner(new LocalHost(backend));
    }

    private static Reduction reduce(CaseRunner runner, Execution execution) {
        Finding failure = execution.judgement().findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .findFirst()
                .orElseThrow();
        return runner.reduce(execution, failure).orElseThrow();
    }

    private static List<String> lines(Reduction reduction) {
        return reduction.script().calls().stream().map(ScriptText::of).toList();
    }
}
