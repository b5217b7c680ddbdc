package glassay.catalogue;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A process of a port that hands out one context again and again. {@link #reset} replaces it as it would a worker. */
public final class OneContextHost implements Host {
    private final Supplier<Backend> port;
    private final Map<String, Integer> constants = new HashMap<>();
    private Host running;
    private int resets;

    public OneContextHost(Supplier<Backend> port) {
        this.port = port;
        running = start(port.get());
    }

    private static Host start(Backend port) {
        Map<Surface, Backend.Context> contexts = new HashMap<>();
        return new LocalHost(surface -> new AlteredContext(
                new ReferenceBackend().open(surface),
                contexts.computeIfAbsent(surface, port::open).gl()));
    }

    public int resets() {
        return resets;
    }

    @Override
    public Replay replay(Script script) {
        Replay replay = running.replay(script);
        constants.putAll(running.constants());
        return replay;
    }

    @Override
    public Map<String, Integer> constants() {
        return constants;
    }

    @Override
    public boolean isThirdParty() {
        return true;
    }

    @Override
    public void reset() {
        resets++;
        running = start(port.get());
    }

    @Override
    public void close() {}
}
