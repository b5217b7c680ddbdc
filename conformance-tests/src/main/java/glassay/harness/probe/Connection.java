package glassay.harness.probe;

import glassay.api.ApiDeclarations;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.script.Script;
import glassay.script.rewrite.DeclaredConstants;
import glassay.state.DeviceCapabilities;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Replays scripts on one host, with the constants that the implementation declares. Once the implementation is known to
 * carry state from one context to the next, a {@link ContextRestorer} keeps each script from meeting that of another.
 */
public final class Connection implements AutoCloseable {
    private final Host host;
    private final AtomicReference<ContextRestorer.@Nullable Knowledge> carrying;
    private @Nullable ContextRestorer restorer;

    /** For scripts that need a new worker. Replacing our own would lose all that it has loaded and compiled. */
    private @Nullable Connection aside;

    private ApiDeclarations api = ApiDeclarations.of(Map.of());
    private DeclaredConstants constants = new DeclaredConstants(api);
    private int declarations;
    private boolean used;
    private boolean isShared;
    private int workers;

    public Connection(Host host) {
        this(host, new AtomicReference<>());
    }

    private Connection(Host host, AtomicReference<ContextRestorer.@Nullable Knowledge> carrying) {
        this.host = host;
        this.carrying = carrying;
    }

    /** A second connection to the same implementation, which knows what this one does about its contexts. */
    public Connection sibling(Host other) {
        return new Connection(other, carrying);
    }

    public Replay replay(Script script) {
        return replay(script, false);
    }

    /** The same for a script that makes do with a restored context, even if it relies on what no call restores. */
    public Replay replayExperiment(Script script) {
        return replay(script, true);
    }

    private Replay replay(Script script, boolean isExperiment) {
        Optional<Connection> other = prepareFor(script, isExperiment);
        if (other.isPresent()) {
            return other.get().once(alone -> alone.replay(script));
        }
        boolean wasNew = !used;
        ApiDeclarations known = api();
        Script sent = constants.toDeclared(script);
        Replay replay = send(sent);
        restorer().ifPresent(present -> present.follow(script, replay));
        // The constants of GL and of EGL each come with the first script that runs on it.
        if (!api().equals(known) && !constants.toDeclared(script).equals(sent)) {
            if (wasNew) {
                reset();
            }
            return replay(script, isExperiment);
        }
        return replay.with(constants.toKhronos(script, replay.observations()));
    }

    /** Replays a script with its tokens' Khronos numbers. */
    public Replay replayUntranslated(Script script) {
        Optional<Connection> other = prepareFor(script, false);
        if (other.isPresent()) {
            return other.get().once(alone -> alone.replayUntranslated(script));
        }
        Replay replay = send(script);
        restorer().ifPresent(ContextRestorer::spoil);
        return replay;
    }

    /** Replays a script in the context as the implementation hands it out. */
    Replay replayUnrestored(Script script) {
        Replay replay = send(constants.toDeclared(script));
        restorer().ifPresent(ContextRestorer::spoil);
        return replay.with(constants.toKhronos(script, replay.observations()));
    }

    /** Makes the worker fit for a script, or gives a connection to run it on instead. */
    private Optional<Connection> prepareFor(Script script, boolean isExperiment) {
        ContextRestorer present = restorer().orElse(null);
        if (present == null || (used && script.part().number() > 0)) {
            return Optional.empty();
        } else if (!used) {
            present.forget();
            return Optional.empty();
        }
        aside = aside == null ? host.another().map(this::sibling).orElse(null) : aside;
        if (aside != null && !script.isAboutEgl() && present.lacksSampleOf(script.surface())) {
            // It may have run nothing yet, and so know no declarations.
            aside.constants = constants;
            aside.once(other -> other.restorer().orElseThrow().sampleOf(script.surface()));
        }
        // The scripts of other jobs may come between two of ours in a worker that is shared.
        if (!isShared && present.prepareFor(script, isExperiment)) {
            return Optional.empty();
        } else if (aside == null || !script.part().equals(Script.Part.WHOLE)) {
            reset();
            return Optional.empty();
        }
        return Optional.of(aside);
    }

    private <T> T once(Function<Connection, T> work) {
        try {
            return work.apply(this);
        } finally {
            reset();
        }
    }

    private Optional<ContextRestorer> restorer() {
        ContextRestorer.Knowledge known = carrying.get();
        if (restorer == null && known != null) {
            restorer = new ContextRestorer(known, this::sendOwn, this::reset);
            // It has not seen what has run so far.
            restorer.spoil();
        }
        return Optional.ofNullable(restorer);
    }

    private Replay sendOwn(Script script) {
        try {
            return send(constants.toDeclared(script));
        } catch (Case.Unsupported tooLarge) {
            return new Replay(Replay.Ending.UNSUPPORTED, List.of(), false, "", "");
        }
    }

    private Replay send(Script script) {
        workers += used ? 0 : 1;
        used = true;
        Replay replay = host.replay(script);
        if (replay.ending() == Replay.Ending.UNSUPPORTED) {
            reset();
            throw new Case.Unsupported(replay.detail());
        } else if (!replay.leavesWorkerFit()) {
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
        return used;
    }

    public boolean restoresContexts() {
        return carrying.get() != null;
    }

    /** Whether it restores contexts in a worker that no other can run beside. */
    public boolean keepsAnAgent() {
        return restoresContexts() && host.mostWorkers() < Integer.MAX_VALUE;
    }

    /** How many workers it has taken so far. */
    public int workers() {
        return workers + (aside == null ? 0 : aside.workers());
    }

    void restoreContexts(DeviceCapabilities gl) {
        carrying.compareAndSet(null, new ContextRestorer.Knowledge(gl));
    }

    /** See {@link Host#share}. A worker whose context is restored is kept, since only this connection can undo its scripts. */
    public void share() {
        if (!restoresContexts()) {
            isShared = host.share();
            used |= isShared;
        }
    }

    /** Gives the next script a worker that has run nothing. */
    public void reset() {
        if (used) {
            used = false;
            isShared = false;
            restorer().ifPresent(ContextRestorer::forget);
            host.reset();
        }
    }

    @Override
    public void close() {
        try (host) {
            if (aside != null) {
                aside.close();
            }
        }
    }
}
