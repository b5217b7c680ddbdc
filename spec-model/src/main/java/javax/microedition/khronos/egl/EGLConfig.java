package javax.microedition.khronos.egl;

/** The buffers and abilities that a surface or a context is created with. */
public abstract class EGLConfig {}
