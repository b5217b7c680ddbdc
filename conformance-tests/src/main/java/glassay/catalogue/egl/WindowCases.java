package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.NO_TOKEN;
import static glassay.catalogue.egl.EglScriptBuilder.list;
import static glassay.catalogue.kit.Colors.BLUE;
import static glassay.catalogue.kit.Colors.GREEN;
import static glassay.catalogue.kit.Colors.RED;
import static glassay.egl.binding.EglBinding.NATIVE_WINDOW;
import static javax.microedition.khronos.egl.EGL10.EGL_CONFIG_ID;
import static javax.microedition.khronos.egl.EGL10.EGL_HEIGHT;
import static javax.microedition.khronos.egl.EGL10.EGL_LARGEST_PBUFFER;
import static javax.microedition.khronos.egl.EGL10.EGL_NO_CONTEXT;
import static javax.microedition.khronos.egl.EGL10.EGL_PBUFFER_BIT;
import static javax.microedition.khronos.egl.EGL10.EGL_WIDTH;
import static javax.microedition.khronos.egl.EGL10.EGL_WINDOW_BIT;
import static javax.microedition.khronos.egl.EGL11.EGL_BACK_BUFFER;
import static javax.microedition.khronos.egl.EGL11.EGL_MIPMAP_LEVEL;
import static javax.microedition.khronos.egl.EGL11.EGL_MIPMAP_TEXTURE;
import static javax.microedition.khronos.egl.EGL11.EGL_TEXTURE_FORMAT;
import static javax.microedition.khronos.egl.EGL11.EGL_TEXTURE_TARGET;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL11.GL_SCISSOR_BOX;
import static javax.microedition.khronos.opengles.GL11.GL_VIEWPORT;

import glassay.api.Version;
import glassay.catalogue.kit.Cases;
import glassay.egl.state.Config;
import glassay.harness.Case;
import java.util.List;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** Window surfaces. Each case is unsupported unless a config has windows and the platform supplies one. */
public final class WindowCases {
    /** A driver may show a frame only once the next few are queued. */
    private static final int SWAPS = 4;

    private WindowCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "window");
        add(
                cases,
                "query",
                (egl, window) -> egl.querySurface(window, EGL_CONFIG_ID, EGL_WIDTH, EGL_HEIGHT, EGL_LARGEST_PBUFFER));
        add(cases, "texture-attributes", (egl, window) -> {
            egl.needsEgl11();
            egl.eglSurfaceAttrib(window.display(), window.surface(), EGL_MIPMAP_LEVEL, 1);
            egl.querySurface(window, EGL_TEXTURE_FORMAT, EGL_TEXTURE_TARGET, EGL_MIPMAP_TEXTURE, EGL_MIPMAP_LEVEL);
        });
        add(cases, "bind-as-texture", (egl, window) -> {
            egl.needsEgl11();
            egl.makeCurrent(window);
            egl.eglBindTexImage(window.display(), window.surface(), EGL_BACK_BUFFER);
        });
        add(
                cases,
                "second-surface",
                (egl, window) -> egl.eglCreateWindowSurface(window.display(), window.config(), NATIVE_WINDOW, null));
        add(cases, "again-after-destroying", (egl, window) -> {
            egl.eglDestroySurface(window.display(), window.surface());
            egl.querySurface(window, EGL_WIDTH);
            egl.makeCurrent(create(egl, window.display()));
            egl.clearExactly(GREEN);
            egl.readAll();
        });
        cases.add(
                "unknown-attribute",
                (egl, display) ->
                        egl.eglCreateWindowSurface(display, config(egl, display), NATIVE_WINDOW, list(NO_TOKEN, 1)));
        add(cases, "first-viewport", (egl, window) -> {
            egl.needs(egl.capabilities().esVersion() == Version.ES11, "OpenGL ES 1.0 cannot query the viewport");
            egl.makeCurrent(window);
            egl.getCurrent();
            egl.glGetIntegerv(GL_VIEWPORT, new int[4], 0);
            egl.glGetIntegerv(GL_SCISSOR_BOX, new int[4], 0);
        });
        add(cases, "beside-a-pbuffer", (egl, window) -> {
            egl.needs(usualConfig(egl).supports(EGL_PBUFFER_BIT), "the window's config has no pbuffers");
            EglHandles pbuffer = window.withSurface(egl, EglHandles.WIDTH, EglHandles.HEIGHT);
            egl.makeCurrent(pbuffer);
            egl.clearExactly(RED);
            egl.makeCurrent(window);
            egl.clearExactly(GREEN);
            egl.readAll();
            egl.swap(window);
            egl.makeCurrent(pbuffer);
            egl.readAll();
        });
        add(cases, "swap.not-current", EglScriptBuilder::swap);
        add(cases, "swap.keeps-state", (egl, window) -> {
            egl.makeCurrent(window);
            egl.clearExactly(BLUE);
            egl.swap(window);
            egl.getCurrent();
            egl.querySurface(window, EGL_WIDTH, EGL_HEIGHT);
            egl.glClear(GL_COLOR_BUFFER_BIT);
            egl.readAll();
        });
        add(cases, "swap.shows", (egl, window) -> {
            egl.makeCurrent(window);
            show(egl, window, RED, BLUE);
            show(egl, window, GREEN, RED);
        });
        add(cases, "swap.interval", (egl, window) -> {
            egl.needsEgl11();
            egl.makeCurrent(window);
            for (int interval : List.of(0, -1, 1)) {
                egl.eglSwapInterval(window.display(), interval);
                egl.clearExactly(GREEN);
                egl.readAll();
                egl.swap(window);
            }
        });
    }

    /** The script starts with a context and a window surface of known size, neither of them current. */
    private static void add(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        cases.add(name, (egl, display) -> script.accept(egl, create(egl, display)));
    }

    private static EglHandles create(EglScriptBuilder egl, EGLDisplay display) {
        EGLConfig config = config(egl, display);
        EGLSurface surface = egl.eglCreateWindowSurface(display, config, NATIVE_WINDOW, null);
        egl.querySurface(display, surface, EGL_WIDTH, EGL_HEIGHT);
        return new EglHandles(display, config, surface, egl.eglCreateContext(display, config, EGL_NO_CONTEXT, null));
    }

    private static EGLConfig config(EglScriptBuilder egl, EGLDisplay display) {
        return egl.choose(display, usualConfig(egl));
    }

    private static Config usualConfig(EglScriptBuilder egl) {
        return egl.configsFor(EGL_WINDOW_BIT).stream()
                .findFirst()
                .orElseThrow(() -> new Case.Unsupported("eglGetConfigAttrib shows no window config"));
    }

    /** A corner of another colour shows a picture that is mirrored or moved. */
    private static void show(EglScriptBuilder egl, EglHandles window, int background, int corner) {
        egl.glScissor(0, 0, 2, 1);
        for (int i = 0; i < SWAPS; i++) {
            egl.clearExactly(background);
            egl.with(GL_SCISSOR_TEST, () -> egl.clearExactly(corner));
            egl.readAll();
            egl.swap(window);
        }
        egl.eglWaitGL();
        egl.readWindow(1, 0);
        egl.readWindow(2, 0);
        egl.readWindow(1, 1);
    }
}
