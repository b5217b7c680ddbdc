package glassay.assurance.run;

import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.script.Script;
import java.util.LinkedHashMap;
import java.util.Map;

/** A host that notes what came of each script, and does not run the same one again until the notes are taken. */
final class Transcript extends ForwardingHost {
    private final Map<Script, Replay> replays = new LinkedHashMap<>();

    Transcript(Host host) {
        super(host);
    }

    @Override
    public Replay replay(Script script) {
        return replays.computeIfAbsent(script, super::replay);
    }

    /** The scripts since the last time. */
    Map<Script, Replay> take() {
        Map<Script, Replay> taken = new LinkedHashMap<>(replays);
        replays.clear();
        return taken;
    }

    /** Whether these scripts go here as they went elsewhere. */
    boolean repeats(Map<Script, Replay> elsewhere) {
        return elsewhere.entrySet().stream().allMatch(entry -> {
            Replay here = replay(entry.getKey());
            return here.ending() == entry.getValue().ending()
                    && here.observations().equals(entry.getValue().observations());
        });
    }

    @Override
    public void reset() {
        replays.clear();
        super.reset();
    }
}
