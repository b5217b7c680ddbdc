package glassay.judge;

import static glassay.api.Gles.*;
import static glassay.judge.ObservedScript.REFERENCE;
import static glassay.judge.ObservedScript.of;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.finding.Status;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.state.DeviceCapabilities;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What follows from each way in which a call can go wrong: who is blamed, in which words, and whether judging goes on. */
class WrongCallsTest {
    private static final String NULL_ROOM = "glGetIntegerv(GL_DEPTH_FUNC, (int[]) null, 0);";
    private static final String SHORT_ROOM = "glGetIntegerv(GL_VIEWPORT, new int[2], 0);";
    private static final String ASK = "glGetIntegerv(GL_DEPTH_FUNC, new int[1], 0);";
    private static final String HEAP_POINTER = "glPointSizePointerOES(GL_FLOAT, 0, heap(new float[1]));";
    private static final String TWO_CLAUSES =
            "glBindBuffer(GL_ARRAY_BUFFER, 1); glNormalPointer(GL_FLOAT, 0, (Buffer) null);";

    @Test
    void anExceptionComesWithoutAnErrorOrAWrite() {
        ObservedScript erring = of(NULL_ROOM + "glGetError()")
                .erring(0, GL_INVALID_VALUE)
                .throwing(0, IllegalArgumentException.class)
                .returning(1, GL_INVALID_VALUE);
        assertThat(erring.verdict()).isEqualTo("fail, 0 failure binding.exception-alone");
        assertThat(erring.words())
                .containsExactly("the exception and no GL error / IllegalArgumentException and GL_INVALID_VALUE");
        assertThat(of(SHORT_ROOM).leaving(0, 1, new int[] {0, 7}).words())
                .containsExactly("nothing written / params[1] became 7");
    }

    @Test
    void aCallThatThrewIsBlamedForALaterChange() {
        ObservedScript changed = of(ASK + SHORT_ROOM + ASK + ASK).leaving(2, 1, new int[] {GL_NEVER});
        assertThat(changed.verdict()).isEqualTo("fail, 1 failure binding.exception-alone, lost at 2");
        assertThat(changed.words())
                .containsExactly(
                        "glGetIntegerv(GL_DEPTH_FUNC, new int[1], 0) still gives {GL_LESS} / it gives {GL_NEVER}");
    }

    @Test
    void anUnexpectedExceptionEndsTheScriptUnlessAQueryThrewIt() {
        assertThat(of("glFlush(); glFlush()")
                        .throwing(0, UnsupportedOperationException.class)
                        .verdict())
                .isEqualTo("fail, 0 failure binding.no-exception, lost at 0");
        assertThat(of(ASK + ASK).throwing(0, IllegalStateException.class).verdict())
                .isEqualTo("fail, 0 failure binding.no-exception");
        assertThat(of("glBlendEquation(GL_FUNC_ADD)")
                        .throwing(0, UnsupportedOperationException.class)
                        .verdict())
                .isEqualTo("fail, 0 failure binding.extension, lost at 0");
        assertThat(of("glBlendEquation(GL_FUNC_ADD)")
                        .throwing(0, IllegalStateException.class)
                        .verdict())
                .isEqualTo("fail, 0 failure binding.no-exception, lost at 0");
    }

    @Test
    void aMissingExceptionEndsTheScriptUnlessTheEngineRefused() {
        String call = "glLoadMatrixf(new float[3], 0); glGetError()";
        ObservedScript accepted = of(call).erring(0);
        ObservedScript refused = of(call).erring(0, GL_INVALID_VALUE).returning(1, GL_INVALID_VALUE);
        assertThat(accepted.verdict()).isEqualTo("fail, 0 failure binding.too-short, lost at 0");
        assertThat(accepted.words()).containsExactly("IllegalArgumentException / no exception");
        assertThat(refused.verdict()).isEqualTo("fail, 0 failure binding.too-short");
        assertThat(refused.words()).containsExactly("IllegalArgumentException / no exception, and GL_INVALID_VALUE");
    }

    @Test
    void namesThatWereNotGeneratedEndTheScript() {
        assertThat(of("glGenTextures(1, new int[1], 0); glFlush()")
                        .erring(0, GL_INVALID_VALUE)
                        .verdict())
                .isEqualTo("fail, 0 failure texture.generate, lost at 0");
    }

    @Test
    void anOptionalExceptionIsAChoiceThatIsNotedOnceForEachWay() {
        ObservedScript both = of(HEAP_POINTER.repeat(4))
                .throwing(0, IllegalArgumentException.class)
                .throwing(1, IllegalArgumentException.class)
                .erring(2)
                .erring(3);
        assertThat(both.verdict()).isEqualTo("pass, 0 choice binding.heap-pointer, 2 choice binding.heap-pointer");
        assertThat(both.words())
                .containsExactly(
                        "an exception or none / java.lang.IllegalArgumentException",
                        "IllegalArgumentException / no exception");
        assertThat(of("glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, (Buffer) null)")
                        .erring(0)
                        .verdict())
                .isEqualTo("warn, 0 warning binding.null-pixels");
    }

    @Test
    void eitherOfTwoExceptionsPassesAndTestsNeitherClause() {
        ObservedScript state = of(TWO_CLAUSES).throwing(1, IllegalStateException.class);
        assertThat(state.verdict()).isEqualTo("pass, 1 choice binding.several-exceptions");
        assertThat(state.exercised())
                .contains("binding.several-exceptions", "binding.exception-alone")
                .doesNotContain("binding.null", "binding.pointer-form");
        assertThat(of(TWO_CLAUSES).throwing(1, NullPointerException.class).words())
                .containsExactly("IllegalStateException or IllegalArgumentException / NullPointerException");
    }

    @Test
    void aCallThatNoClauseCoversMayThrowAnythingButCannotBeFollowedIfItReturns() {
        String gap = "glVertexPointer(2, GL_FLOAT, 0, (Buffer) null); glFlush()";
        assertThat(of(gap).throwing(0, NullPointerException.class).verdict()).isEqualTo("pass");
        assertThat(of(gap).erring(0).verdict()).isEqualTo("inconclusive, lost at 0");
        assertThat(of(gap).erring(0).judgement().note()).isEqualTo("the model cannot follow call 1 (binding.gap)");
    }

    @Test
    void aCallTestsItsOwnRulesAndThoseOfEveryCall() {
        assertThat(of("glDepthFunc(GL_LESS)").exercised())
                .containsExactlyInAnyOrder(
                        "process.survives",
                        "declaration.methods",
                        "binding.no-exception",
                        "output.bounds",
                        "state.depth-func");
        assertThat(of(NULL_ROOM).exercised())
                .containsExactlyInAnyOrder(
                        "process.survives", "declaration.methods", "binding.null", "binding.exception-alone");
        assertThat(of(ASK).exercised()).contains("binding.buffer-position", "query.same-answer");
        assertThat(of("glDepthFunc(0)").exercised())
                .contains("error.ignored")
                .doesNotContain("error.several", "output.bounds");
        assertThat(of("glDrawArrays(0x7777, 0, -1)").exercised()).contains("error.several");
        assertThat(
                        of("glClear(GL_COLOR_BUFFER_BIT); glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))")
                                .exercised())
                .contains("picture.clear");
    }

    @Test
    void everyErrorThatACallGivesMustApply() {
        String twice = "glDrawArrays(0x7777, 0, -1)";
        assertThat(of(twice)
                        .erring(0, GL_INVALID_VALUE, GL_INVALID_ENUM)
                        .judgement()
                        .faults())
                .isEmpty();
        assertThat(of(twice).erring(0, GL_INVALID_VALUE, GL_STACK_OVERFLOW).words())
                .containsExactly("GL_INVALID_VALUE or GL_INVALID_ENUM / GL_INVALID_VALUE, then GL_STACK_OVERFLOW");
    }

    @Test
    void aFlagThatNeverClearsIsTheFaultOfGetErrorAlone() {
        ObservedScript stuck = of("glDepthFunc(0); glFlush()")
                .erring(
                        0,
                        Collections.nCopies(Replayer.MOST_ERRORS, GL_INVALID_ENUM)
                                .toArray(Integer[]::new));
        assertThat(stuck.verdict()).isEqualTo("fail, 0 failure error.flags, lost at 0");
        assertThat(stuck.judgement().findings().get(0).entryPoint()).isEqualTo("glGetError");
        assertThat(stuck.exercised()).contains("fragment.comparison");
    }

    /** ES 1.1 §2.5. */
    @Test
    void runningOutOfMemoryIsLegalAndLeavesNothingKnown() {
        String store =
                "glBindBuffer(GL_ARRAY_BUFFER, 1); glBufferData(GL_ARRAY_BUFFER, 4, (Buffer) null, GL_STATIC_DRAW); glFlush()";
        assertThat(of(store).erring(1, GL_OUT_OF_MEMORY).verdict())
                .isEqualTo("inconclusive, 1 choice error.out-of-memory, lost at 1");
        assertThat(of(store).erring(1, GL_INVALID_ENUM).words()).containsExactly("no error / GL_INVALID_ENUM");
        assertThat(of("holdErrors();" + store).verdict()).isEqualTo("pass");
    }

    @Test
    void withErrorsHeldACallThatMayBeRefusedCannotBeFollowed() {
        assertThat(of("holdErrors(); glFogf(GL_FOG_MODE, 9729.5f); glFlush()").verdict())
                .isEqualTo("inconclusive, lost at 0");
    }

    @Test
    void aQueryWritesItsResultsAndNothingElse() {
        String inside = "glGetIntegerv(GL_DEPTH_FUNC, new int[3], 1)";
        assertThat(of(inside).leaving(0, 1, new int[] {5, GL_LESS, 0}).words())
                .containsExactly("only the results written / params[0] became 5");
        assertThat(of(inside).leaving(0, 1, new int[] {0, GL_LESS, 5}).words())
                .containsExactly("only the results written / params[2] became 5");
        assertThat(of(inside).leaving(0, 1, new int[3]).words())
                .singleElement()
                .asString()
                .endsWith(", as before the call");
        assertThat(of(inside).leaving(0, 1, new int[] {0, GL_NEVER, 0}).words())
                .containsExactly("{GL_LESS} / {GL_NEVER}");
        assertThat(of("glGetIntegerv(0x7777, new int[1], 0)")
                        .leaving(0, 1, new int[] {5})
                        .verdict())
                .isEqualTo("fail, 0 failure error.ignored");
        assertThat(of("glDeleteTextures(1, new int[] {9}, 0)")
                        .leaving(0, 1, new int[1])
                        .verdict())
                .isEqualTo("fail, 0 failure output.bounds");
        assertThat(of("glGetIntegerv(GL_DEPTH_FUNC, heap(new int[2]))")
                        .leaving(0, 1, IntBuffer.wrap(new int[] {GL_LESS, 0}).limit(1))
                        .words())
                .containsExactly("the position and limit unchanged / position 0 and limit 2 became 0 and 1");
    }

    @Test
    void aReadFillsItsRoomFromThePositionOn() {
        String read =
                "glDisable(GL_DITHER); glClearColor(1, 1, 1, 1); glClear(GL_COLOR_BUFFER_BIT); glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new int[3]).position(1))";
        assertThat(of(read).verdict()).isEqualTo("pass");
        assertThat(of(read).leaving(3, 6, IntBuffer.wrap(new int[] {0, -1, -1}).position(1))
                        .verdict())
                .isEqualTo("fail, 3 failure output.bounds");
    }

    @Test
    void anAnswerIsHeldOnlyToThatOfTheSameQuestionOnTheSameState() {
        String ask = "glGetFloatv(GL_FOG_START, new float[1], 0);";
        String set = "glFogf(GL_FOG_START, 0.3f);";
        float[] next = {Math.nextUp(0.3f)};
        assertThat(of(set + ask + ask).leaving(2, 1, next).words())
                .singleElement()
                .asString()
                .contains(", as in call 2 / ");
        assertThat(of(set + ask + "glLineWidth(2);" + ask).leaving(3, 1, next).verdict())
                .isEqualTo("pass");
        assertThat(of(set + ask + "glFogf(GL_FOG_END, 2);" + set + ask)
                        .leaving(4, 1, next)
                        .verdict())
                .isEqualTo("pass");
        assertThat(of(set + "glLineWidth(-1);" + ask + ask).leaving(3, 1, next).verdict())
                .isEqualTo("fail, 3 failure query.same-answer");
    }

    @Test
    void anImplementationOfEs10IsJudgedPastAQueryThatItLacksButNotPastASetter() {
        DeviceCapabilities es10 = new DeviceCapabilities(
                "", "", "OpenGL ES-CM 1.0", Set.of(), REFERENCE.limits(), Map.of(), REFERENCE.surface());
        assertThat(new ObservedScript(es10, ASK + "glFlush()").verdict()).isEqualTo("unsupported");
        assertThat(new ObservedScript(es10, "holdErrors();" + ASK + "glFlush()").verdict())
                .isEqualTo("unsupported, lost at 0");
        assertThat(new ObservedScript(es10, "glFlush(); glBindBuffer(GL_ARRAY_BUFFER, 1); glFlush()").verdict())
                .isEqualTo("unsupported, lost at 1");
    }

    @Test
    void aMissingMethodFailsOnlyIfItWasPromisedInBothFlavours() {
        DeviceCapabilities plain = DeviceCapabilities.reference(Set.of(), REFERENCE.surface());
        assertThat(new ObservedScript(plain, "glBlendEquation(GL_FUNC_ADD)")
                        .throwing(0, NoSuchMethodException.class)
                        .verdict())
                .isEqualTo("unsupported, lost at 0");
        assertThat(of("glGetTexEnvfv(GL_TEXTURE_ENV, GL_RGB_SCALE, new float[1], 0)")
                        .throwing(0, NoSuchMethodException.class)
                        .verdict())
                .isEqualTo("unsupported, lost at 0");
        assertThat(of("eglWaitGL()").throwing(0, NoSuchMethodException.class).verdict())
                .isEqualTo("fail, 0 failure declaration.methods, lost at 0");
    }

    @Test
    void aWrongFlagWithoutRoomIsNotSaidToBeUnwritten() {
        assertThat(of("glIsEnabled(GL_FOG)").returning(0, 1).words()).containsExactly("false / true");
    }

    @Test
    void theSameAnswerTwicePassesAndAnotherLegalOneDoesNot() {
        String bound = "glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1); glIsRenderbufferOES(1);";
        assertThat(of(ASK + ASK + bound + "glIsRenderbufferOES(1); glIsRenderbufferOES(2)")
                        .verdict())
                .isEqualTo("pass");
        String plane =
                "glClipPlanef(GL_CLIP_PLANE0, new float[] {0.3f, 0, 0, 0}, 0); glGetClipPlanef(GL_CLIP_PLANE0, new float[4], 0);";
        assertThat(of(plane + plane)
                        .leaving(3, 1, new float[] {Math.nextUp(0.3f), 0, 0, 0})
                        .verdict())
                .isEqualTo("fail, 3 failure query.same-answer");
    }

    @Test
    void anUndefinedQueryMayGiveAnErrorWhichStaysRecorded() {
        String undefined =
                "glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1); glGetIntegerv(GL_IMPLEMENTATION_COLOR_READ_TYPE_OES, new int[1], 0); glGetError()";
        assertThat(of(undefined)
                        .erring(1, GL_INVALID_OPERATION)
                        .returning(2, GL_INVALID_OPERATION)
                        .verdict())
                .isEqualTo("pass");
    }

    @Test
    void aWrongErrorBreaksTheRuleOfTheRefusalThatWasLegal() {
        assertThat(of("glFogf(GL_FOG_MODE, 9729.5f)")
                        .erring(0, GL_STACK_OVERFLOW)
                        .judgement()
                        .findings())
                .map(each -> each.rule().id())
                .singleElement()
                .asString()
                .contains("fraction");
    }

    @Test
    void aPointerQueryGivesBackTheBufferThatWasSet() {
        String query =
                "glVertexPointer(2, GL_BYTE, 0, direct(new byte[2])); glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[1])";
        assertThat(of(query).verdict()).isEqualTo("pass");
        assertThat(IntStream.of(Observation.UNKNOWN_POINTER, Observation.NULL_POINTER, Observation.NO_POINTER_WRITTEN)
                        .mapToObj(value ->
                                of(query).returning(1, value).judgement().status()))
                .containsOnly(Status.FAIL);
        assertThat(of("glGetPointerv(GL_VERTEX_ARRAY_POINTER, new Buffer[1])")
                        .returning(0, Observation.NO_POINTER_WRITTEN)
                        .judgement()
                        .status())
                .isEqualTo(Status.FAIL);
    }

    @Test
    void aRenderbufferIsHeldToItsBitsOnceTheyAreReported() {
        String calls = """
        glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1); glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1)
        glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1); glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, 1)
        glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES); glGetIntegerv(%s, new int[1], 0)
        glDisable(GL_DITHER); glClearColor(0.4f, 0, 0, 0); glClear(GL_COLOR_BUFFER_BIT)
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))
        """;
        assertThat(Stream.of("GL_GREEN_BITS", "GL_RED_BITS")
                        .map(asked -> of(calls.formatted(asked))
                                .leaving(9, 6, ByteBuffer.wrap(new byte[] {110, 0, 0, 0}))
                                .judgement()
                                .status()))
                .containsExactly(Status.PASS, Status.FAIL);
    }
}
