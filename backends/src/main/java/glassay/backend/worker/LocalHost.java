package glassay.backend.worker;

import glassay.agent.Agent;
import glassay.agent.javase.JavaSePlatform;
import glassay.backend.Backend;
import glassay.backend.BackendAdapter;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Runs scripts on an agent in this process, which suits trusted code only. */
public final class LocalHost implements Host {
    private final Backend backend;
    private final Agent agent;
    private final Map<String, Integer> constants = new HashMap<>();

    public LocalHost(Backend backend) {
        this.backend = backend;
        this.agent = new Agent(JavaSePlatform.INSTANCE, new BackendAdapter(backend));
    }

    @Override
    public Replay replay(Script script) {
        ReplayCollector collector = new ReplayCollector(script, constants);
        try {
            agent.replay(ScriptCodec.message(script), collector);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return collector.complete("");
    }

    @Override
    public Map<String, Integer> constants() {
        return Collections.unmodifiableMap(constants);
    }

    @Override
    public boolean isThirdParty() {
        return !BackendOptions.isOwn(backend.getClass().getName());
    }

    @Override
    public void reset() {}

    @Override
    public void close() {}
}
