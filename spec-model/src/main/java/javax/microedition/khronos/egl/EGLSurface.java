package javax.microedition.khronos.egl;

/** Something to draw to: a window, a pixmap or a pbuffer. */
public abstract class EGLSurface {}
