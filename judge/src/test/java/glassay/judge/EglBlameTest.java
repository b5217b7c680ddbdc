package glassay.judge;

import static glassay.api.Gles.*;
import static glassay.judge.ObservedScript.of;
import static javax.microedition.khronos.egl.EGL10.EGL_BAD_ACCESS;
import static javax.microedition.khronos.egl.EGL10.EGL_BAD_CONFIG;
import static javax.microedition.khronos.egl.EGL10.EGL_BAD_MATCH;
import static javax.microedition.khronos.egl.EGL10.EGL_BAD_PARAMETER;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.engine.EglRequest;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.ImageComparison;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What follows from each way in which a call can go wrong in a script about EGL. */
class EglBlameTest {
    private static final String START = "eglGetDisplay(EGL_DEFAULT_DISPLAY) -> d; eglInitialize(d, null);";

    private static final String EGL = """
        eglGetDisplay(EGL_DEFAULT_DISPLAY) -> display
        eglInitialize(display, null)
        eglChooseConfig(display, new int[] {EGL_CONFIG_ID, 10, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {config}
        """;

    /** Calls 0 to 6. */
    private static final String CURRENT = EGL + """
        eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, 4, EGL_HEIGHT, 4, EGL_NONE}) -> surface
        eglCreateContext(display, config, EGL_NO_CONTEXT, null) -> context
        eglMakeCurrent(display, surface, surface, context)
        getGL(context)
        """;

    private static Judgement judge(EglCapabilities egl, ObservedScript observed) {
        return new Judge(ObservedScript.REFERENCE, () -> egl, ImageComparison.ENVELOPE)
                .judge(observed.script, observed.seen, List.of());
    }

    /** 0x3093 is EGL_SWAP_BEHAVIOR. */
    @Test
    void judgingGoesOnAfterALaterTokenOnlyInAQueryWhoseErrorIsPolled() {
        EglCapabilities later = new EglCapabilities(5, Set.of(), EglCapabilities.REFERENCE.configs(), Set.of());
        String surface = START
                + "eglChooseConfig(d, new int[] {EGL_CONFIG_ID, 10, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {config}; eglCreatePbufferSurface(d, config, null) -> s;";
        String query = surface + "eglQuerySurface(d, s, 0x3093, new int[1])";
        Function<String, OptionalInt> lostAt = calls ->
                judge(later, ObservedScript.of(calls).erring(4).returning(4, 1)).lostAt();
        assertThat(lostAt.apply(query)).isEmpty();
        assertThat(lostAt.apply("holdErrors();" + query)).hasValue(4);
        assertThat(lostAt.apply(surface + "eglSurfaceAttrib(d, s, 0x3093, 0x3094)"))
                .hasValue(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "eglGetConfigs(d, new EGLConfig[1], 1, new int[1]) | eglGetConfigAttrib",
                "eglGetConfigs(EGL_NO_DISPLAY, new EGLConfig[1], 1, new int[1]) | eglGetConfigs",
                "eglTerminate(d) | eglTerminate"
            })
    void aWrongListOfConfigsThatHaveNoIdIsTheFaultOfTheQueryForIt(String call, String blamed) {
        Map<ConfigAttribute, Integer> values =
                new EnumMap<>(EglCapabilities.REFERENCE.config(10).orElseThrow().attributes());
        values.remove(ConfigAttribute.CONFIG_ID);
        EglCapabilities nameless = new EglCapabilities(1, Set.of(), List.of(new Config(values)), Set.of());
        assertThat(judge(
                                nameless,
                                ObservedScript.of(START + call)
                                        .erring(2, EGL_BAD_MATCH)
                                        .returning(2, 0))
                        .findings())
                .map(Finding::entryPoint)
                .containsExactly(blamed);
    }

    @Test
    void anEglExceptionComesWithoutAnErrorOrAWrite() {
        String call = EGL + "eglInitialize(display, new int[1])";
        assertThat(of(call).verdict()).isEqualTo("pass");
        assertThat(of(call).leaving(3, 1, new int[] {1}).words())
                .containsExactly("the exception alone / element 0 of argument 2 changed");
        assertThat(of(call).erring(3, EGL_BAD_PARAMETER)
                        .throwing(3, IllegalArgumentException.class)
                        .words())
                .containsExactly("the exception alone / IllegalArgumentException with EGL_BAD_PARAMETER");
        assertThat(of(call).erring(3, 0)
                        .throwing(3, IllegalArgumentException.class)
                        .verdict())
                .isEqualTo("fail, 3 failure egl.error.last-call");
        assertThat(of(call).throwing(3, NullPointerException.class).verdict())
                .isEqualTo("fail, 3 failure egl.exception.short-array, lost at 3");
        assertThat(of(EGL + "eglGetDisplay(new Object())")
                        .throwing(3, IllegalArgumentException.class)
                        .verdict())
                .isEqualTo("pass, 3 choice egl.exception.native-type");
    }

    @Test
    void aWrongCodeAfterASuccessIsBlamedOnGetErrorOnce() {
        ObservedScript stub = of(EGL).erring(1, 0).erring(2, 0);
        assertThat(stub.verdict()).isEqualTo("fail, 1 failure egl.error.last-call");
        assertThat(stub.judgement().findings().get(0).entryPoint()).isEqualTo("eglGetError");
    }

    @Test
    void aWrongEglCallEndsTheScriptUnlessItIsAQueryOrWasRightlyRefused() {
        String bad = EGL + "eglDestroySurface(display, EGL_NO_SURFACE)";
        String query = EGL + "eglGetConfigAttrib(display, config, EGL_RED_SIZE, new int[2])";
        assertThat(of(bad).erring(3, EGL_BAD_MATCH).verdict()).isEqualTo("fail, 3 failure egl.handle.valid");
        assertThat(of(bad).erring(3, EGL_BAD_MATCH).words())
                .containsExactly("failure with EGL_BAD_SURFACE / false with EGL_BAD_MATCH");
        assertThat(of(bad).erring(3).returning(3, 1).verdict())
                .isEqualTo("fail, 3 failure egl.handle.valid, lost at 3");
        assertThat(of(query).leaving(3, 3, new int[] {7, 0}).judgement().lostAt())
                .isEmpty();
        assertThat(of(query).leaving(3, 3, new int[] {7, 0}).words())
                .singleElement()
                .asString()
                .endsWith(" / true and {7}");
        assertThat(of(query).leaving(3, 3, new int[] {8, 1}).words())
                .containsExactly("only the results written / element 1 of argument 4 changed");
        assertThat(of("holdErrors();" + query)
                        .leaving(3, 3, new int[] {7, 0})
                        .judgement()
                        .lostAt())
                .hasValue(3);
        assertThat(of(CURRENT).erring(5, EGL_BAD_ACCESS).returning(5, 0).verdict())
                .isEqualTo("fail, 5 failure egl.current.make, lost at 5");
    }

    @Test
    void aHandleIsShownByItsName() {
        String current = CURRENT + "eglGetCurrentContext()";
        String released = CURRENT + "eglReleaseThread(); eglGetCurrentContext()";
        assertThat(of(current).returning(7, EglRequest.NONE).words())
                .singleElement()
                .asString()
                .endsWith(" / EGL_NO_CONTEXT");
        assertThat(of(current).returning(7, EglRequest.NULL).words())
                .singleElement()
                .asString()
                .endsWith(" / null");
        assertThat(of(current).returning(7, 99).words())
                .singleElement()
                .asString()
                .endsWith(" / a context");
        assertThat(of(released).returning(8, of(released).seen.get(4).value()).words())
                .singleElement()
                .asString()
                .endsWith(" / context");
    }

    @Test
    void aDisplayIsUnknownUntilTheScriptInitialisesOrTerminatesIt() {
        String display = "eglGetDisplay(EGL_DEFAULT_DISPLAY) -> d;";
        String query = "eglQueryString(d, EGL_VENDOR)";
        assertThat(of(display + query).verdict()).isEqualTo("inconclusive, lost at 1");
        assertThat(of(display + "eglTerminate(d);" + query).verdict()).isEqualTo("pass");
        assertThat(of(display + "eglQueryString(EGL_NO_DISPLAY, EGL_VENDOR)").verdict())
                .isEqualTo("pass");
        assertThat(of(display + "eglGetConfigs(d, null, 0, new int[0])").verdict())
                .isEqualTo("pass");
    }

    @Test
    void aContextHasAGlThatWorksOnlyWhileItIsCurrent() {
        assertThat(of(CURRENT).returning(6, 0).verdict()).isEqualTo("fail, 6 failure egl.context.gl, lost at 6");
        assertThat(of(CURRENT).throwing(6, IllegalStateException.class).words())
                .containsExactly("a GL10 / IllegalStateException");
        assertThat(of(CURRENT + "eglSwapBuffers(display, surface)").exercised())
                .contains("egl.context.gl", "egl.swap.contents");
        ObservedScript elsewhere = of(CURRENT + "onThread(1); glFlush(); glFlush()");
        assertThat(elsewhere.verdict()).isEqualTo("inconclusive, lost at 8");
        assertThat(elsewhere.exercised()).contains("egl.gl.not-current");
        assertThat(elsewhere.reports().get(8).options()).singleElement().matches(CallReport.Option::isAnything);
        assertThat(of(CURRENT
                                + "eglCreateContext(display, config, EGL_NO_CONTEXT, null) -> other; getGL(other); glFlush(); glFlush()")
                        .verdict())
                .isEqualTo("inconclusive, lost at 9");
    }

    @Test
    void aWrongAnswerOfTheGlIsPutDownToEglButAnErrorIsNot() {
        String viewport = CURRENT + "glGetIntegerv(GL_VIEWPORT, new int[4], 0); glFlush()";
        assertThat(of(viewport).exercised()).contains("egl.current.first-viewport", "state.viewport");
        assertThat(of(viewport).leaving(7, 1, new int[] {0, 0, 4, 5}).verdict())
                .isEqualTo("fail, 7 failure egl.current.first-viewport, lost at 7");
        assertThat(of(viewport).erring(7, GL_INVALID_ENUM).verdict())
                .isEqualTo("fail, 7 failure state.viewport, lost at 7");
        assertThat(of(viewport).throwing(7, IllegalStateException.class).verdict())
                .isEqualTo("fail, 7 failure binding.no-exception, lost at 7");
        assertThat(of(CURRENT + "glLineWidth(Float.NaN); glFlush()").verdict()).isEqualTo("inconclusive, lost at 7");
    }

    @Test
    void framebuffersMayBeSharedOrNot() {
        String asked = CURRENT + """
        glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1)
        eglCreateContext(display, config, context, null) -> other
        eglMakeCurrent(display, surface, surface, other)
        getGL(other)
        glIsFramebufferOES(1)
        """;
        assertThat(of(asked).returning(11, 1).words()).containsExactly("shared or not / shared");
        assertThat(of(asked).returning(11, 0).words()).containsExactly("shared or not / not shared");
    }

    @Test
    void aRefusedEglCallWritesNothing() {
        assertThat(of(EGL + "eglGetConfigAttrib(display, config, 0, new int[1])")
                        .leaving(3, 3, new int[] {1})
                        .words())
                .containsExactly("nothing written / element 0 of argument 4 changed");
    }

    @Test
    void theReportOnAGlSaysWhetherItWasOwed() {
        CallReport owed = of(CURRENT).reports().get(6);
        assertThat(owed.observed()).isEqualTo("a GL10");
        assertThat(owed.options()).map(CallReport.Option::outcome).containsExactly("a GL10");
        assertThat(of(CURRENT + "getGL(EGL_NO_CONTEXT)").reports().get(7).options())
                .singleElement()
                .matches(CallReport.Option::isAnything);
    }

    @Test
    void nothingIsKnownAfterWaitingForNoTargetHasThrown() {
        assertThat(of(CURRENT + "eglWaitNative(EGL_CORE_NATIVE_ENGINE, null); eglWaitGL()")
                        .throwing(7, NullPointerException.class)
                        .verdict())
                .isEqualTo("inconclusive, 7 warning egl.wait.improper-target, lost at 7");
    }

    @Test
    void aContextThatIsRefusedMayBeNull() {
        assertThat(of(EGL + "eglCreateContext(display, config, EGL_NO_CONTEXT, new int[] {EGL_WIDTH, 1, EGL_NONE})")
                        .returning(3, EglRequest.NULL)
                        .verdict())
                .isEqualTo("pass");
    }

    @Test
    void aHandleThatWasNeverGivenIsPassedAsNull() {
        String refused = EGL
                + "eglCreateContext(display, config, EGL_NO_CONTEXT, new int[] {EGL_WIDTH, 1, EGL_NONE}) -> none; eglDestroyContext(display, none)";
        assertThat(of(refused)
                        .returning(3, EglRequest.NULL)
                        .erring(4)
                        .throwing(4, IllegalArgumentException.class)
                        .verdict())
                .isEqualTo("pass");
    }

    @Test
    void anotherFindingDoesNotHideAWrongCode() {
        assertThat(of(EGL + "eglGetConfigAttrib(display, config, EGL_RED_SIZE, new int[1]); eglWaitGL()")
                        .leaving(3, 3, new int[] {7})
                        .erring(4, 0)
                        .verdict())
                .endsWith(", 4 failure egl.error.last-call");
    }

    /** EGL 1.1 §3.4.2. */
    @Test
    void onlyAConfigFromBeforeTheLastTerminationMayBeDead() {
        String again = EGL + "eglTerminate(display); eglInitialize(display, null);";
        String choose =
                "eglChooseConfig(display, new int[] {EGL_CONFIG_ID, 10, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {fresh};";
        String create = "eglCreateContext(display, config, EGL_NO_CONTEXT, null)";
        assertThat(of("holdErrors();" + again + create)
                        .returning(5, EglRequest.NONE)
                        .verdict())
                .isEqualTo("pass");
        assertThat(of(again + choose + create.replace("config", "fresh"))
                        .erring(6, EGL_BAD_CONFIG)
                        .returning(6, EglRequest.NONE)
                        .verdict())
                .isEqualTo("fail, 6 failure egl.context.create, lost at 6");
    }

    @Test
    void aShortageIsNotListedAmongWhatWasExpected() {
        assertThat(of(EGL + "eglCreateContext(display, config, EGL_NO_CONTEXT, null)")
                        .erring(3, EGL_BAD_MATCH)
                        .returning(3, EglRequest.NONE)
                        .words())
                .containsExactly("a new context / EGL_NO_CONTEXT with EGL_BAD_MATCH");
    }
}
