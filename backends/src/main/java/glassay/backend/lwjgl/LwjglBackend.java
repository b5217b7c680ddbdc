package glassay.backend.lwjgl;

import static org.lwjgl.egl.EGL10.*;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.binding.Binding;
import glassay.state.object.SharedObjects;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL13;
import org.lwjgl.system.MemoryStack;

/** A native OpenGL ES 1.1 driver, on pbuffers. One process can load one driver. */
public final class LwjglBackend implements Backend {
    public static final String LIBRARY_PROPERTY = "glassay.egl-library";
    public static final String PLATFORM_PROPERTY = "glassay.egl-platform";

    private static @Nullable Driver loaded;

    private final Driver driver = driver();

    static synchronized Driver driver() {
        if (loaded == null) {
            loaded = new Driver(
                    Optional.ofNullable(System.getProperty(LIBRARY_PROPERTY)),
                    Optional.ofNullable(System.getProperty(PLATFORM_PROPERTY)).map(EglPlatform::named));
        }
        return loaded;
    }

    @Override
    public Context open(Surface surface) {
        long display = driver.display();
        long config = config(surface);
        long pbuffer = eglCreatePbufferSurface(
                display, config, new int[] {EGL_WIDTH, surface.width(), EGL_HEIGHT, surface.height(), EGL_NONE});
        long context = pbuffer == EGL_NO_SURFACE
                ? EGL_NO_CONTEXT
                : eglCreateContext(
                        display, config, EGL_NO_CONTEXT, new int[] {EGL13.EGL_CONTEXT_CLIENT_VERSION, 1, EGL_NONE});
        if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, pbuffer, pbuffer, context)) {
            throw Driver.failure("The driver gives no OpenGL ES 1.1 context on a pbuffer");
        }
        Gles gl = Binding.over(new NativeEngine(driver, new SharedObjects()));
        return new Context() {
            @Override
            public Object gl() {
                return gl;
            }

            @Override
            public void close() {
                eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                eglDestroyContext(display, context);
                eglDestroySurface(display, pbuffer);
            }
        };
    }

    /** EGL sorts the deepest colour first, and we want the nearest. */
    private long config(Surface surface) {
        int[] wanted = {
            EGL_SURFACE_TYPE,
            EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            EGL12.EGL_OPENGL_ES_BIT,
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
        if (!eglChooseConfig(driver.display(), wanted, null, count) || count[0] == 0) {
            throw Driver.failure("The driver has no OpenGL ES 1.1 pbuffer configuration for " + surface);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer configs = stack.mallocPointer(count[0]);
            eglChooseConfig(driver.display(), wanted, configs, count);
            return IntStream.range(0, count[0])
                    .mapToObj(configs::get)
                    .min(Comparator.comparingInt(this::colorBits))
                    .orElseThrow();
        }
    }

    private int colorBits(long config) {
        int[] bits = {0};
        eglGetConfigAttrib(driver.display(), config, EGL_BUFFER_SIZE, bits);
        return bits[0];
    }
}
