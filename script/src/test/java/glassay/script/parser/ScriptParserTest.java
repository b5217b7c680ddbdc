package glassay.script.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import glassay.binding.Binding;
import glassay.egl.ReferenceEgl;
import glassay.model.ReferenceEngine;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptParserTest {
    private static final String DESIGN = """
            // A question.
            glBindRenderbufferOES(GL_RENDERBUFFER_OES, 7)
            glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 16, 8)
            glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES,
                new int[1], 0) -> {16}
            glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {0, 0.5f, 1, 1}, 0)
            glGetError() -> GL_NO_ERROR
            glGenFramebuffersOES(1, (int[]) null, 0) -> IllegalArgumentException
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '`', textBlock = """
            gl.glClear(GL10.GL_COLOR_BUFFER_BIT | GL10.GL_DEPTH_BUFFER_BIT); ==> glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
            ((GL11) this.mGl).glActiveTexture(GL_TEXTURE0 + 1) ==> glActiveTexture(GL_TEXTURE1)
            android.opengl.GLES11Ext.glTexGeniOES(GL_TEXTURE_GEN_STR_OES, 0x2500, GLES11Ext.GL_NORMAL_MAP_OES) ==> glTexGeni(GL_TEXTURE_GEN_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP)
            glBindFramebuffer(GL_FRAMEBUFFER, /* none */ 0) // back ==> glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0)
            glColor4x(1 << 16, (int) (0.5f * 65536), 2 + 3 * 4 - 7 / 2, -1 >>> 28) ==> glColor4x(0x10000, 32768, 11, 15)
            glColor4x(010, 0b101, 1_000, -2147483648) ==> glColor4x(8, 5, 1000, 0x80000000)
            glColor4x(1 << 33, ~5 & 0xF ^ 3, 7 % -4, (int) (1L << 40 >> 38)) ==> glColor4x(2, 9, 3, 4)
            glColor4f(.5f, 1 / 2, 1e2f, 0x1p-2f) ==> glColor4f(0.5f, 0, 100, 0.25f)
            glColor4f(-0f, Float.NaN, (float) Math.PI, 1 / 4.0) ==> glColor4f(-0.0f, Float.intBitsToFloat(0x7FC00000), 3.1415927f, 0.25f)
            glColor4ub((byte) 0x180, 255, 0, -1) ==> glColor4ub((byte) -128, (byte) -1, (byte) 0, (byte) -1)
            glDepthMask(GL_FALSE) ==> glDepthMask(false)
            glVertexPointer(2, GL_FLOAT, 0, 8) ==> glVertexPointer(2, GL_FLOAT, 0, 8)
            glVertexPointer(2, GL_FLOAT, 0, null) ==> glVertexPointer(2, GL_FLOAT, 0, (Buffer) null)
            glGenTextures(1, null) ==> glGenTextures(1, (IntBuffer) null)
            glGetIntegerv(GL_VIEWPORT, java.nio.IntBuffer.allocate(4)) ==> glGetIntegerv(GL_VIEWPORT, heap(new int[4]))
            glFogxv(GL_FOG_MODE, IntBuffer.wrap(new int[] {1, GL_EXP, 3,}, 1, 1)) ==> glFogxv(GL_FOG_MODE, heap(new int[] {1, GL_EXP, 3}).position(1).limit(2))
            """)
    void javaMeansWhatItDoesInJava(String pasted, String plain) {
        assertThat(ScriptText.of(parse(pasted).script().calls().get(0))).isEqualTo(plain);
    }

    @Test
    void variablesCarryNamesAndVerticesToLaterCalls() {
        assertThat(calls("""
                GL11 gl11 = (GL11) gl;
                final int[] ids = new int[3];
                float corners[] = {1, 2};
                gl.glGenTextures(2, ids, 1);
                int second = ids[2], unit = 1;
                gl.glBindTexture(GL10.GL_TEXTURE_2D, second);
                ByteBuffer bytes = ByteBuffer.allocateDirect((corners.length + unit) * 4);
                bytes.order(ByteOrder.nativeOrder());
                FloatBuffer vertices = bytes.asFloatBuffer();
                vertices.put(corners).put(3).position(0);
                gl11.glVertexPointer(3, GL10.GL_FLOAT, 0, vertices);
                gl.glDeleteTextures(2, ids, 1);
                int error = gl.glGetError();
                """))
                .containsExactly(
                        "glGenTextures(2, new int[3], 1) -> {texture1, texture2}",
                        "glBindTexture(GL_TEXTURE_2D, texture2)",
                        "glVertexPointer(3, GL_FLOAT, 0, direct(new float[] {1, 2, 3}))",
                        "glDeleteTextures(2, new int[] {0, texture1, texture2}, 1)",
                        "glGetError()");
    }

    @Test
    void variablesCarryHandlesToLaterCalls() {
        assertThat(calls("""
                EGL10 egl = (EGL10) EGLContext.getEGL();
                EGLDisplay dpy = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
                EGLConfig[] configs = new EGLConfig[1];
                egl.eglGetConfigs(dpy, configs, 1, new int[1]);
                EGLContext context = egl.eglCreateContext(dpy, configs[0], EGL10.EGL_NO_CONTEXT, null);
                GL10 gl = (GL10) context.getGL();
                gl.glFlush();
                """))
                .containsExactly(
                        "eglGetDisplay(EGL_DEFAULT_DISPLAY) -> dpy",
                        "eglGetConfigs(dpy, new EGLConfig[1], 1, new int[1]) -> {config1}",
                        "eglCreateContext(dpy, config1, EGL_NO_CONTEXT, null) -> context",
                        "getGL(context)",
                        "glFlush()");
    }

    @Test
    void lineEndsMarksAndBlanksChangeNothing() {
        ParsedScript plain = parse(DESIGN);
        assertThat(plain.lines()).containsExactly(2, 3, 4, 6, 7, 8);
        for (String variant : List.of(
                "\uFEFF" + DESIGN.replace("\n", "\r\n"),
                DESIGN.replace('\n', '\r'),
                DESIGN.replace(" ", "\t"),
                DESIGN.replace(" ", "\u00A0"),
                DESIGN.strip())) {
            assertThat(parse(variant).script()).isEqualTo(plain.script());
            assertThat(parse(variant).lines()).isEqualTo(plain.lines());
        }
        assertThat(parse(DESIGN.replace("\n", "\n \n\n")).script()).isEqualTo(plain.script());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '`', textBlock = """
            glGetError() -> GL_NO_ERROR ==> true
            glEnable(0); glGetError() -> GL_NO_ERROR ==> false
            glEnable(0) -> GL10.GL_INVALID_ENUM ==> true
            glEnable(0) -> GL_INVALID_VALUE ==> false
            glEnable(0) -> GL_NO_ERROR ==> false
            glIsEnabled(GL_DITHER) -> GL_TRUE ==> true
            glIsEnabled(GL_BLEND) -> true ==> false
            glGetFloatv(GL_LINE_WIDTH, new float[3], 1) -> {1} ==> true
            glGetFloatv(GL_LINE_WIDTH, new float[3], 1) -> {0, 1, -0f} ==> true
            glGetFloatv(GL_LINE_WIDTH, new float[3], 1) -> {0, 1} ==> false
            glGetIntegerv(GL_BLEND_DST, null) -> java.lang.IllegalArgumentException ==> true
            glGetIntegerv(GL_BLEND_DST, null) -> IllegalStateException ==> false
            glGetIntegerv(GL_BLEND_DST, new int[1], 1) -> {0} ==> false
            glFlush() -> RuntimeException ==> false
            glGetString(GL_VERSION) -> "OpenGL ES-CM 1.1" ==> true
            glGetString(GL_VERSION) -> null ==> false
            glGenTextures(2, new int[2], 0) -> {a, b}; glBindTexture(GL_TEXTURE_2D, b); glGetIntegerv(GL_TEXTURE_BINDING_2D, new int[1], 0) -> {b} ==> true
            glGenTextures(2, new int[2], 0) -> {a, b}; glBindTexture(GL_TEXTURE_2D, b); glGetIntegerv(GL_TEXTURE_BINDING_2D, new int[1], 0) -> {a} ==> false
            glClearColor(1, 0, 0, 1); glClear(GL_COLOR_BUFFER_BIT); glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4])) -> {255, 0, 0, -1} ==> true
            eglGetDisplay(EGL_DEFAULT_DISPLAY) -> one; eglGetDisplay(EGL_DEFAULT_DISPLAY) -> one ==> true
            eglGetDisplay(EGL_DEFAULT_DISPLAY) -> EGL_NO_DISPLAY ==> false
            eglGetDisplay(EGL_DEFAULT_DISPLAY) -> one; eglInitialize(one, new int[2]) -> {1, 1} ==> true
            eglTerminate(EGL_NO_DISPLAY) -> EGL_BAD_DISPLAY ==> true
            """)
    void anExpectationIsHeldAgainstWhatTheCallDid(String text, boolean met) {
        ParsedScript parsed = parse(text);
        Script script = parsed.script();
        Function<Call, Observation> replayer = script.isAboutEgl()
                ? Replayer.ofEgl(new ReferenceEgl(), script.errors())::next
                : new Replayer(
                        Binding.over(new ReferenceEngine(DeviceCapabilities.reference(Set.of(), script.surface()))),
                        script.errors())::next;
        assertThat(parsed.expectations()).containsOnlyKeys(script.calls().size() - 1);
        assertThat(parsed.unmet(script.calls().stream().map(replayer).toList()).isEmpty())
                .isEqualTo(met);
    }

    /** A caret marks the column. */
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '`', textBlock = """
            ^glEnabel(GL_BLEND) ==> Did you mean glEnable
            glEnable(GL10.^GL_TEXTURE2D) ==> GL_TEXTURE_2D
            glEnable(^gl_blend) ==> Did you mean GL_BLEND
            glBindTexture(GL_TEXTURE_2D, ^wall) ==> Declare it
            ^glGenTextures(1, new int[1], 0, 0) ==> Call glGenTextures(int, IntBuffer) or glGenTextures(int, int[], int).
            glGenTextures(1, ^new int[1]) ==> glGenTextures(int, int[], int)
            glVertexPointer(2, GL_FLOAT, 0, ^new float[2]) ==> direct(...)
            glColor4x(^0.5f, 0, 0, 0) ==> fixed-point
            glColor4ub(^256, 0, 0, 0) ==> Put a byte here
            glFogfv(GL_FOG_END, ^{1}, 0) ==> new float[]
            glEnable(GL_BLEND^ ==> Put ')' here
            glFlush() ^glFinish() ==> put ';' before it
            glLineWidthx(^2147483648) ==> too large for an int
            glLineWidth(^1.2.3) ==> not a number
            glLineWidth(^08) ==> not a number
            glLineWidth(1 / ^0) ==> by zero
            glLineWidth(^\u22121) ==> U+2212
            glFlush() ^/* open ==> */
            ^for (int i = 0; i < 2; i++) {} ==> write each call out
            glFlush() -> ^1 ==> returns nothing
            glFlush() ^-> ==> Nothing follows
            glFlush() -> ^IllegalArgException ==> IllegalArgumentException
            glGetIntegerv(GL_VIEWPORT, new int[4], 0) -> ^{1, 2, 3, 4, 5} ==> the output has 4
            glGenTextures(1, new int[1], 0) -> {a, ^b} ==> generates only 1
            glGenTextures(1, new int[1], 0) -> {a}; glGenBuffers(1, new int[1], 0) -> {^a} ==> is taken
            glGenTextures(1, new int[1], 0) -> {a}; glEnable(^a) ==> Put a number here
            holdErrors(); glEnable(0) -> ^GL_INVALID_ENUM ==> glGetError() -> GL_INVALID_ENUM
            glFlush(); ^holdErrors() ==> before the first call
            surface(^widht = 4) ==> width
            glFlush(); ^eglGetError() ==> begin with eglGetDisplay
            eglGetError(); ^glFlush() ==> getGL(context)
            ^surface(width = 4); eglGetError() ==> its own surfaces
            glEnable(^glGetError()) ==> not known until the script runs
            int[] v = new int[1]; glGetIntegerv(GL_MATRIX_MODE, v, 0); glMatrixMode(v[^0]) ==> not known until the script runs
            ByteBuffer.allocateDirect(4).^asIntBuffer() ==> ByteOrder.nativeOrder()
            glFogxv(GL_FOG_END, heap(new int[1]).position(^2)) ==> from 0 to 1
            glFogxv(GL_FOG_END, new int[^2147483647], 0) ==> limit of 64 MiB
            glFogxv(GL_FOG_END, new int[] {^repeat(1, 1 << 30)}, 0) ==> limit of 64 MiB
            glFogxv(GL_FOG_END, IntBuffer.allocate(^1 << 30)) ==> limit of 64 MiB
            glGetPointerv(0, new Buffer[^1 << 30]) ==> from 0 to 4096
            surface(width = ^100000) ==> from 1 to 2048
            onThread(^-1) ==> from 0 to 15
            """)
    void aFaultHasItsPlaceAndASuggestion(String marked, String suggestion) {
        ScriptException fault = fault("// One\r\n\t" + marked.replace("^", "") + "\n");
        assertThat(fault)
                .hasMessageStartingWith("a.gls:2:" + (marked.indexOf('^') + 2) + ": ")
                .hasMessageContaining(suggestion);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "-", "(int) ", "heap(", "new int[", "new int[] {", "1 + (", "glEnable("})
    void deepNestingIsRefusedBeforeTheStackRunsOut(String opening) {
        assertThat(fault("glEnable(" + opening.repeat(100_000))).hasMessageContaining("64 levels of nesting");
    }

    @Test
    void theLimitsAreForTheWholeScript() {
        assertThat(fault(" ".repeat((16 << 20) + 1))).hasMessageContaining("limit of 16 MiB");
        assertThat(fault("x".repeat(1 << 20))).hasMessageContaining("limit of 256 characters");
        assertThat(fault("\"" + "\\n".repeat(1 << 18))).hasMessageContaining("closing quote");
        assertThat(fault("glFlush()\n".repeat(100_001))).hasMessageStartingWith("a.gls:100001:1: ");
        assertThat(fault("int[] big = new int[5 << 20]\n" + "glFogxv(0, big, 0)\n".repeat(9)))
                .hasMessageStartingWith("a.gls:4:12: ");
    }

    private static ParsedScript parse(String text) {
        return ScriptParser.parse("a.gls", text);
    }

    private static List<String> calls(String text) {
        return parse(text).script().calls().stream().map(ScriptText::of).toList();
    }

    private static ScriptException fault(String text) {
        return catchThrowableOfType(ScriptException.class, () -> parse(text));
    }
}
