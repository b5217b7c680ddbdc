package glassay.harness;

import glassay.backend.BackendException;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.judge.Finding;
import glassay.judge.Images;
import glassay.judge.Judge;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.judge.Tile;
import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.script.ScriptText;
import glassay.state.Profile;
import glassay.state.image.SurfaceFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a case works with: one host of the implementation, and what that implementation says of itself. */
public final class Bench {
    private final Host host;
    private final Images images;
    private final DefaultSurface depth;
    private final Optional<Function<Staging, Trial>> standIn;
    private final Map<SurfaceFormat, Profile> profiles = new HashMap<>();
    private final EglBench egl = new EglBench(this);

    public Bench(Host host) {
        this(host, Images.ENVELOPE);
    }

    public Bench(Host host, Images images) {
        this(host, images, DefaultSurface.RGBA_8888);
    }

    public Bench(Host host, Images images, DefaultSurface depth) {
        this(host, images, depth, Optional.empty());
    }

    /** A bench that hands each script about GL to a stand-in, and neither replays nor judges it. */
    Bench(Host host, DefaultSurface depth, Function<Staging, Trial> standIn) {
        this(host, Images.ENVELOPE, depth, Optional.of(standIn));
    }

    private Bench(Host host, Images images, DefaultSurface depth, Optional<Function<Staging, Trial>> standIn) {
        this.host = host;
        this.standIn = standIn;
        this.depth = depth;
        this.images = images;
    }

    public Host host() {
        return host;
    }

    public EglBench egl() {
        return egl;
    }

    /** The surface of the cases that name none. */
    public SurfaceFormat surface() {
        return depth.surface();
    }

    /** The implementation on that surface. */
    public Profile profile() {
        return profile(surface());
    }

    /**
     * The implementation on a surface with at least the given bit depths.
     *
     * @throws BackendException if it has no context on the default surface
     */
    public Profile profile(SurfaceFormat surface) {
        return profiles.computeIfAbsent(surface, this::probe);
    }

    /** Records a script for this implementation, replays it and judges it. */
    public <T extends Recording> Trial run(SurfaceFormat surface, Class<T> type, Consumer<? super T> body) {
        return run(surface, type, body, List.of());
    }

    /** The same for a script whose last call reads a picture of these tiles. */
    public <T extends Recording> Trial run(
            SurfaceFormat surface, Class<T> type, Consumer<? super T> body, List<Tile> tiles) {
        Profile profile = profile(surface);
        Script script = Recorder.record(profile, type, body);
        if (standIn.isPresent()) {
            return standIn.get().apply(new Staging(profile, script, tiles));
        }
        return run(surface, script, tiles);
    }

    /** Replays and judges a finished script, about GL or EGL. */
    public Trial run(Script script, List<Tile> tiles) {
        return script.isAboutEgl() ? egl.run(script) : run(script.surface(), script, tiles);
    }

    private Trial run(SurfaceFormat surface, Script script, List<Tile> tiles) {
        Profile profile = profile(surface);
        Replay replay = host.replay(new Script(surface, script.errors(), script.calls()));
        return conclude(script, replay, Judge.judge(profile, script, replay.observations(), images, tiles), tiles);
    }

    /** Adds to the verdict on the calls that returned how the replay ended. */
    static Trial conclude(Script script, Replay replay, Judgement returned, List<Tile> tiles) {
        Judgement judgement = returned;
        if (replay.ending() != Replay.Ending.FINISHED) {
            int step = replay.observations().size();
            Finding death = replay.inCall()
                    ? Finding.of(
                            Finding.Kind.FAILURE,
                            Judge.SURVIVES,
                            step,
                            script.calls().get(step),
                            "a return or an exception",
                            replay.detail())
                    : new Finding(
                            Finding.Kind.FAILURE,
                            Judge.SURVIVES,
                            step,
                            step,
                            "Backend",
                            step == 0 ? "Backend.open" : "Context.close",
                            "a return",
                            replay.detail());
            judgement = judgement.endedBy(
                    switch (replay.ending()) {
                        case TIMED_OUT -> Status.TIMEOUT;
                        case CRASHED -> Status.CRASH;
                        default -> Status.FAIL;
                    },
                    death);
        }
        return new Trial(judgement, Optional.of(script), replay.output(), replay.observations(), tiles, Map.of());
    }

    private Profile probe(SurfaceFormat surface) {
        Script script = Probe.script(surface);
        Replay replay = host.replay(script);
        if (replay.ending() == Replay.Ending.FINISHED) {
            return Probe.read(surface, replay.observations(), host.constants());
        }
        if (replay.ending() == Replay.Ending.NO_CONTEXT && !surface.equals(surface())) {
            throw new Case.Unsupported("the backend has no such surface: " + replay.detail());
        }
        String where = replay.inCall()
                ? " in "
                        + ScriptText.of(script.calls().get(replay.observations().size()))
                : "";
        throw new BackendException(
                replay.ending() == Replay.Ending.NO_CONTEXT
                        ? "The backend gives no context on the " + depth.label() + " surface: " + replay.detail()
                        : ("The backend did not survive its first queries: " + replay.detail() + where + ".\n"
                                        + replay.output())
                                .strip());
    }
}
