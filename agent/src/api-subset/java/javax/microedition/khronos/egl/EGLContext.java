package javax.microedition.khronos.egl;

import javax.microedition.khronos.opengles.GL;

/** The compiler's view of the one class of JSR 239 that the recorder extends. It is not built or shipped. */
public abstract class EGLContext {
    public abstract GL getGL();
}
