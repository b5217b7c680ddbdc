package glassay.harness;

import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.util.function.BooleanSupplier;

/** Gives each script a worker of its own, once the implementation is known to carry state from one context to the next. */
final class IsolatingHost extends ForwardingHost {
    private final BooleanSupplier isNeeded;
    private boolean used;

    IsolatingHost(Host host, BooleanSupplier isNeeded) {
        super(host);
        this.isNeeded = isNeeded;
    }

    @Override
    public Replay replay(Script script) {
        if (isNeeded.getAsBoolean()) {
            reset();
        }
        used = true;
        return super.replay(script);
    }

    /** A worker that has run nothing stays. */
    @Override
    public void reset() {
        if (used) {
            used = false;
            super.reset();
        }
    }
}
