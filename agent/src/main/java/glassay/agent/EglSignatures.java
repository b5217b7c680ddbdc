package glassay.agent;

/** The methods of EGL that the agent calls of its own accord. */
public interface EglSignatures {
    String GET_ERROR = "eglGetError()";
    String INITIALIZE = "eglInitialize(EGLDisplay, int[])";
    String GET_CONFIG_ATTRIB = "eglGetConfigAttrib(EGLDisplay, EGLConfig, int, int[])";
    String QUERY_SURFACE = "eglQuerySurface(EGLDisplay, EGLSurface, int, int[])";
    String MAKE_CURRENT = "eglMakeCurrent(EGLDisplay, EGLSurface, EGLSurface, EGLContext)";
    String DESTROY_CONTEXT = "eglDestroyContext(EGLDisplay, EGLContext)";
    String DESTROY_SURFACE = "eglDestroySurface(EGLDisplay, EGLSurface)";
}
