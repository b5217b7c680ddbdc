package glassay.api;

import static javax.microedition.khronos.egl.EGL10.*;

/** What {@code eglGetError} gives (EGL 1.1 §3.1). */
public enum EglError implements ErrorCode {
    SUCCESS(EGL_SUCCESS),
    NOT_INITIALIZED(EGL_NOT_INITIALIZED),
    BAD_ACCESS(EGL_BAD_ACCESS),
    BAD_ALLOC(EGL_BAD_ALLOC),
    BAD_ATTRIBUTE(EGL_BAD_ATTRIBUTE),
    BAD_CONFIG(EGL_BAD_CONFIG),
    BAD_CONTEXT(EGL_BAD_CONTEXT),
    BAD_CURRENT_SURFACE(EGL_BAD_CURRENT_SURFACE),
    BAD_DISPLAY(EGL_BAD_DISPLAY),
    BAD_MATCH(EGL_BAD_MATCH),
    BAD_NATIVE_PIXMAP(EGL_BAD_NATIVE_PIXMAP),
    BAD_NATIVE_WINDOW(EGL_BAD_NATIVE_WINDOW),
    BAD_PARAMETER(EGL_BAD_PARAMETER),
    BAD_SURFACE(EGL_BAD_SURFACE);

    private final int code;

    EglError(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public String describe() {
        return "failure with " + EglNames.name(code);
    }
}
