package glassay.harness.stranger;

import static javax.microedition.khronos.egl.EGL10.*;

import glassay.backend.Surface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL;

/** As little of an EGL as gives a context on a pbuffer. Its queries give null or false, and its tidying throws. */
public final class StrangerEgl implements InvocationHandler {
    static final String QUIRKS = "stranger.quirks";

    private final Set<Quirk> quirks = Pattern.compile(",")
            .splitAsStream(System.getProperty(QUIRKS, ""))
            .filter(name -> !name.isEmpty())
            .map(Quirk::valueOf)
            .collect(Collectors.toSet());
    private final Map<Integer, Integer> asked = new HashMap<>();
    private GL gl;

    /** What a stranger's {@code EGLContext.getEGL()} gives. */
    public static EGL create() {
        return (EGL)
                Proxy.newProxyInstance(EGL.class.getClassLoader(), new Class<?>[] {EGL10.class}, new StrangerEgl());
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "eglGetDisplay" -> new EGLDisplay() {};
            case "eglInitialize", "eglMakeCurrent" -> true;
            case "eglGetError" -> EGL_SUCCESS;
            case "eglChooseConfig" -> {
                note((int[]) arguments[1]);
                if (!quirks.contains(Quirk.NO_STENCIL) || asked.get(EGL_STENCIL_SIZE) == 0) {
                    ((EGLConfig[]) arguments[2])[0] = new EGLConfig() {};
                }
                yield true;
            }
            case "eglCreatePbufferSurface" -> {
                note((int[]) arguments[2]);
                yield new EGLSurface() {};
            }
            case "eglCreateContext" -> context();
            case "eglDestroyContext", "eglDestroySurface" -> throw new UnsupportedOperationException("not yet");
            default -> method.getReturnType() == boolean.class ? false : null;
        };
    }

    private void note(int[] attributes) {
        for (int index = 0; attributes[index] != EGL_NONE; index += 2) {
            asked.put(attributes[index], attributes[index + 1]);
        }
    }

    private EGLContext context() {
        if (gl == null || !quirks.contains(Quirk.ONE_CONTEXT)) {
            gl = StrangerGl.of(
                    new Surface(
                                    asked.get(EGL_WIDTH),
                                    asked.get(EGL_HEIGHT),
                                    asked.get(EGL_RED_SIZE),
                                    asked.get(EGL_GREEN_SIZE),
                                    asked.get(EGL_BLUE_SIZE),
                                    asked.get(EGL_ALPHA_SIZE),
                                    asked.get(EGL_DEPTH_SIZE),
                                    asked.get(EGL_STENCIL_SIZE),
                                    asked.get(EGL_SAMPLES))
                            .format(),
                    quirks);
        }
        return new EGLContext() {
            @Override
            public GL getGL() {
                return gl;
            }
        };
    }

    /** Takes the quirks from a file in the working directory. */
    public static final class Bootstrap implements Runnable {
        @Override
        public void run() {
            try {
                System.setProperty(QUIRKS, Files.readString(Path.of("quirks.txt")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
