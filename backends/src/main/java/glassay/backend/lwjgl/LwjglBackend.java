package glassay.backend.lwjgl;

import static javax.microedition.khronos.egl.EGL10.*;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.egl.binding.EglBinding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.jspecify.annotations.Nullable;

/** A native OpenGL ES 1.1 driver, on pbuffers. One process can load one driver. */
public final class LwjglBackend implements Backend {
    public static final String LIBRARY_PROPERTY = "glassay.egl-library";
    public static final String PLATFORM_PROPERTY = "glassay.egl-platform";

    private static @Nullable EGL11 loaded;

    private final EGL11 egl = load();

    private static synchronized EGL11 load() {
        if (loaded == null) {
            loaded = new EglBinding(new NativeEglEngine(new Driver(
                    Optional.ofNullable(System.getProperty(LIBRARY_PROPERTY)),
                    Optional.ofNullable(System.getProperty(PLATFORM_PROPERTY)).map(EglPlatform::named))));
        }
        return loaded;
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(egl);
    }

    @Override
    public Context open(Surface surface) {
        EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        // Whoever has had the EGL may have terminated the display.
        egl.eglInitialize(display, null);
        EGLConfig config = config(display, surface);
        EGLSurface pbuffer = egl.eglCreatePbufferSurface(
                display, config, new int[] {EGL_WIDTH, surface.width(), EGL_HEIGHT, surface.height(), EGL_NONE});
        EGLContext context = pbuffer.equals(EGL_NO_SURFACE)
                ? EGL_NO_CONTEXT
                : egl.eglCreateContext(display, config, EGL_NO_CONTEXT, null);
        if (context.equals(EGL_NO_CONTEXT) || !egl.eglMakeCurrent(display, pbuffer, pbuffer, context)) {
            throw Driver.failure("The driver gives no OpenGL ES 1.1 context on a pbuffer");
        }
        return new Context() {
            @Override
            public Object gl() {
                return context.getGL();
            }

            @Override
            public void close() {
                egl.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                egl.eglDestroyContext(display, context);
                egl.eglDestroySurface(display, pbuffer);
            }
        };
    }

    /** EGL sorts the deepest colour first, and we want the nearest. */
    private EGLConfig config(EGLDisplay display, Surface surface) {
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
        if (!egl.eglChooseConfig(display, wanted, null, 0, count) || count[0] == 0) {
            throw Driver.failure("The driver has no OpenGL ES 1.1 pbuffer configuration for " + surface);
        }
        EGLConfig[] configs = new EGLConfig[count[0]];
        egl.eglChooseConfig(display, wanted, configs, configs.length, count);
        return Arrays.stream(configs)
                .min(Comparator.comparingInt(config -> colorBits(display, config)))
                .orElseThrow();
    }

    private int colorBits(EGLDisplay display, EGLConfig config) {
        int[] bits = {0};
        egl.eglGetConfigAttrib(display, config, EGL_BUFFER_SIZE, bits);
        return bits[0];
    }
}
