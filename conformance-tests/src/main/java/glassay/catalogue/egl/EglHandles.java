package glassay.catalogue.egl;

import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** A context and a pbuffer of one config. */
public record EglHandles(EGLDisplay display, EGLConfig config, EGLSurface surface, EGLContext context) {
    static final int WIDTH = 8;
    static final int HEIGHT = 4;

    static EglHandles of(EglScriptBuilder egl, EGLDisplay display, EGLConfig config) {
        EGLSurface surface = egl.pbuffer(display, config, WIDTH, HEIGHT);
        return new EglHandles(
                display, config, surface, egl.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, null));
    }

    /** The same context with a new pbuffer. */
    EglHandles withSurface(EglScriptBuilder egl, int width, int height, int... attributes) {
        return new EglHandles(display, config, egl.pbuffer(display, config, width, height, attributes), context);
    }

    /** The same pbuffer with a new context, which shares with a given one. */
    EglHandles withContext(EglScriptBuilder egl, EGLContext partner) {
        return new EglHandles(display, config, surface, egl.eglCreateContext(display, config, partner, null));
    }
}
