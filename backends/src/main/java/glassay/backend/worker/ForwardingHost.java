package glassay.backend.worker;

import glassay.script.Script;
import java.util.Map;

/** The base of a host that watches or alters what another does. */
public class ForwardingHost implements Host {
    private final Host host;

    protected ForwardingHost(Host host) {
        this.host = host;
    }

    @Override
    public Replay replay(Script script) {
        return host.replay(script);
    }

    @Override
    public Map<String, Integer> constants() {
        return host.constants();
    }

    @Override
    public boolean isThirdParty() {
        return host.isThirdParty();
    }

    @Override
    public void prepare() {
        host.prepare();
    }

    @Override
    public boolean share() {
        return host.share();
    }

    @Override
    public int mostWorkers() {
        return host.mostWorkers();
    }

    @Override
    public void reset() {
        host.reset();
    }

    @Override
    public void close() {
        host.close();
    }
}
