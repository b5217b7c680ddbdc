package example;

import glassay.api.Gles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** A port of JSR 239 to an engine that knows only floats. It has two faults of the kind that real ports have. */
public final class Port implements InvocationHandler {
    private static final float FIXED_ONE = 65536;

    private final Gles engine;

    private Port(Gles engine) {
        this.engine = engine;
    }

    public static Gles over(Gles engine) {
        return (Gles)
                Proxy.newProxyInstance(Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, new Port(engine));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        switch (method.getName()) {
            case "glLineWidthx" -> engine.glLineWidth((int) arguments[0] / FIXED_ONE);
            // A fault: the value of GL_FOG_MODE is a token, and must not be scaled.
            case "glFogx" -> engine.glFogf((int) arguments[0], (int) arguments[1] / FIXED_ONE);
            // Another.
            case "glHint" -> throw new UnsupportedOperationException("not ported yet");
            default -> {
                try {
                    return method.invoke(engine, arguments);
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }
        }
        return null;
    }
}
