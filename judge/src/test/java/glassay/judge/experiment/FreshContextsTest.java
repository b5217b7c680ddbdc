package glassay.judge.experiment;

import static glassay.api.Gles.*;
import static glassay.judge.ObservedScript.REFERENCE;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.judge.ObservedScript;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.model.ReferenceEngine;
import glassay.model.pixel.Reads;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Implementations whose later contexts start with something left over. */
class FreshContextsTest {

    /** The calls are made, with their errors held, before the script's own. */
    private static List<Observation> after(List<Call> leftOver, Script script) {
        Gles gl = Binding.over(new ReferenceEngine(REFERENCE));
        leftOver.forEach(new Replayer(gl, Script.Errors.HELD)::next);
        return script.calls().stream()
                .map(new Replayer(gl, script.errors())::next)
                .toList();
    }

    private static Judgement judge(String inFirst, String inLater) {
        Iterator<String> contexts = List.of(inFirst, inLater, inLater).iterator();
        return FreshContexts.judge(
                REFERENCE, script -> after(ObservedScript.parse(contexts.next()).calls(), script));
    }

    /** The commands of ES 1.1 and the Pack that set state, each in one of its forms. */
    @Test
    void whatAnyOneSetterLeavesBehindShows() {
        String setters = """
        glActiveTexture glAlphaFunc glBindBuffer glBindFramebufferOES glBindRenderbufferOES glBindTexture glBlendEquation
        glBlendFunc glClearColor glClearDepthf glClearStencil glClientActiveTexture glClipPlanef glColor4f glColorMask
        glColorPointer glCullFace glCurrentPaletteMatrixOES glDepthFunc glDepthMask glDepthRangef glDisable glEnable
        glEnableClientState glFogf glFrontFace glHint glLightModelf glLightf glLineWidth glLogicOp glMaterialf
        glMatrixMode glMultiTexCoord4f glNormal3f glNormalPointer glPixelStorei glPointParameterf glPointSize
        glPolygonOffset glPushMatrix glSampleCoverage glScissor glShadeModel glStencilFunc glStencilMask glStencilOp
        glTexCoordPointer glTexEnvf glTexGeni glTexImage2D glTexParameterf glTranslatef glVertexPointer glViewport""";
        Script look = Recorder.record(REFERENCE, Recording.class, StateScripts::look);
        Script change = Recorder.record(REFERENCE, Recording.class, StateScripts::change);
        List<Observation> fresh = after(List.of(), look);
        assertThat(setters.split("\\s+", -1))
                .allSatisfy(setter -> assertThat(after(
                                        change.calls().stream()
                                                .filter(call -> call.name().equals(setter))
                                                .toList(),
                                        look)
                                .equals(fresh))
                        .as(setter)
                        .isFalse());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glLineWidth(-1) | glGetError",
                "glBindTexture(GL_TEXTURE_2D, 1); glBindTexture(GL_TEXTURE_2D, 0) | glIsTexture",
                "glBindBuffer(GL_ARRAY_BUFFER, 1); glBindBuffer(GL_ARRAY_BUFFER, 0) | glIsBuffer",
                "glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1); glBindRenderbufferOES(GL_RENDERBUFFER_OES, 0) | glIsRenderbufferOES",
                "glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1); glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0) | glIsFramebufferOES",
                "glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE) | glGetTexEnviv",
                "glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[4])) | glReadPixels"
            })
    void theFirstCallThatShowsALeftOverIsNamed(String leftOver, String shownBy) {
        Judgement judgement = judge("glFlush()", leftOver);
        assertThat(judgement.status()).isEqualTo(Status.FAIL);
        assertThat(judgement.findings())
                .singleElement()
                .extracting(Finding::expected)
                .asString()
                .startsWith(shownBy);
    }

    @Test
    void whatIsWrongInTheFirstContextTooIsNoLeftOver() {
        String wrong = "glHint(GL_FOG_HINT, GL_NICEST);";
        assertThat(judge(wrong, wrong).status()).isEqualTo(Status.PASS);
        assertThat(judge(wrong, wrong + "glDepthMask(false)").status()).isEqualTo(Status.FAIL);
    }

    @ParameterizedTest
    @CsvSource({"8, PASS", "9, INCONCLUSIVE"})
    void upToEightMethodsThatEndTheWorkerAreLeftOut(int count, Status status) {
        List<String> deadly = List.of(
                        "glHint",
                        "glScissor",
                        "glLogicOp",
                        "glIsTexture",
                        "glIsBuffer",
                        "glCullFace",
                        "glFrontFace",
                        "glFogf",
                        "glNormal3f")
                .subList(0, count);
        assertThat(FreshContexts.judge(
                                REFERENCE,
                                script -> after(
                                        List.of(),
                                        script.with(script.calls().stream()
                                                .takeWhile(call -> !deadly.contains(call.name()))
                                                .toList())))
                        .status())
                .isEqualTo(status);
    }

    @Test
    void onlyTheLastChangeIsRefusedWhateverTheVersionAndExtensions() {
        DeviceCapabilities es10 = new DeviceCapabilities(
                "", "", "OpenGL ES-CM 1.0", Set.of(), REFERENCE.limits(), Map.of(), REFERENCE.surface());
        for (DeviceCapabilities capabilities : List.of(REFERENCE, es10)) {
            Script both = Recorder.record(capabilities, Recording.class, gl -> {
                StateScripts.look(gl);
                StateScripts.change(gl);
            });
            List<Observation> seen =
                    ObservedScript.replay(capabilities, new Script(both.surface(), Script.Errors.POLLED, both.calls()));
            assertThat(IntStream.range(0, seen.size())
                            .filter(step -> !seen.get(step).succeeded()))
                    .containsExactly(seen.size() - 1);
        }
    }

    @Test
    void aFailureThatNeedsOtherCasesIsACarryOver() {
        Finding failure = new Finding(Finding.Kind.FAILURE, Reads.PIXELS, 0, 0, "glFlush", "glFlush()", "", "red");
        assertThat(FreshContexts.warnOf(failure, Judgement.of(Status.PASS, "")).findings())
                .map(each -> each.kind() + ": " + each.observed())
                .containsExactly("CARRY_OVER: only after other cases, glFlush() breaks read.pixels: red");
    }

    /** A port may have only one of the two general getters, and is caught through either. */
    @ParameterizedTest
    @ValueSource(strings = {"glGetFloatv", "glGetIntegerv"})
    void eachGeneralGetterAsksForTheStateOfTheContext(String getter) {
        assertThat(Recorder.record(REFERENCE, Recording.class, StateScripts::look)
                        .calls())
                .filteredOn(call -> call.name().equals(getter))
                .map(call -> call.word(0))
                .contains(GL_VIEWPORT, GL_TEXTURE_BINDING_2D, GL_TEXTURE_COORD_ARRAY_SIZE);
    }
}
