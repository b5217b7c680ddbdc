package glassay.catalogue;

import glassay.backend.Backend;

/** A real context that hands out another GL object, such as a proxy with a planted fault. */
public record AlteredContext(Backend.Context real, Object gl) implements Backend.Context {
    @Override
    public void close() {
        real.close();
    }
}
