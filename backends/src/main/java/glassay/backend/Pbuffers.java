package glassay.backend;

import static javax.microedition.khronos.egl.EGL10.*;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Function;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.jspecify.annotations.Nullable;

/** Opens contexts on pbuffers of an EGL's default display. It asks nothing that it can do without. */
public final class Pbuffers {
    /** Far more than any driver has. It bounds the room for one that reports nonsense. */
    private static final int MOST_CONFIGS = 2048;

    private final EGL10 egl;
    private final Function<String, BackendException> failure;
    private @Nullable EGLDisplay display;

    /** {@code failure} adds the EGL error and a remedy to what went wrong. */
    public Pbuffers(EGL10 egl, Function<String, BackendException> failure) {
        this.egl = egl;
        this.failure = failure;
    }

    public Backend.Context open(Surface surface) {
        if (display == null) {
            display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        }
        EGLDisplay used = display;
        // Whoever has had the EGL may have terminated the display. If this fails, so will what follows.
        egl.eglInitialize(used, new int[2]);
        EGLConfig config = config(used, surface);
        EGLSurface pbuffer = egl.eglCreatePbufferSurface(
                used, config, new int[] {EGL_WIDTH, surface.width(), EGL_HEIGHT, surface.height(), EGL_NONE});
        if (pbuffer == null || pbuffer.equals(EGL_NO_SURFACE)) {
            throw failure.apply("eglCreatePbufferSurface gives no surface");
        }
        EGLContext context = egl.eglCreateContext(used, config, EGL_NO_CONTEXT, new int[] {EGL_NONE});
        if (context == null || context.equals(EGL_NO_CONTEXT)) {
            throw failure.apply("eglCreateContext gives no OpenGL ES 1 context");
        }
        if (!egl.eglMakeCurrent(used, pbuffer, pbuffer, context)) {
            throw failure.apply("eglMakeCurrent refuses a new context on a pbuffer");
        }
        return new Backend.Context() {
            @Override
            public Object gl() {
                return context.getGL();
            }

            @Override
            public void close() {
                attempt(() -> egl.eglMakeCurrent(used, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
                attempt(() -> egl.eglDestroyContext(used, context));
                attempt(() -> egl.eglDestroySurface(used, pbuffer));
            }
        };
    }

    /** EGL sorts the deepest colour first, and we want the nearest. */
    private EGLConfig config(EGLDisplay used, Surface surface) {
        int[] wanted = {
            EGL_SURFACE_TYPE,
            EGL_PBUFFER_BIT,
            EGL_RED_SIZE,
            surface.redBits(),
            EGL_GREEN_SIZE,
            surface.greenBits(),
            EGL_BLUE_SIZE,
            surface.blueBits(),
            EGL_ALPHA_SIZE,
            surface.alphaBits(),
            EGL_DEPTH_SIZE,
            surface.depthBits(),
            EGL_STENCIL_SIZE,
            surface.stencilBits(),
            EGL_SAMPLES,
            surface.samples(),
            EGL_NONE
        };
        int[] count = {0};
        attempt(() -> egl.eglChooseConfig(used, wanted, null, 0, count));
        EGLConfig[] configs = new EGLConfig[Math.max(1, Math.min(count[0], MOST_CONFIGS))];
        egl.eglChooseConfig(used, wanted, configs, configs.length, count);
        return Arrays.stream(configs)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(config -> colorBits(used, config)))
                .orElseThrow(
                        () -> failure.apply("eglChooseConfig has no OpenGL ES 1 pbuffer configuration for " + surface));
    }

    private int colorBits(EGLDisplay used, EGLConfig config) {
        int[] bits = {0};
        attempt(() -> egl.eglGetConfigAttrib(used, config, EGL_BUFFER_SIZE, bits));
        return bits[0];
    }

    /** The cases about EGL judge these calls. A fault in one must not cost the cases about GL. */
    private static void attempt(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException | LinkageError e) {
            System.err.println("glassay went on after " + e);
        }
    }
}
