package example;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;

/** Gives glassay a fresh context of the port for each case. */
public final class PortBackend implements Backend {
    private final Backend engines = new ReferenceBackend();

    @Override
    public Context open(Surface surface) {
        Context engine = engines.open(surface);
        Object gl = Port.over((Gles) engine.gl());
        return new Context() {
            @Override
            public Object gl() {
                return gl;
            }

            @Override
            public void close() {
                engine.close();
            }
        };
    }
}
