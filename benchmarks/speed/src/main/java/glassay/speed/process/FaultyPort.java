package glassay.speed.process;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The reference as a third party's backend, with the fault that a system property names. */
public final class FaultyPort implements Backend {
    static final String PROPERTY = "port.fault";

    /** Many cases call it, but no basic case, so each of them has to crash. */
    static final String COMMON_CALL = "glBlendFunc";

    /** The basic cases call it too. */
    static final String BASIC_CALL = "glDrawArrays";

    private final Fault fault = Fault.valueOf(System.getProperty(PROPERTY));
    private final Backend reference = new ReferenceBackend();
    private final Map<Surface, Context> kept = new HashMap<>();

    enum Fault {
        NONE,

        /** It has one context for each kind of surface, reports no errors, and ignores fog and the texture environment. */
        ONE_CONTEXT,

        /** It ignores a call that only a few cases are about. */
        RARE_CALL,
        CRASH,
        BASIC_CRASH,
        BASIC_HANG
    }

    @Override
    public Context open(Surface surface) {
        Context context =
                fault == Fault.ONE_CONTEXT ? kept.computeIfAbsent(surface, reference::open) : reference.open(surface);
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(),
                new Class<?>[] {Gles.class},
                (proxy, method, arguments) -> call(context.gl(), method, arguments));
        return Context.of(gl, () -> {});
    }

    @Override
    public Optional<Object> egl() {
        return reference.egl();
    }

    private @Nullable Object call(Object gl, Method method, @Nullable Object @Nullable [] arguments) throws Throwable {
        String name = method.getName();
        if (fault == Fault.ONE_CONTEXT && name.equals("glGetError")) {
            return 0;
        } else if (fault == Fault.ONE_CONTEXT && (name.startsWith("glFog") || name.startsWith("glTexEnv"))) {
            return null;
        } else if (fault == Fault.RARE_CALL && name.equals("glSampleCoveragex")) {
            return null;
        } else if ((fault == Fault.CRASH && name.equals(COMMON_CALL))
                || (fault == Fault.BASIC_CRASH && name.equals(BASIC_CALL))) {
            Runtime.getRuntime().halt(1);
        }
        while (fault == Fault.BASIC_HANG && name.equals(BASIC_CALL)) {
            LockSupport.park();
        }
        try {
            return method.invoke(gl, arguments);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
