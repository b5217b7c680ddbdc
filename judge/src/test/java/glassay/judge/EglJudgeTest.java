package glassay.judge;

import static javax.microedition.khronos.egl.EGL10.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.egl.ReferenceEgl;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.judge.experiment.ColorReformatting;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.ImageComparison;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.microedition.khronos.opengles.GL;
import org.junit.jupiter.api.Test;

/** Scripts about EGL, in which the last call does something else than the reference did. */
class EglJudgeTest {
    private static final DeviceCapabilities GL = DeviceCapabilities.reference(
                    EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT)
            .withReformatting(ColorReformatting.MOST);
    private static final EglCapabilities EGL_1_5 =
            new EglCapabilities(5, Set.of(), EglCapabilities.REFERENCE.configs(), Set.of());

    private static final String PASS = "pass";
    private static final String NEAR = "warn read.binding-steps";
    private static final String WRONG = "fail egl.current.pixels";
    private static final String WRONG_TEXTURE = "fail egl.texture.bind";
    private static final String ANYTHING = "inconclusive";

    /** Config 10 is 8888 with depth. The first context is current on the plain surface. */
    private static final String START = """
            eglGetDisplay(EGL_DEFAULT_DISPLAY) -> d
            eglInitialize(d, null)
            eglChooseConfig(d, new int[] {EGL_CONFIG_ID, 10, EGL_NONE}, new EGLConfig[1], 1, new int[1]) -> {config}
            eglCreatePbufferSurface(d, config, new int[] {EGL_WIDTH, 4, EGL_HEIGHT, 4, EGL_NONE}) -> plain
            eglCreatePbufferSurface(d, config, new int[] {EGL_WIDTH, 2, EGL_HEIGHT, 2, EGL_MIPMAP_TEXTURE, EGL_TRUE,
                    EGL_TEXTURE_FORMAT, EGL_TEXTURE_RGBA, EGL_TEXTURE_TARGET, EGL_TEXTURE_2D, EGL_NONE}) -> bindable
            eglCreateContext(d, config, EGL_NO_CONTEXT, null) -> first
            eglCreateContext(d, config, first, null) -> second
            """ + use("first", "plain");

    /** Half of 255 lies between two levels, and either may be stored (ES 1.1 §4.1.8). */
    private static final String GREY = "glClearColor(0.5f, 0.5f, 0.5f, 0.5f); glClear(GL_COLOR_BUFFER_BIT);";

    private static final String TEXTURE = """
            glBindTexture(GL_TEXTURE_2D, 7)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST)
            """;
    private static final String DRAW = """
            glEnableClientState(GL_VERTEX_ARRAY)
            glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {-1, -1, 3, -1, -1, 3}))
            glDrawArrays(GL_TRIANGLES, 0, 3)
            """;
    private static final String SAMPLE = "glBindTexture(GL_TEXTURE_2D, 7); glEnable(GL_TEXTURE_2D);" + DRAW;
    private static final String COPY = "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 1, 1, 0);";
    private static final String BIND = TEXTURE + "eglBindTexImage(d, bindable, EGL_BACK_BUFFER);";
    private static final String RELEASE = "eglReleaseTexImage(d, bindable, EGL_BACK_BUFFER);";
    private static final String READ = "glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));";

    @Test
    void eitherRoundingPassesUnlessExactBitsAreAsked() {
        assertThat(reading(GREY, 127, 128, 126, 100)).containsExactly(PASS, PASS, NEAR, WRONG);
        assertThat(verdict(EglCapabilities.REFERENCE, ImageComparison.EXACT, GREY + READ, grey(127)))
                .isEqualTo(WRONG);
        assertThat(verdict(EglCapabilities.REFERENCE, ImageComparison.EXACT, GREY + READ, grey(128)))
                .isEqualTo(PASS);
    }

    @Test
    void eachSurfaceHasTheBitsOfItsConfigAndKeepsItsRangesForTheNextContext() {
        String handedOn = use("first", "bindable") + GREY + use("second", "bindable");

        assertThat(reading(handedOn, 127, 126, 100)).containsExactly(PASS, NEAR, WRONG);
        assertThat(reading(handedOn + use("second", "plain"), 100)).containsExactly(ANYTHING);
    }

    @Test
    void aSharedTextureKeepsItsRangesOnceItsChangeIsFinished() {
        String copied = GREY + TEXTURE + COPY;
        String sampled = use("second", "bindable") + SAMPLE;

        assertThat(reading(copied + "glFinish();" + sampled, 127, 100)).containsExactly(PASS, WRONG);
        assertThat(reading(copied + "eglWaitGL();" + sampled, 100)).containsExactly(WRONG);
        assertThat(reading(copied + sampled, 127, 100)).containsExactly(PASS, "inconclusive egl.share.unfinished");
    }

    /** EGL 1.1 §2.4.1. */
    @Test
    void aChangeMayOvertakeAnUnfinishedDraw() {
        String drawn = GREY + TEXTURE + COPY + "glFinish();" + SAMPLE;
        String changed = use("second", "bindable") + TEXTURE + COPY + "glFinish();" + use("first", "plain");

        assertThat(reading(drawn + changed, 100)).containsExactly("inconclusive egl.share.unfinished");
        assertThat(reading(drawn + "glFinish();" + changed, 100)).containsExactly(WRONG);
    }

    @Test
    void anOpenDrawStaysOpenForTheNextContext() {
        String open = GREY + "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_RESCALE_NORMAL);"
                + "glScalef(2, 2, 2); glNormal3f(0, 0, 0.25f);" + DRAW;

        assertThat(reading(open + use("second", "plain"), 128)).containsExactly("inconclusive draw.rescaling");
    }

    @Test
    void anOpenDrawStaysOpenInTheTextureOfItsPbuffer() {
        String open = use("first", "bindable") + GREY
                + "glEnable(GL_LIGHTING); glEnable(GL_LIGHT0); glEnable(GL_RESCALE_NORMAL);"
                + "glScalef(2, 2, 2); glNormal3f(0, 0, 0.25f);" + DRAW;
        assertThat(reading(open + use("second", "plain") + BIND + SAMPLE, 128))
                .containsExactly("inconclusive draw.rescaling");
    }

    @Test
    void aBoundPbufferGivesItsRangesToTheTexture() {
        String painted = use("first", "bindable") + GREY + use("first", "plain");
        String levelOne = """
                glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST)
                glEnableClientState(GL_TEXTURE_COORD_ARRAY)
                glTexCoordPointer(2, GL_FLOAT, 0, direct(new float[] {0, 0, 64, 0, 0, 64}))
                """;
        String generated = TEXTURE + "glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);";

        assertThat(reading(painted + BIND + SAMPLE, 127, 128, 100)).containsExactly(PASS, PASS, WRONG_TEXTURE);
        assertThat(reading(painted + generated + BIND + levelOne + SAMPLE, 127, 100))
                .containsExactly(PASS, WRONG_TEXTURE);
        assertThat(reading(painted + BIND + levelOne + SAMPLE, 100)).containsExactly(ANYTHING);
    }

    /** EGL 1.1 §3.6.1 and §3.6.2. */
    @Test
    void aPbufferIsUndefinedWhileItIsBoundAndWhenItIsReleased() {
        String bound = use("first", "bindable") + GREY + BIND;

        assertThat(reading(bound, 0)).containsExactly(ANYTHING);
        assertThat(reading(bound + GREY, 0)).containsExactly(ANYTHING);
        assertThat(reading(bound + GREY + use("first", "plain") + SAMPLE, 0)).containsExactly(ANYTHING);
        assertThat(reading(bound + RELEASE, 0)).containsExactly(ANYTHING);
        assertThat(reading(bound + RELEASE + GREY, 127, 0)).containsExactly(PASS, WRONG);
    }

    /** A white triangle at depth 1/2 fails the test against 0. EGL 1.1 §3.6.2 keeps depth, and §3.5.2 need not. */
    @Test
    void depthOutlastsABindingButNotAChangeOfLevel() {
        String near = use("first", "bindable") + "glClearDepthf(0); glClear(GL_DEPTH_BUFFER_BIT);";
        String levels = "eglSurfaceAttrib(d, bindable, EGL_MIPMAP_LEVEL, 1);"
                + "eglSurfaceAttrib(d, bindable, EGL_MIPMAP_LEVEL, 0);";
        String tested = GREY + "glEnable(GL_DEPTH_TEST);" + DRAW;

        assertThat(reading(near + BIND + RELEASE + tested, 128, 255)).containsExactly(PASS, WRONG);
        assertThat(reading(near + levels + tested, 128, 255)).containsExactly(PASS, PASS);
    }

    /** EGL 1.1 §3.6.2: level 0 goes too, so the texture is incomplete and the triangle white. */
    @Test
    void specifyingAnyLevelFreesThoseOfThePbuffer() {
        String respecified = use("first", "bindable") + GREY + use("first", "plain") + BIND
                + "glTexImage2D(GL_TEXTURE_2D, 1, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));";

        assertThat(reading(respecified + SAMPLE, 255, 128)).containsExactly(PASS, WRONG);
    }

    /** EGL 1.1 §3.7.3. */
    @Test
    void aDestroyedSurfaceGivesAnything() {
        assertThat(reading("eglDestroySurface(d, plain);" + GREY, 0)).containsExactly(ANYTHING);
        assertThat(reading(GREY + "eglTerminate(d);", 0)).containsExactly(ANYTHING);
        assertThat(reading("eglDestroyContext(d, first);" + GREY, 0)).containsExactly(WRONG);
    }

    /** EGL 1.1 §3.9.1. */
    @Test
    void aSwapMayKeepTheColoursOrNot() {
        String swapped = GREY + "eglSwapBuffers(d, plain);";

        assertThat(reading(swapped, 127, 0)).containsExactly(PASS, "inconclusive egl.swap.contents");
        assertThat(reading(swapped + GREY, 0)).containsExactly(WRONG);
    }

    @Test
    void anInconclusiveReadHidesNoLaterFault() {
        assertThat(reading(READ + GREY, 128, 0)).containsExactly(ANYTHING, WRONG);
    }

    /** EGL 1.1 §3.5.2 lets the largest pbuffer be of any smaller size. */
    @Test
    void theLargestPbufferCannotBeFollowedUntilItsSizeIsAsked() {
        String made = "eglCreatePbufferSurface(d, config, new int[] {EGL_WIDTH, 5000, EGL_HEIGHT, 1,"
                + " EGL_LARGEST_PBUFFER, EGL_TRUE, EGL_NONE}) -> large;";
        String asked = "eglQuerySurface(d, large, EGL_WIDTH, new int[1]);"
                + "eglQuerySurface(d, large, EGL_HEIGHT, new int[1]);";
        String used = use("second", "large") + GREY;

        assertThat(reading(made + used, 128)).containsExactly("inconclusive egl.pbuffer.largest");
        assertThat(reading(made + asked + used, 128)).containsExactly(PASS);
    }

    /** EGL 1.1 §3.4.2. */
    @Test
    void aConfigMayDieWithItsDisplay() {
        String create = "eglCreateContext(d, config, EGL_NO_CONTEXT, null)";
        String again = "eglTerminate(d); eglInitialize(d, null);";

        assertThat(ending(EglCapabilities.REFERENCE, again + create, seen -> seen))
                .isEqualTo(PASS);
        assertThat(ending(EglCapabilities.REFERENCE, again + create, refused(EGL_BAD_CONFIG)))
                .isEqualTo(PASS);
        assertThat(ending(EglCapabilities.REFERENCE, create, refused(EGL_BAD_CONFIG)))
                .isEqualTo("fail egl.context.create");
    }

    /** EGL 1.1 §3.9.3 asks for a surface of the current context, and EGL 1.5 §3.10.3 for its draw surface. */
    @Test
    void theReadSurfaceNeedNotBeSwapped() {
        String apart = "eglMakeCurrent(d, plain, bindable, first);";

        assertThat(ending(EglCapabilities.REFERENCE, apart + "eglSwapBuffers(d, bindable)", refused(EGL_BAD_SURFACE)))
                .isEqualTo(PASS);
        assertThat(ending(EglCapabilities.REFERENCE, apart + "eglSwapBuffers(d, plain)", refused(EGL_BAD_SURFACE)))
                .isEqualTo("fail egl.swap.pbuffer");
    }

    /** 0x3098 is EGL_CONTEXT_CLIENT_VERSION, and 0x3093 EGL_SWAP_BEHAVIOR. */
    @Test
    void aLaterEglMayKnowLaterTokens() {
        String context = "eglCreateContext(d, config, EGL_NO_CONTEXT, new int[] {%d, %d, EGL_NONE})";
        UnaryOperator<Observation> made = seen -> returned(99, List.of(), seen.memories());
        UnaryOperator<Observation> answered = seen -> returned(1, List.of(), seen.memories());

        assertThat(ending(EGL_1_5, context.formatted(0x3098, 1), made)).isEqualTo(PASS);
        assertThat(ending(EGL_1_5, context.formatted(0x3098, 2), made)).isEqualTo("unsupported");
        assertThat(ending(EGL_1_5, "eglQuerySurface(d, plain, 0x3093, new int[1])", answered))
                .isEqualTo("unsupported");
        assertThat(ending(EGL_1_5, context.formatted(EGL_WIDTH, 1), made)).isEqualTo("fail egl.context.bad-attribute");
        assertThat(ending(EglCapabilities.REFERENCE, context.formatted(0x3098, 1), made))
                .isEqualTo("fail egl.context.bad-attribute");
    }

    /** EGL 1.1 §3.4.1. */
    @Test
    void withoutVisualTypesNoneIsMatched() {
        String choose = "eglChooseConfig(d, new int[] {EGL_SURFACE_TYPE, EGL_DONT_CARE, EGL_NATIVE_VISUAL_TYPE, 4,"
                + " EGL_NONE}, null, 0, new int[1])";

        assertThat(ending(EglCapabilities.REFERENCE, choose, wrote(4, 24))).isEqualTo(PASS);
        assertThat(ending(EglCapabilities.REFERENCE, choose, wrote(4, 0))).isEqualTo("fail egl.config.select");
    }

    /** EGL 1.1 §3.4: eight bits of red hold up to 255. */
    @Test
    void aTransparentValueFitsItsComponent() {
        String ask = "eglGetConfigAttrib(d, config, EGL_TRANSPARENT_RED_VALUE, new int[1])";

        assertThat(ending(transparent(255), ask, wrote(3, 255))).isEqualTo(PASS);
        assertThat(ending(transparent(256), ask, wrote(3, 256))).isEqualTo("fail egl.config.values");
    }

    /** EGL 1.1 §3.5.5 names an error for the query, and none for the setter. */
    @Test
    void anAttributeThatCannotBeSetMayBeABadParameter() {
        String set = "eglSurfaceAttrib(d, plain, EGL_WIDTH, 2)";

        assertThat(ending(set, refused(EGL_BAD_ATTRIBUTE))).startsWith(PASS);
        assertThat(ending(set, refused(EGL_BAD_PARAMETER))).startsWith(PASS);
        assertThat(ending(set, succeeded(1))).isEqualTo("fail egl.surface.bad-attribute");
        assertThat(ending("eglQuerySurface(d, plain, EGL_VENDOR, new int[1])", refused(EGL_BAD_PARAMETER)))
                .isEqualTo("fail egl.surface.bad-attribute");
    }

    /** EGL 1.1 §3.9.4, against the javadoc of eglSwapBuffers. */
    @Test
    void swappingAPbufferThatIsNotCurrentIsAWarning() {
        String swap = "eglSwapBuffers(d, bindable)";

        assertThat(ending(swap, refused(EGL_BAD_SURFACE))).isEqualTo(PASS);
        assertThat(ending(swap, succeeded(1))).isEqualTo("warn egl.swap.current-surface");
        assertThat(ending(swap, refused(EGL_BAD_MATCH))).isEqualTo("fail egl.swap.current-surface");
        assertThat(ending("eglSwapBuffers(d, EGL_NO_SURFACE)", succeeded(1))).isEqualTo("fail egl.handle.valid");
    }

    /** Of the configs with 24 bits of depth, 4 and 16 are 565, the latter multisampled. */
    @Test
    void anotherOrderOfConfigsIsAWarningAndAnotherSelectionFails() {
        String choose =
                "eglChooseConfig(d, new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_DEPTH_SIZE, 24, EGL_NONE},"
                        + " new EGLConfig[2], 2, new int[1])";

        assertThat(ending(choose, chose(4, 16))).isEqualTo(PASS);
        assertThat(ending(choose, chose(16, 4))).isEqualTo("warn egl.config.sort");
        assertThat(ending(choose, chose(12, 8))).isEqualTo("warn egl.config.sort");
        assertThat(ending(choose, chose(4, 3))).isEqualTo("fail egl.config.select");
        assertThat(ending(choose, chose(4, 4))).isEqualTo("fail egl.config.select");
    }

    /** EGL 1.1 §3.1. */
    @Test
    void anInvalidNativeObjectNeedNotBeDetected() {
        EglCapabilities windows = altered(Map.of(ConfigAttribute.SURFACE_TYPE, EGL_WINDOW_BIT | EGL_PBUFFER_BIT));
        String window = "eglCreateWindowSurface(d, config, new Object(), null)";
        String copy = "eglCopyBuffers(d, plain, new Object())";

        assertThat(ending("eglGetDisplay(new Object())", succeeded(1))).startsWith(PASS);
        assertThat(ending(windows, window, refused(EGL_BAD_NATIVE_WINDOW))).isEqualTo(PASS);
        assertThat(ending(windows, window, succeeded(9))).isEqualTo("warn egl.surface.native-object");
        assertThat(ending(windows, window, refused(EGL_BAD_ALLOC))).isEqualTo("warn egl.surface.native-object");
        assertThat(ending(copy, succeeded(1))).isEqualTo("warn egl.copy.no-pixmap");
        assertThat(ending(copy, refused(EGL_BAD_MATCH))).isEqualTo("warn egl.copy.no-pixmap");
    }

    @Test
    void anInvalidNativeObjectExcusesNoOtherFault() {
        assertThat(ending("eglCreateWindowSurface(d, config, new Object(), null)", succeeded(9)))
                .isEqualTo("fail egl.surface.native");
        assertThat(ending("eglCopyBuffers(EGL_NO_DISPLAY, plain, new Object())", succeeded(1)))
                .isEqualTo("fail egl.display.valid");
        assertThat(ending("eglCopyBuffers(d, plain, new Object())", threw(new UnsupportedOperationException())))
                .isEqualTo("fail egl.exception.none");
    }

    @Test
    void waitingForNoTargetMayGoWrongWithAWarning() {
        String wait = "eglWaitNative(EGL_CORE_NATIVE_ENGINE, null)";

        assertThat(ending(wait, threw(new NullPointerException()))).isEqualTo("warn egl.wait.improper-target");
        assertThat(ending(wait, refused(EGL_BAD_PARAMETER))).isEqualTo("warn egl.wait.improper-target");
        assertThat(ending("eglWaitGL()", refused(EGL_BAD_PARAMETER))).isEqualTo("fail egl.wait.succeeds");
    }

    /** EGL 1.1 §3.7.3 and §3.5.5. */
    @Test
    void aShortageOfMemoryMayShowInOtherWaysThanBadAlloc() {
        String sized =
                "eglCreatePbufferSurface(d, config, new int[] {EGL_WIDTH, 9, EGL_HEIGHT, 9, EGL_LARGEST_PBUFFER, %s,"
                        + " EGL_NONE}) -> made; eglQuerySurface(d, made, EGL_WIDTH, new int[1])";

        assertThat(ending("eglMakeCurrent(d, plain, bindable, first)", refused(EGL_BAD_MATCH)))
                .isEqualTo("unsupported egl.current.two-surfaces");
        assertThat(ending("eglMakeCurrent(d, bindable, bindable, first)", refused(EGL_BAD_MATCH)))
                .isEqualTo("fail egl.current.make");
        assertThat(ending(sized.formatted("EGL_TRUE"), wrote(3, 8))).isEqualTo("unsupported egl.error.resources");
        assertThat(ending(sized.formatted("EGL_TRUE"), wrote(3, 10))).isEqualTo("fail egl.surface.query");
        assertThat(ending(sized.formatted("EGL_FALSE"), wrote(3, 8))).isEqualTo("fail egl.surface.query");
    }

    /** EGL 1.1 §3.7.3; by EGL 1.5 §3.5.5 the surface is no longer valid. */
    @Test
    void leavingADestroyedSurfaceMayBeRefusedWithAWarning() {
        String leave = "eglMakeCurrent(d, bindable, bindable, first)";

        assertThat(ending("eglDestroySurface(d, plain);" + leave, refused(EGL_BAD_CURRENT_SURFACE)))
                .isEqualTo("warn egl.handle.destroyed-while-current");
        assertThat(ending(leave, refused(EGL_BAD_CURRENT_SURFACE))).isEqualTo("fail egl.current.make");
    }

    /** EGL 1.1 §3.6.1. */
    @Test
    void withoutAContextBindingMayBeIgnoredWhateverItsArguments() {
        String bind = "eglBindTexImage(d, plain, EGL_BACK_BUFFER)";

        assertThat(ending("eglReleaseThread();" + bind, succeeded(1))).isEqualTo(PASS);
        assertThat(ending(bind, succeeded(1))).isEqualTo("fail egl.texture.surface");
    }

    @Test
    void nullStandsForAConstantThatIsNull() {
        EglCapabilities nulls =
                new EglCapabilities(1, Set.of(), EglCapabilities.REFERENCE.configs(), Set.of("EGL_NO_CONTEXT"));
        String create = "eglCreateContext(d, config, null, null)";

        assertThat(ending(nulls, create, succeeded(9))).isEqualTo(PASS);
        assertThat(ending(nulls, create, threw(new IllegalArgumentException()))).isEqualTo("fail egl.exception.none");
        assertThat(ending(nulls, "eglDestroySurface(d, null)", refused(EGL_BAD_SURFACE)))
                .isEqualTo("fail egl.exception.null");
        assertThat(ending(create, succeeded(9))).isEqualTo("fail egl.exception.null");
    }

    private static EglCapabilities transparent(int red) {
        return altered(Map.of(
                ConfigAttribute.TRANSPARENT_TYPE, EGL_TRANSPARENT_RGB, ConfigAttribute.TRANSPARENT_RED_VALUE, red));
    }

    /** Config 10 alone, with other values. */
    private static EglCapabilities altered(Map<ConfigAttribute, Integer> changes) {
        Map<ConfigAttribute, Integer> values =
                new EnumMap<>(EglCapabilities.REFERENCE.config(10).orElseThrow().attributes());
        values.putAll(changes);
        return new EglCapabilities(1, Set.of(), List.of(new Config(values)), Set.of());
    }

    private static UnaryOperator<Observation> succeeded(int value) {
        return seen -> returned(value, List.of(), seen.memories());
    }

    private static UnaryOperator<Observation> chose(int... ids) {
        return seen ->
                returned(1, List.of(), Map.of(2, MemoryState.of(ids), 4, MemoryState.of(new int[] {ids.length})));
    }

    private static UnaryOperator<Observation> threw(RuntimeException thrown) {
        List<String> types = List.of(thrown.getClass().getName(), RuntimeException.class.getName());
        return seen -> new Observation(
                Optional.of(new Observation.Thrown(types, "")), 0, Optional.empty(), List.of(), seen.memories());
    }

    private static String ending(String calls, UnaryOperator<Observation> last) {
        return ending(EglCapabilities.REFERENCE, calls, last);
    }

    private static String use(String context, String surface) {
        return "eglMakeCurrent(d, %2$s, %2$s, %1$s); getGL(%1$s); glDisable(GL_DITHER);".formatted(context, surface);
    }

    /** The verdicts if a read after the calls gives each of some greys. */
    private static List<String> reading(String calls, int... greys) {
        return Arrays.stream(greys)
                .mapToObj(level -> ending(EglCapabilities.REFERENCE, calls + READ, grey(level)))
                .toList();
    }

    private static UnaryOperator<Observation> grey(int level) {
        return seen -> {
            seen.memories().values().forEach(pixel -> Arrays.fill(pixel.content(), (byte) level));
            return seen;
        };
    }

    private static UnaryOperator<Observation> refused(int error) {
        return seen -> returned(0, List.of(error), seen.memories());
    }

    private static UnaryOperator<Observation> wrote(int position, int value) {
        return seen -> returned(1, List.of(), Map.of(position, MemoryState.of(new int[] {value})));
    }

    private static Observation returned(int value, List<Integer> errors, Map<Integer, MemoryState> memories) {
        return new Observation(Optional.empty(), value, Optional.empty(), errors, memories);
    }

    private static String ending(EglCapabilities capabilities, String calls, UnaryOperator<Observation> last) {
        return verdict(capabilities, ImageComparison.ENVELOPE, calls, last);
    }

    /** The status, and the rule behind it. */
    private static String verdict(
            EglCapabilities capabilities, ImageComparison images, String calls, UnaryOperator<Observation> last) {
        Script script = ScriptParser.parse("test.gls", START + calls).script();
        List<Observation> seen = new ArrayList<>();
        try (Replayer replayer = Replayer.ofEgl(new ReferenceEgl(), script.errors())) {
            script.calls().forEach(call -> seen.add(replayer.next(call)));
        }
        seen.add(last.apply(seen.remove(seen.size() - 1)));
        Judgement judgement = new Judge(GL, () -> capabilities, images).judge(script, seen, List.of());
        String rules = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .map(finding -> finding.rule().id())
                .collect(Collectors.joining(" "));
        String cited = judgement.note().replaceAll("^[^(]*\\(?|\\)$", "");
        return (judgement.status().label() + " " + (rules.isEmpty() ? cited : rules)).strip();
    }
}
