package example;

import glassay.api.Gles;
import glassay.egl.ReferenceEgl;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL;

/** What {@code EGLContext.getEGL()} gives: the engine's EGL, with the {@link Port} as the GL of each context. */
public final class PortEgl extends ReferenceEgl {
    private final Map<EGLContext, WeakReference<Context>> contexts = new WeakHashMap<>();

    private static final class Context extends EGLContext {
        private final EGLContext engine;
        private final GL gl;

        Context(EGLContext engine) {
            this.engine = engine;
            this.gl = Port.over((Gles) engine.getGL());
        }

        @Override
        public GL getGL() {
            return gl;
        }
    }

    @Override
    public EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared, int[] attributes) {
        return wrap(super.eglCreateContext(display, config, unwrap(shared), attributes));
    }

    @Override
    public EGLContext eglGetCurrentContext() {
        return wrap(super.eglGetCurrentContext());
    }

    @Override
    public boolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
        return super.eglMakeCurrent(display, draw, read, unwrap(context));
    }

    @Override
    public boolean eglQueryContext(EGLDisplay display, EGLContext context, int attribute, int[] value) {
        return super.eglQueryContext(display, unwrap(context), attribute, value);
    }

    @Override
    public boolean eglDestroyContext(EGLDisplay display, EGLContext context) {
        return super.eglDestroyContext(display, unwrap(context));
    }

    /** A context keeps its object for as long as a program has that. */
    private synchronized EGLContext wrap(EGLContext engine) {
        if (engine == EGL_NO_CONTEXT) {
            return engine;
        }
        WeakReference<Context> known = contexts.get(engine);
        Context context = known == null ? null : known.get();
        if (context == null) {
            context = new Context(engine);
            contexts.put(engine, new WeakReference<>(context));
        }
        return context;
    }

    private static EGLContext unwrap(EGLContext context) {
        return context instanceof Context own ? own.engine : context;
    }
}
