package glassay.backend;

import glassay.agent.ContextSource;

/** A backend in the form that the agent takes. A worker finds this class by its name. */
public record BackendAdapter(Backend backend) implements ContextSource {
    @Override
    public Context open(int[] surface) {
        return backend.open(new Surface(
                surface[0],
                surface[1],
                surface[2],
                surface[3],
                surface[4],
                surface[5],
                surface[6],
                surface[7],
                surface[8]));
    }

    @Override
    public Object egl() {
        return backend.egl().orElseThrow(() -> new BackendException("the backend offers no EGL"));
    }
}
