package glassay.harness.probe;

import glassay.api.ApiDeclarations;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.script.Script;
import glassay.script.rewrite.DeclaredConstants;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Replays scripts on one host, with the constants that the implementation declares. Once the implementation is known to
 * carry state from one context to the next, each script gets a worker of its own.
 */
public final class Connection implements AutoCloseable {
    private final Host host;
    private final AtomicBoolean isolated;
    private ApiDeclarations api = ApiDeclarations.of(Map.of());
    private DeclaredConstants constants = new DeclaredConstants(api);
    private int declarations;
    private boolean used;

    public Connection(Host host) {
        this(host, new AtomicBoolean());
    }

    private Connection(Host host, AtomicBoolean isolated) {
        this.host = host;
        this.isolated = isolated;
    }

    /** A second connection to the same implementation, which is isolated whenever this one is. */
    public Connection sibling(Host other) {
        return new Connection(other, isolated);
    }

    public Replay replay(Script script) {
        ApiDeclarations known = api();
        Script sent = constants.toDeclared(script);
        Replay replay = replayUntranslated(sent);
        // The constants of GL and of EGL each come with the first script that runs on it.
        if (!api().equals(known) && !constants.toDeclared(script).equals(sent)) {
            return replay(script);
        }
        return replay.with(constants.toKhronos(script, replay.observations()));
    }

    /** Replays a script with its tokens' Khronos numbers. */
    public Replay replayUntranslated(Script script) {
        if (isIsolated() && script.part().number() == 0) {
            reset();
        }
        used = true;
        Replay replay = host.replay(script);
        if (replay.ending() == Replay.Ending.UNSUPPORTED) {
            throw new Case.Unsupported(replay.detail());
        } else if (replay.ending() == Replay.Ending.CRASHED || replay.ending() == Replay.Ending.TIMED_OUT) {
            reset();
        }
        return replay;
    }

    /** The implementation's copy of the API, as far as scripts have run on it. */
    ApiDeclarations api() {
        if (host.constants().size() != declarations) {
            declarations = host.constants().size();
            api = ApiDeclarations.of(host.constants());
            constants = new DeclaredConstants(api);
        }
        return api;
    }

    public Host host() {
        return host;
    }

    /** Whether the next script will find a worker that has run others. */
    public boolean hasHistory() {
        return used && !isIsolated();
    }

    public boolean isIsolated() {
        return isolated.get();
    }

    void isolate() {
        isolated.set(true);
    }

    /** See {@link Host#share}. */
    public void share() {
        used |= host.share();
    }

    /** Gives the next script a worker that has run nothing. */
    public void reset() {
        if (used) {
            used = false;
            host.reset();
        }
    }

    @Override
    public void close() {
        host.close();
    }
}
