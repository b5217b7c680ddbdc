package glassay.harness.certify;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_EXP2;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Degradation;
import glassay.assurance.DegradedBackend;
import glassay.assurance.Interception;
import glassay.backend.Backend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.Catalogue;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.harness.Case;
import glassay.harness.Scripts;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Status;
import glassay.model.transform.TransformPictureRules;
import glassay.report.bug.Bug;
import glassay.report.bug.Bugs;
import glassay.report.result.CaseIds;
import glassay.report.result.CaseResult;
import glassay.script.Call;
import glassay.state.StateTable;
import glassay.state.token.FogMode;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Runs of a reference with one fault report one bug, and blame the call that is at fault. */
class BlameTest {
    private static final List<Case> CATALOGUE = Catalogue.all();

    @Test
    void aSetterIsBlamedAndNotTheGetterThatShowedIt() {
        Backend port = AlteredReference.in("glMultMatrixx", call -> {
            if (call.arguments()[0] instanceof int[] && (int) call.arguments()[1] == CallForm.LEAD) {
                call.arguments()[1] = 0;
            }
            return call.proceed();
        });

        Bug bug = onlyBug(run(port, "matrix\\.(multiply|modelview)\\..*"));

        assertThat(bug.methods()).containsExactly("glMultMatrixx");
        assertThat(bug.title()).isEqualTo("Wrong state after glMultMatrixx with an array offset");
        assertThat(bug.example().finding().entryPoint()).startsWith("glGet");
    }

    @Test
    void aQueryFindsTheCallThatSpoiledAPicture() {
        Backend port = AlteredReference.in("glCullFace", call -> {
            call.gl().glColorMask(true, false, true, true);
            return call.proceed();
        });

        Bug bug = onlyBug(run(port, "picture\\.triangles\\.cull.*"));

        assertThat(bug.methods()).containsExactly("glCullFace");
        assertThat(bug.evidence()).isEqualTo(Evidence.STATE);
    }

    @Test
    void aSceneDoesNotBlameItsOwnTheme() {
        Backend port = new AlteredReference(
                Extension.IMPLEMENTED, method -> method.getName().startsWith("glDraw"), call -> {
                    FogMode mode = call.state().get(StateTable.FOG_MODE);
                    call.state().set(StateTable.FOG_MODE, mode == FogMode.EXP2 ? FogMode.EXP : mode);
                    try {
                        return call.proceed();
                    } finally {
                        call.state().set(StateTable.FOG_MODE, mode);
                    }
                });
        Cases cases = new Cases().under("test").showing(TransformPictureRules.VIEWPORT);
        cases.add("scene", gl -> {
            gl.clear(Colors.BLUE);
            gl.glViewport(4, 4, 8, 8);
            gl.glFogx(GL_FOG_MODE, GL_EXP2);
            gl.glFogf(GL_FOG_DENSITY, 0.2f);
            gl.resetMatrix(GL_PROJECTION);
            gl.glOrthof(-1, 1, -1, 1, 1, 20);
            gl.with(GL_FOG, () -> gl.slope(-10, -10));
            gl.readPixels(0, 0, 64, 64);
        });

        Bug bug = onlyBug(InProcessRun.of(port, cases.toList()));

        assertThat(bug.rules()).containsExactly("picture.fog");
        assertThat(bug.title()).isEqualTo("No effect of glFogx(GL_FOG_MODE, GL_EXP2) on the picture");
    }

    @Test
    void aFaultThatSpoilsThePicturesOfManyRulesIsOneBugOfNoneOfThem() {
        Backend port = AlteredReference.in(
                "glDrawArrays",
                call -> call.state().get(StateTable.VIEWPORT).x() == 16 ? call.nothing() : call.proceed());

        Bug bug = onlyBug(run(port, "picture\\.(blend|fog|tests|triangles)\\..*"));

        assertThat(bug.causes()).hasSizeGreaterThan(5);
        assertThat(bug.rules()).startsWith("picture.drawing");
    }

    @Test
    void aReducedPictureKeepsItsClear() {
        CaseRunner runner = new CaseRunner(new LocalHost(AlteredReference.in("glColor4f", Interception::nothing)));
        Execution execution = Scripts.run(runner, gl -> {
            gl.clear(Colors.BLUE);
            gl.color(Colors.RED);
            gl.rectangle(0, 0, 0.5f, 0.5f);
            gl.readPixels(0, 0, 64, 64);
        });

        Reduction reduction =
                runner.reduce(execution, execution.judgement().faults().get(0)).orElseThrow();

        assertThat(reduction.script().calls())
                .extracting(Call::name)
                .contains("glClear")
                .doesNotContain("glClearColor");
    }

    @Test
    void aCaseAboutAnExtensionGoesRoundAGettersBug() {
        Backend port = AlteredReference.in(
                "glGetFixedv", call -> call.arguments()[0].equals(GL_DITHER) ? call.proceed() : call.nothing());

        List<CaseResult> results = run(port, "blend-subtract\\..*");

        Bug bug = onlyBug(results);
        assertThat(bug.subjects()).doesNotContain("GL_OES_blend_subtract");
        assertThat(bug.holdsBack()).isEmpty();
        assertThat(bug.avoidedBy()).isNotEmpty();
        assertThat(results)
                .filteredOn(result -> bug.avoidedBy().contains(result.id()))
                .allMatch(result ->
                        result.status() == Status.PASS && result.note().contains("went round the bug in glGetFixedv"));
    }

    @Test
    void picturesAreBlockedByADrawThatDoesNothing() {
        List<CaseResult> results = run(
                AlteredReference.in("glDrawArrays", Interception::nothing),
                "picture\\.fog\\.modes|stencil-wrap\\.picture");

        Bug bug = onlyBug(results);
        assertThat(bug.methods()).containsExactly("glDrawArrays");
        assertThat(bug.blocks()).contains("picture.fog.modes", "stencil-wrap.picture");
        assertThat(bug.holdsBack()).containsExactly("GL_OES_stencil_wrap");
    }

    @Test
    void slightNoiseBlocksNothing() {
        assertThat(run(new DegradedBackend(Set.of(Degradation.MORE_NOISE)), "picture\\.fog\\.modes"))
                .filteredOn(result -> !result.id().startsWith(CaseIds.BASICS))
                .extracting(CaseResult::status)
                .containsExactly(Status.FAIL);
    }

    @Test
    void twoBugsWithOneCauseAreToldApart() {
        Backend port = new AlteredReference(
                Extension.IMPLEMENTED,
                method -> Set.of("glScalef", "glRotatef").contains(method.getName()),
                Interception::nothing);
        Cases cases = new Cases().under("test").after(gl -> gl.glGetFloatv(GL_MODELVIEW_MATRIX, new float[16], 0));
        cases.add("scale", gl -> gl.glScalef(2, 3, 4));
        cases.add("rotate", gl -> gl.glRotatef(90, 0, 0, 1));

        assertThat(Bugs.of(InProcessRun.of(port, cases.toList())))
                .map(Bug::methods)
                .containsExactlyInAnyOrder(List.of("glScalef"), List.of("glRotatef"));
    }

    private static List<CaseResult> run(Backend port, String ids) {
        return InProcessRun.of(
                port,
                CATALOGUE.stream()
                        .filter(each -> each.isBasic() || each.id().matches(ids))
                        .toList());
    }

    private static Bug onlyBug(List<CaseResult> results) {
        List<Bug> bugs = Bugs.of(results);
        assertThat(bugs)
                .map(Bug::title)
                .as(() -> results.stream()
                        .map(CaseResult::headline)
                        .distinct()
                        .toList()
                        .toString())
                .hasSize(1);
        return bugs.get(0);
    }
}
