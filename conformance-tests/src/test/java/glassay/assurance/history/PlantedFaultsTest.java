package glassay.assurance.history;

import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.generated.GeneratedCases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each planted fault is a fault, and programs blame one on the feature that it needs. */
@Tag("slow")
class PlantedFaultsTest {
    private static final CaseRunner SOUND = new CaseRunner(new LocalHost(new ReferenceBackend()));

    static Stream<Named<PortFault>> faults() {
        return PortFault.all().stream().map(fault -> Named.of(fault.id(), fault));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void itsWitnessPassesOnTheReferenceAndFailsWithIt(PortFault fault) {
        Script witness = Recorder.record(SOUND.capabilities().gl(), ScriptBuilder.class, gl -> {
            gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            fault.witness().accept(gl);
            gl.readPixels(0, 0, SurfaceFormat.DEFAULT.width(), SurfaceFormat.DEFAULT.height());
        });

        assertThat(SOUND.run(witness, List.of()).judgement())
                .returns("", Judgement::note)
                .returns(Status.PASS, Judgement::status);
        assertThat(new CaseRunner(new LocalHost(fault.backend()))
                        .run(witness, List.of())
                        .judgement()
                        .status())
                .isEqualTo(Status.FAIL);
    }

    @Test
    void aFaultOfAPairIsBlamedOnTheStage() {
        assertThat(brokenRules(
                        WeakSpotSet.pointsAndLinesHaveNoFog().backend(),
                        "generated.program.(pairs.00[0-5]|primitives.*)"))
                .containsOnly("picture.fog");
    }

    @Test
    void anUpdateThatOvertakesADrawIsBlamedOnTheOrder() {
        assertThat(brokenRules(WeakSpotSet.subImageOvertakesDraw().backend(), "generated.program.changes.01[01]"))
                .containsOnly("picture.same-without-finish");
    }

    private static List<String> brokenRules(Backend backend, String ids) {
        CaseRunner runner = new CaseRunner(new LocalHost(backend));
        return GeneratedCases.of(GeneratedCases.DEFAULT_SEED).stream()
                .filter(each -> each.id().matches(ids))
                .flatMap(each -> runner.run(each).judgement().faults().stream())
                .map(finding -> finding.rule().id())
                .toList();
    }
}
