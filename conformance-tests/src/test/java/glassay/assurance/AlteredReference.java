package glassay.assurance;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import glassay.engine.Engine;
import glassay.model.ReferenceEngine;
import glassay.state.DeviceCapabilities;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.function.Predicate;

/** The reference, with another behaviour in some of its methods. */
public record AlteredReference(Set<Extension> extensions, Predicate<Method> altered, Interception.Behaviour behaviour)
        implements Backend {
    /** With every overload of one name altered. */
    public static AlteredReference in(String method, Interception.Behaviour behaviour) {
        return new AlteredReference(
                Extension.IMPLEMENTED, called -> called.getName().equals(method), behaviour);
    }

    @Override
    public Context open(Surface surface) {
        Engine engine = new ReferenceEngine(DeviceCapabilities.reference(extensions, surface.format()));
        Context real = new ReferenceBackend(extensions, unused -> engine).open(surface);
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    Interception call = new Interception(
                            (Gles) real.gl(),
                            engine.clientState(),
                            method,
                            arguments == null ? new Object[0] : arguments);
                    return altered.test(method) ? behaviour.of(call) : call.proceed();
                });
        return new AlteredContext(real, gl);
    }
}
