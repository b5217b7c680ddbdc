package javax.microedition.khronos.egl;

/** What {@link EGLContext#getEGL} gives. Cast it to {@link EGL10} or {@link EGL11}. */
public interface EGL {}
