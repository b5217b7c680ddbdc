package javax.microedition.khronos.egl;

/** A connection to a display, which owns configs, surfaces and contexts. */
public abstract class EGLDisplay {}
