package glassay.catalogue;

import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A process of a port that hands out one context again and again. {@link #reset} replaces it as it would a worker. */
public final class OneContextHost implements Host {
    private final Supplier<Backend> port;
    private final Map<String, Integer> constants = new HashMap<>();
    private Host running;
    private final List<OneContextHost> others = new ArrayList<>();
    private int resets;
    private int scripts;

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

    /** With those of the other hosts that it has given. */
    public int resets() {
        return resets + others.stream().mapToInt(OneContextHost::resets).sum();
    }

    public int ownResets() {
        return resets;
    }

    public int scripts() {
        return scripts;
    }

    @Override
    public Optional<Host> another() {
        OneContextHost other = new OneContextHost(port);
        others.add(other);
        return Optional.of(other);
    }

    @Override
    public Replay replay(Script script) {
        scripts++;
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
