package glassay.egl;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.egl.EGL11.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.junit.jupiter.api.Test;

/** The reference's EGL as a program uses it. The expected values come from EGL 1.1 and the javadoc of JSR 239. */
class ReferenceEglTest {
    private static final int RED = 0xFF0000FF;
    private static final int BLUE = 0x0000FFFF;

    private final EGL11 egl = new ReferenceEgl();
    private final EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
    private final EGLConfig config = initialize();
    private final EGLSurface surface = pbuffer(EGL_WIDTH, 4, EGL_HEIGHT, 2);
    private final EGLContext context = egl.eglCreateContext(display, config, EGL_NO_CONTEXT, null);
    private final Gles gl = (Gles) context.getGL();

    private EGLConfig initialize() {
        egl.eglInitialize(display, null);
        return choose(EGL_ALPHA_SIZE, 8).get(0);
    }

    @Test
    void theProcessHasOneEglAndItIsTheReference() {
        int[] version = new int[2];

        assertThat(EGLContext.getEGL()).isInstanceOf(ReferenceEgl.class).isSameAs(EGLContext.getEGL());
        assertThat(egl.eglInitialize(display, version)).isTrue();
        assertThat(version).containsExactly(1, 1);
        assertThat(egl.eglQueryString(display, EGL_VERSION)).startsWith("1.1 ");
    }

    @Test
    void onlyRequestedColoursCountInTheOrder() {
        assertThat(describe(choose().get(0))).containsExactly(16, 0, 0, 0);
        assertThat(describe(choose(EGL_RED_SIZE, 1).get(0))).containsExactly(24, 0, 0, 0);
        assertThat(describe(choose(EGL_RED_SIZE, 1, EGL_ALPHA_SIZE, 1).get(0))).containsExactly(32, 0, 0, 0);
    }

    @Test
    void samplesSortBeforeDepthAndDepthBeforeStencil() {
        assertThat(choose(EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 1))
                .map(this::describe)
                .containsExactly(
                        List.of(32, 0, 16, 0),
                        List.of(32, 0, 16, 8),
                        List.of(32, 0, 24, 8),
                        List.of(32, 4, 16, 0),
                        List.of(32, 4, 16, 8),
                        List.of(32, 4, 24, 8));
    }

    @Test
    void theDefaultSurfaceTypeIsAWindowAndThereAreNone() {
        int[] count = {-1};

        assertThat(egl.eglChooseConfig(display, null, null, 0, count)).isTrue();
        assertThat(count).containsExactly(0);
        assertThat(egl.eglCreateWindowSurface(display, config, new Object(), null))
                .isSameAs(EGL_NO_SURFACE);
        assertThat(egl.eglGetError()).isEqualTo(EGL_BAD_MATCH);
        assertThat(egl.eglGetError()).isEqualTo(EGL_SUCCESS);
    }

    @Test
    void handlesOfAnotherEglAreRefused() {
        EGL11 other = new ReferenceEgl();
        EGLDisplay its = other.eglGetDisplay(EGL_DEFAULT_DISPLAY);

        assertThat(other.eglInitialize(display, null)).isFalse();
        assertThat(other.eglGetError()).isEqualTo(EGL_BAD_DISPLAY);
        other.eglInitialize(its, null);
        assertThat(other.eglCreateContext(its, config, EGL_NO_CONTEXT, null)).isSameAs(EGL_NO_CONTEXT);
        assertThat(other.eglGetError()).isEqualTo(EGL_BAD_CONFIG);
    }

    @Test
    void aTerminatorInThePlaceOfAValueEndsNothing() {
        assertThatThrownBy(() ->
                        egl.eglChooseConfig(display, new int[] {EGL_CONFIG_CAVEAT, EGL_NONE}, null, 0, new int[1]))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("eglChooseConfig: argument 2 does not end with EGL_NONE");
    }

    @Test
    void aPbufferThatIsTooLargeFailsOrShrinks() {
        assertThat(pbuffer(EGL_WIDTH, Integer.MAX_VALUE, EGL_HEIGHT, Integer.MAX_VALUE))
                .isSameAs(EGL_NO_SURFACE);
        assertThat(egl.eglGetError()).isEqualTo(EGL_BAD_ALLOC);
        EGLSurface plain = pbuffer(EGL_WIDTH, 5000, EGL_HEIGHT, 3, EGL_LARGEST_PBUFFER, EGL_TRUE);
        EGLSurface texture = pbuffer(
                EGL_WIDTH,
                16384,
                EGL_HEIGHT,
                8,
                EGL_LARGEST_PBUFFER,
                EGL_TRUE,
                EGL_TEXTURE_FORMAT,
                EGL_TEXTURE_RGB,
                EGL_TEXTURE_TARGET,
                EGL_TEXTURE_2D);

        assertThat(List.of(query(plain, EGL_WIDTH), query(plain, EGL_HEIGHT))).containsExactly(4096, 3);
        assertThat(List.of(query(texture, EGL_WIDTH), query(texture, EGL_HEIGHT)))
                .containsExactly(4096, 2);
    }

    @Test
    void theViewportIsSetOnceAndPixelsComeFromTheReadSurface() {
        EGLSurface larger = pbuffer(EGL_WIDTH, 8, EGL_HEIGHT, 8);
        fill(surface, 1, 0);
        egl.eglMakeCurrent(display, larger, surface, context);
        gl.glClearColor(0, 0, 1, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        int[] viewport = new int[4];
        gl.glGetIntegerv(GL_VIEWPORT, viewport, 0);

        assertThat(viewport).containsExactly(0, 0, 4, 2);
        assertThat(pixel()).isEqualTo(RED);
        use(larger);
        assertThat(pixel()).isEqualTo(BLUE);
    }

    @Test
    void aDestroyedSurfaceLastsWhileItIsCurrent() {
        use(surface);
        egl.eglDestroySurface(display, surface);

        assertThat(query(surface, EGL_WIDTH)).isEqualTo(4);
        assertThat(egl.eglGetCurrentSurface(EGL_DRAW)).isSameAs(surface);
        egl.eglReleaseThread();
        assertThat(egl.eglQuerySurface(display, surface, EGL_WIDTH, new int[1])).isFalse();
        assertThat(egl.eglGetError()).isEqualTo(EGL_BAD_SURFACE);
    }

    @Test
    void aGlWhoseContextIsNotCurrentThrowsAndChangesNothing() {
        assertThatThrownBy(() -> gl.glEnable(GL_BLEND)).isInstanceOf(IllegalStateException.class);
        use(surface);
        assertThatThrownBy(
                        () -> CompletableFuture.runAsync(() -> gl.glEnable(GL_BLEND), task -> new Thread(task).start())
                                .join())
                .hasCauseInstanceOf(IllegalStateException.class);
        EGLContext other = egl.eglCreateContext(display, config, context, null);
        egl.eglMakeCurrent(display, surface, surface, other);
        assertThatThrownBy(() -> gl.glEnable(GL_BLEND)).isInstanceOf(IllegalStateException.class);

        assertThat(((Gles) other.getGL()).glIsEnabled(GL_BLEND)).isFalse();
        use(surface);
        assertThat(gl.glIsEnabled(GL_BLEND)).isFalse();
    }

    @Test
    void aContextThatIsCurrentElsewhereIsRefusedOnThatThreadAlone() {
        use(surface);
        int error = CompletableFuture.supplyAsync(
                        () -> egl.eglMakeCurrent(display, surface, surface, context) ? 0 : egl.eglGetError(),
                        task -> new Thread(task).start())
                .join();

        assertThat(error).isEqualTo(EGL_BAD_ACCESS);
        assertThat(egl.eglGetError()).isEqualTo(EGL_SUCCESS);
        assertThat(egl.eglGetCurrentContext()).isSameAs(context);
    }

    @Test
    void threadsThatShareNeverGetTheSameName() {
        List<CompletableFuture<int[]>> threads = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> {
                            EGLSurface own = pbuffer();
                            EGLContext partner = egl.eglCreateContext(display, config, context, null);
                            egl.eglMakeCurrent(display, own, own, partner);
                            int[] names = new int[2000];
                            IntStream.range(0, names.length)
                                    .forEach(i -> ((Gles) partner.getGL()).glGenTextures(1, names, i));
                            return names;
                        },
                        task -> new Thread(task).start()))
                .limit(4)
                .toList();

        assertThat(threads.stream()
                        .flatMapToInt(thread -> Arrays.stream(thread.join()))
                        .distinct()
                        .count())
                .isEqualTo(8000);
    }

    @Test
    void eachMipmapLevelOfAPbufferIsDrawnToOrGenerated() {
        EGLSurface texture = pbuffer(
                EGL_WIDTH,
                2,
                EGL_HEIGHT,
                2,
                EGL_TEXTURE_FORMAT,
                EGL_TEXTURE_RGBA,
                EGL_TEXTURE_TARGET,
                EGL_TEXTURE_2D,
                EGL_MIPMAP_TEXTURE,
                EGL_TRUE);
        fill(texture, 1, 0);
        egl.eglSurfaceAttrib(display, texture, EGL_MIPMAP_LEVEL, 9);
        gl.glClearColor(0, 0, 1, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        egl.eglSurfaceAttrib(display, texture, EGL_MIPMAP_LEVEL, 0);
        use(surface);

        egl.eglBindTexImage(display, texture, EGL_BACK_BUFFER);
        assertThat(smallestLevel()).as("drawn").isEqualTo(BLUE);
        egl.eglReleaseTexImage(display, texture, EGL_BACK_BUFFER);
        assertThat(smallestLevel())
                .as("an empty texture leaves the white of the vertices")
                .isEqualTo(0xFFFFFFFF);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        egl.eglBindTexImage(display, texture, EGL_BACK_BUFFER);
        assertThat(smallestLevel()).as("generated").isEqualTo(RED);
    }

    /** Repeats the texture so often that only its last level shows. */
    private int smallestLevel() {
        FloatBuffer corners = ByteBuffer.allocateDirect(24)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .put(0, new float[] {-1, -1, 3, -1, -1, 3});
        gl.glMatrixMode(GL_TEXTURE);
        gl.glScalef(8, 8, 1);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glVertexPointer(2, GL_FLOAT, 0, corners);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, corners);
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        return pixel();
    }

    private List<EGLConfig> choose(int... attributes) {
        EGLConfig[] configs = new EGLConfig[99];
        int[] count = new int[1];
        egl.eglChooseConfig(
                display, list(attributes, EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE), configs, configs.length, count);
        return Arrays.asList(configs).subList(0, count[0]);
    }

    private List<Integer> describe(EGLConfig chosen) {
        return Stream.of(EGL_BUFFER_SIZE, EGL_SAMPLES, EGL_DEPTH_SIZE, EGL_STENCIL_SIZE)
                .map(attribute -> {
                    int[] value = {-1};
                    egl.eglGetConfigAttrib(display, chosen, attribute, value);
                    return value[0];
                })
                .toList();
    }

    private EGLSurface pbuffer(int... attributes) {
        return egl.eglCreatePbufferSurface(display, config, list(attributes, EGL_NONE));
    }

    private int query(EGLSurface queried, int attribute) {
        int[] value = {-1};
        egl.eglQuerySurface(display, queried, attribute, value);
        return value[0];
    }

    private void use(EGLSurface both) {
        assertThat(egl.eglMakeCurrent(display, both, both, context)).isTrue();
    }

    private void fill(EGLSurface target, float red, float blue) {
        use(target);
        gl.glClearColor(red, 0, blue, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
    }

    private int pixel() {
        ByteBuffer pixel = ByteBuffer.allocateDirect(4);
        gl.glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
        return pixel.getInt(0);
    }

    private static int[] list(int[] first, int... rest) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(rest)).toArray();
    }
}
