package javax.microedition.khronos.egl;

import org.jspecify.annotations.Nullable;

/** EGL 1.1: pbuffers as textures, and the swap interval. Android's flavour has only {@link #EGL_CONTEXT_LOST}. */
public interface EGL11 extends EGL10 {
    /** The buffer of a pbuffer that can be bound to a texture. */
    int EGL_BACK_BUFFER = 0x3084;

    /** Config attribute: whether its pbuffers can be RGB textures. */
    int EGL_BIND_TO_TEXTURE_RGB = 0x3039;

    /** Config attribute: whether its pbuffers can be RGBA textures. */
    int EGL_BIND_TO_TEXTURE_RGBA = 0x303A;

    /** Error: a power management event has destroyed every context. */
    int EGL_CONTEXT_LOST = 0x300E;

    /** Config attribute: the longest swap interval. */
    int EGL_MAX_SWAP_INTERVAL = 0x303C;

    /** Config attribute: the shortest swap interval. */
    int EGL_MIN_SWAP_INTERVAL = 0x303B;

    /** DrawingSurface attribute: the level that is drawn to. */
    int EGL_MIPMAP_LEVEL = 0x3083;

    /** DrawingSurface attribute: whether it has mipmap levels. */
    int EGL_MIPMAP_TEXTURE = 0x3082;

    /** The texture format and target of a pbuffer that is no texture. */
    int EGL_NO_TEXTURE = 0x305C;

    /** Texture target: two-dimensional. */
    int EGL_TEXTURE_2D = 0x305F;

    /** DrawingSurface attribute: the format that it has as a texture. */
    int EGL_TEXTURE_FORMAT = 0x3080;

    /** Texture format: without alpha. */
    int EGL_TEXTURE_RGB = 0x305D;

    /** Texture format: with alpha. */
    int EGL_TEXTURE_RGBA = 0x305E;

    /** DrawingSurface attribute: the kind of texture that it can be. */
    int EGL_TEXTURE_TARGET = 0x3081;

    /** Makes a pbuffer's colours the image of the current texture. */
    boolean eglBindTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer);

    /** Takes a pbuffer's colours back from their texture. */
    boolean eglReleaseTexImage(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int buffer);

    /** Sets a surface's {@link #EGL_MIPMAP_LEVEL}. */
    boolean eglSurfaceAttrib(@Nullable EGLDisplay display, @Nullable EGLSurface surface, int attribute, int value);

    /** Sets the least number of video frames between two swaps of the current surface. */
    boolean eglSwapInterval(@Nullable EGLDisplay display, int interval);
}
