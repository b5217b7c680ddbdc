package javax.microedition.khronos.egl;

import java.util.ServiceLoader;
import javax.microedition.khronos.opengles.GL;

public abstract class EGLContext {
    public static EGL getEGL() {
        return ServiceLoader.load(EGL.class).findFirst().orElseThrow();
    }

    public abstract GL getGL();
}
