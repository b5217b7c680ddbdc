package javax.microedition.khronos.egl;

import org.jspecify.annotations.Nullable;

public interface EGL11 extends EGL10 {
    int EGL_BACK_BUFFER = 0x3084;

    int EGL_BIND_TO_TEXTURE_RGB = 0x3039;

    int EGL_BIND_TO_TEXTURE_RGBA = 0x303A;

    int EGL_CONTEXT_LOST = 0x300E;

    int EGL_MAX_SWAP_INTERVAL = 0x303C;

    int EGL_MIN_SWAP_INTERVAL = 0x303B;

    int EGL_MIPMAP_LEVEL = 0x3083;

    int EGL_MIPMAP_TEXTURE = 0x3082;

    int EGL_NO_TEXTURE = 0x305C;

    int EGL_TEXTURE_2D = 0x305F;

    int EGL_TEXTURE_FORMAT = 0x3080;

    int EGL_TEXTURE_RGB = 0x305D;

    int EGL_TEXTURE_RGBA = 0x305E;

    int EGL_TEXTURE_TARGET = 0x3081;

    boolean eglBindTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer);

    boolean eglReleaseTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer);

    boolean eglSurfaceAttrib(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int attribute, int value);

    boolean eglSwapInterval(@Nullable EGLDisplay display, int interval);
}
