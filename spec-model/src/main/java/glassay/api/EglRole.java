package glassay.api;

import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** What a parameter or the result of an EGL command is for. */
public enum EglRole {
    DISPLAY(EGLDisplay.class),
    CONFIG(EGLConfig.class),
    SURFACE(EGLSurface.class),
    CONTEXT(EGLContext.class),
    /** A display, a window or a pixmap of the platform. */
    NATIVE(Object.class),
    /** The platform's drawing target in {@code eglWaitNative}, which the C function lacks. */
    BIND_TARGET(Object.class),
    TOKEN(int.class),
    NUMBER(int.class),
    /** How many configs the caller has room for. */
    CAPACITY(int.class),
    /** Pairs of a name and a value, up to {@code EGL_NONE}. */
    ATTRIBUTES(int[].class),
    /** Room for the major and the minor version. */
    VERSION(int[].class),
    /** Room for the number of configs. */
    COUNT(int[].class),
    /** Room for the value of an attribute. */
    VALUE(int[].class),
    CONFIGS(EGLConfig[].class),
    FLAG(boolean.class),
    TEXT(String.class);

    private final Class<?> type;

    EglRole(Class<?> type) {
        this.type = type;
    }

    public Class<?> type() {
        return type;
    }

    public boolean isHandle() {
        return this == DISPLAY || this == CONFIG || this == SURFACE || this == CONTEXT;
    }

    /** How many integers a call writes here. */
    public int outputs() {
        return this == VERSION ? 2 : this == COUNT || this == VALUE ? 1 : 0;
    }

    /** The nearest role in the GL's table, by which scripts treat the calls of both alike. */
    Parameter.Role glRole() {
        if (isHandle() || type == Object.class) {
            return Parameter.Role.OBJECT_NAME;
        }
        return outputs() > 0 ? Parameter.Role.OUTPUT : this == TOKEN ? Parameter.Role.TOKEN : Parameter.Role.INPUT;
    }

    /** The name of the constant that stands for no display, surface or context. */
    public String none() {
        return "EGL_NO_" + name();
    }
}
