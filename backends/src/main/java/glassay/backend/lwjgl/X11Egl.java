package glassay.backend.lwjgl;

import glassay.agent.WindowSource;
import glassay.egl.binding.EglBinding;
import glassay.engine.EglEngine;

/** The driver's EGL on an X display, whose windows the agent can use. */
final class X11Egl extends EglBinding implements WindowSource {
    private final X11Windows windows;

    X11Egl(EglEngine engine, X11Windows windows) {
        super(engine);
        this.windows = windows;
    }

    @Override
    public Object nativeWindow(int width, int height) {
        windows.prepare(width, height);
        return NATIVE_WINDOW;
    }

    @Override
    public int colorAt(int x, int y) {
        return windows.colorAt(x, y);
    }
}
