package glassay.catalogue.egl;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.function.Supplier;
import javax.microedition.khronos.egl.EGL11;
import org.jspecify.annotations.Nullable;

/** The reference with one EGL method altered. Without arguments, {@code eglWaitGL} ends the process. */
public final class AlteredEgl implements Backend {
    private final Backend reference = new ReferenceBackend();
    private final Object egl;

    /** What a method does in place of the reference's, which it may call with the arguments as it leaves them. */
    interface Alteration {
        @Nullable
        Object apply(EGL11 reference, @Nullable Object[] arguments, Supplier<@Nullable Object> original);
    }

    public AlteredEgl() {
        this(EGL11.class, "eglWaitGL", (reference, arguments, original) -> {
            Runtime.getRuntime().halt(7);
            return true;
        });
    }

    AlteredEgl(Class<?> api, String name, Alteration alteration) {
        EGL11 inner = (EGL11) reference.egl().orElseThrow();
        egl = Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, (proxy, method, arguments) -> {
            Supplier<@Nullable Object> original = () -> {
                try {
                    return method.invoke(inner, arguments);
                } catch (ReflectiveOperationException e) {
                    throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
                }
            };
            return method.getName().equals(name) ? alteration.apply(inner, arguments, original) : original.get();
        });
    }

    @Override
    public Context open(Surface surface) {
        return reference.open(surface);
    }

    @Override
    public Optional<Object> egl() {
        return Optional.of(egl);
    }
}
