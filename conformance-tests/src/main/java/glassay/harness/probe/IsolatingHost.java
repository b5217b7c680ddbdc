package glassay.harness.probe;

import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.util.function.BooleanSupplier;

/** Gives each script a worker of its own, once the implementation is known to carry state from one context to the next. */
public final class IsolatingHost extends ForwardingHost {
    private final BooleanSupplier isNeeded;
    private boolean used;

    public IsolatingHost(Host host, BooleanSupplier isNeeded) {
        super(host);
        this.isNeeded = isNeeded;
    }

    @Override
    public Replay replay(Script script) {
        if (isNeeded.getAsBoolean()) {
            reset();
        }
        used = true;
        Replay replay = super.replay(script);
        if (replay.ending() == Replay.Ending.CRASHED || replay.ending() == Replay.Ending.TIMED_OUT) {
            reset();
        }
        return replay;
    }

    /** Whether the next script will find a worker that has run others. */
    public boolean hasHistory() {
        return used && !isNeeded.getAsBoolean();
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
