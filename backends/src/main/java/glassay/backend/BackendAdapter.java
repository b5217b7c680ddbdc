package glassay.backend;

import glassay.agent.ContextSource;
import glassay.state.image.SurfaceFormat;

/** A backend in the form that the agent takes. A worker finds this class by its name. */
public record BackendAdapter(Backend backend) implements ContextSource {
    @Override
    public Context open(int[] surface) {
        return backend.open(Surface.of(SurfaceFormat.of(surface)));
    }

    @Override
    public Object egl() {
        return backend.egl().orElseThrow(() -> new BackendException("the backend offers no EGL"));
    }
}
