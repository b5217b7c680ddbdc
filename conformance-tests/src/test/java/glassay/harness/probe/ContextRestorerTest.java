package glassay.harness.probe;

import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.catalogue.Catalogue;
import glassay.catalogue.OneContextHost;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Case;
import glassay.harness.FaultSkipping;
import glassay.harness.Procedure;
import glassay.harness.Scripts;
import glassay.harness.certify.CaseFilter;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.script.recording.Recorder;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL11;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A port that hands out one context again and again needs few workers, and its cases do what they would do alone. */
class ContextRestorerTest {
    private static Backend ignoring(String methods) {
        return new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().matches(methods), call -> null);
    }

    /** Gives how many workers the cases took. */
    private static int requireSameAsAlone(Supplier<Backend> port, List<Case> cases) {
        OneContextHost process = new OneContextHost(port);
        CaseRunner restoring = new CaseRunner(process);
        CaseRunner alone = new CaseRunner(new LocalHost(port.get()));
        restoring.capabilities().start();
        assertThat(restoring.capabilities().freshContexts().status()).isEqualTo(Status.FAIL);
        for (Case each : cases) {
            assertThat(outcome(restoring.run(each))).as(each.id()).isEqualTo(outcome(alone.run(each)));
        }
        return process.resets();
    }

    private static List<Object> outcome(Execution execution) {
        Judgement judgement = execution.judgement();
        return List.of(
                judgement.status(),
                judgement.faults().stream().map(Finding::cause).toList());
    }

    private static List<Case> everyNth(int step) {
        List<Case> all = Catalogue.all().stream()
                .filter(each -> !each.id().matches("(egl|dispute|declaration)\\..*"))
                .toList();
        return IntStream.range(0, all.size())
                .filter(index -> index % step == 0)
                .mapToObj(all::get)
                .toList();
    }

    @Test
    @Tag("slow")
    void mostCasesNeedNoWorker() {
        List<Case> cases = everyNth(Integer.getInteger("restorer.step", 40));

        assertThat(requireSameAsAlone(() -> ignoring("glFogx|glLightModelx"), cases))
                .isLessThan(cases.size() / 5);
    }

    /** The query of a pointer that is not set needs a new worker, but the failure does not need that query. */
    @Test
    void aReductionTakesNoWorkerForWhatTheFailureDoesNotNeed() {
        OneContextHost process = new OneContextHost(() -> ignoring("glFogx"));
        CaseRunner runner = new CaseRunner(process);
        runner.capabilities().start();
        Execution execution = Scripts.run(runner, gl -> {
            gl.glGetPointerv(GL11.GL_COLOR_ARRAY_POINTER, new Buffer[1]);
            gl.glClearStencil(1);
            gl.glFogx(GL11.GL_FOG_MODE, GL11.GL_LINEAR);
            gl.glGetIntegerv(GL11.GL_FOG_MODE, new int[1], 0);
        });
        int before = process.resets();

        Reduction reduction =
                runner.reduce(execution, execution.judgement().faults().get(0)).orElseThrow();

        assertThat(reduction.script().calls()).extracting(Call::name).containsExactly("glFogx", "glGetIntegerv");
        assertThat(process.resets() - before).as("one, to take the sample").isEqualTo(1);
    }

    private static CaseRunner settledOn(OneContextHost process) {
        CaseRunner runner = new CaseRunner(process);
        runner.capabilities().start();
        Scripts.run(runner, gl -> gl.glVertexPointer(2, GL11.GL_BYTE, 0, ByteBuffer.allocateDirect(2)));
        return runner;
    }

    @Test
    void aScriptThatNeedsANewWorkerLeavesTheUsualOneRunning() {
        OneContextHost process = new OneContextHost(ReferenceBackend::new);
        CaseRunner runner = settledOn(process);
        int own = process.ownResets();
        int all = process.resets();

        Execution asked = Scripts.run(runner, gl -> gl.glGetPointerv(GL11.GL_VERTEX_ARRAY_POINTER, new Buffer[1]));

        assertThat(asked.judgement().status()).isEqualTo(Status.PASS);
        assertThat(process.ownResets()).isEqualTo(own);
        assertThat(process.resets()).isEqualTo(all + 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "glVertexPointer(5, GL_BYTE, 0, direct(new byte[8]))",
                "glVertexPointer(2, GL_BYTE, -1, direct(new byte[8]))",
                "glVertexPointer(2, GL_BYTE, 0, 0)"
            })
    void aRefusedPointerIsNoneThatTheScriptHasSet(String refused) {
        CaseRunner runner = settledOn(new OneContextHost(ReferenceBackend::new));

        Execution asked =
                runner.run(script(refused + "; glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[1])"), List.of());

        assertThat(asked.judgement().status()).isEqualTo(Status.PASS);
    }

    @Test
    void onlyAnUpdateOfAnImageThatTheScriptHasNotGivenNeedsANewWorker() {
        List<Case> cases = new CaseFilter(List.of("image.sub"), List.of()).of(Catalogue.all());

        assertThat(requireSameAsAlone(ReferenceBackend::new, cases)).isBetween(2, cases.size() / 3);
    }

    @Test
    void experimentsWithTheSameCallsAreCheckedOnce() {
        OneContextHost process = new OneContextHost(() -> ignoring("glFogx"));
        CaseRunner runner = settledOn(process);
        Script script = Scripts.run(runner, gl -> gl.glClearStencil(1)).script().orElseThrow();
        int before = process.scripts();

        IntStream.range(0, 10).forEach(unused -> runner.run(Procedure.of(script, Procedure.Mode.EXPERIMENT)));
        int roughly = process.scripts() - before;
        IntStream.range(0, 10).forEach(unused -> runner.run(script, List.of()));

        assertThat(roughly).as("each with its undoing, and one sample").isEqualTo(21);
        assertThat(process.scripts() - before - roughly)
                .as("each with a sample too")
                .isEqualTo(30);
    }

    /** Blame tries the forms of a command in turn. The one that works leaves a value that the undoing does not take back. */
    @Test
    void anExperimentDoesNotMeetWhatAnotherFormHasLeft() {
        CaseRunner runner = settledOn(new OneContextHost(() -> ignoring("glFogf")));

        assertThat(Stream.of("glFogf", "glFogx", "glFogf")
                        .map(form ->
                                script(form + "(GL_FOG_MODE, GL_LINEAR); glGetIntegerv(GL_FOG_MODE, new int[1], 0)"))
                        .map(script -> runner.run(Procedure.of(script, Procedure.Mode.EXPERIMENT)))
                        .map(execution -> execution.judgement().status()))
                .containsExactly(Status.FAIL, Status.PASS, Status.FAIL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glLightx(GL_LIGHT5, GL_SPOT_CUTOFF, 0) | glGetLightfv(GL_LIGHT5, GL_SPOT_CUTOFF, new float[1], 0)
            glEnable(GL_LIGHT5) | glIsEnabled(GL_LIGHT5)
            glClipPlanex(GL_CLIP_PLANE1, new int[] {65536, 0, 0, 0}, 0) | glGetClipPlanef(GL_CLIP_PLANE1, new float[4], 0)
            glActiveTexture(GL_TEXTURE1); glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_ADD) | glActiveTexture(GL_TEXTURE1); glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, new int[1], 0)
            glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, GL_NEAREST) | glGetTexParameteriv(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, new int[1], 0)
            """)
    void anIgnoredUndoingIsNoticedInAnyLightPlaneUnitOrTarget(String setting, String asking) {
        CaseRunner runner = settledOn(new OneContextHost(() -> new AlteredReference(
                Extension.IMPLEMENTED,
                method -> method.getName().matches("gl(Lightf|ClipPlanef|TexEnvf|TexParameterf|Disable)"),
                call -> Set.of(GL11.GL_LIGHT5, GL11.GL_CLIP_PLANE1, GL11.GL_TEXTURE_ENV, GL_TEXTURE_CUBE_MAP)
                                .contains(call.arguments()[0])
                        ? null
                        : call.proceed())));
        runner.run(script(setting), List.of());

        assertThat(runner.run(script(asking), List.of()).judgement().status()).isEqualTo(Status.PASS);
    }

    private static Script script(String text) {
        return ScriptParser.parse("a.gls", text).script();
    }

    /** What a probe finds is kept for all later cases. */
    @Test
    void aProbeInTheMidstOfAReductionGetsAllThatItNeeds() {
        CaseRunner runner = settledOn(new OneContextHost(() -> ignoring("glFogx")));
        Execution failed = Scripts.run(runner, gl -> {
            gl.glFogx(GL11.GL_FOG_MODE, GL11.GL_LINEAR);
            gl.glGetIntegerv(GL11.GL_FOG_MODE, new int[1], 0);
        });
        Script probe = Recorder.record(
                runner.capabilities().gl(),
                ScriptBuilder.class,
                gl -> gl.glGetPointerv(GL11.GL_VERTEX_ARRAY_POINTER, new Buffer[1]));
        List<Observation> answers = new ArrayList<>();

        runner.rewriting(script -> {
                    answers.addAll(runner.capabilities().observe(probe.surface(), probe));
                    return script;
                })
                .reduce(failed, failed.judgement().faults().get(0));

        assertThat(answers).extracting(Observation::value).containsOnly(Observation.NULL_POINTER);
    }

    @Test
    void theSampleIsTakenWithTheDeclaredConstants() {
        List<Call> sent = new ArrayList<>();
        class Renumbered extends ForwardingHost {
            Renumbered() {
                super(new OneContextHost(ReferenceBackend::new));
            }

            @Override
            public Replay replay(Script script) {
                sent.addAll(script.calls());
                return super.replay(script);
            }

            @Override
            public Map<String, Integer> constants() {
                Map<String, Integer> declared = new HashMap<>(super.constants());
                declared.replaceAll((name, value) -> name.endsWith("GL_FOG") ? 0x7777 : value);
                return declared;
            }

            @Override
            public Optional<Host> another() {
                return Optional.of(new Renumbered());
            }
        }
        CaseRunner runner = new CaseRunner(new Renumbered());
        runner.capabilities().start();
        Scripts.run(runner, GL11::glFlush);
        Scripts.run(runner, GL11::glFlush);

        assertThat(sent)
                .filteredOn(call -> call.is(Command.ENABLE))
                .extracting(Call::firstWord)
                .contains(0x7777)
                .doesNotContain(GL11.GL_FOG);
    }

    @Test
    void aLongScriptTakesNewWorkersForItsFirstAndLastRoundsAlone() {
        OneContextHost process = new OneContextHost(() -> ignoring("glHint|glCullFace|glFrontFace|glDepthFunc"));
        CaseRunner runner = settledOn(process);
        Script script = Recorder.record(runner.capabilities().gl(), ScriptBuilder.class, gl -> {
            gl.glGetPointerv(GL11.GL_VERTEX_ARRAY_POINTER, new Buffer[1]);
            gl.glHint(0, 0);
            gl.glCullFace(0);
            gl.glFrontFace(0);
            gl.glDepthFunc(0);
        });
        int before = process.resets();

        Execution execution = runner.run(FaultSkipping.of(runner.capabilities(), script));

        assertThat(execution.judgement().faults())
                .extracting(finding -> finding.step() + " " + finding.entryPoint())
                .containsExactly("1 glHint", "2 glCullFace", "3 glFrontFace", "4 glDepthFunc");
        assertThat(process.resets() - before).isEqualTo(2);
    }

    /** Each of these is what would undo a script. */
    @ParameterizedTest
    @ValueSource(strings = {"glFogf|glFogfv", "glDisable", "glDeleteTextures", "glLoadIdentity"})
    void aContextThatCannotBeRestoredIsReplaced(String ignored) {
        requireSameAsAlone(
                () -> ignoring(ignored),
                new CaseFilter(List.of("fog.fog-*", "enable.blend", "matrix.modelview", "basics.texture"), List.of())
                        .of(Catalogue.all()));
    }
}
