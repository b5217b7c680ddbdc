package glassay.harness.runner;

import glassay.api.ApiDeclarations;
import glassay.backend.BackendException;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.probe.CapabilityProbe;
import glassay.harness.probe.IsolatingHost;
import glassay.harness.probe.ReadBackProbe;
import glassay.judge.CallReport;
import glassay.judge.EglJudge;
import glassay.judge.Judge;
import glassay.judge.execution.Execution;
import glassay.judge.experiment.FreshContexts;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.Tile;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.rewrite.DeclaredConstants;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a case works with: one host of the implementation, and what that implementation says of itself. */
public final class CaseRunner {
    private final IsolatingHost host;
    private final AtomicBoolean carriesState;
    private final ImageComparison images;
    private final DefaultSurface depth;
    private final Optional<Function<Staging, Execution>> standIn;
    private final Map<SurfaceFormat, DeviceCapabilities> profiles = new HashMap<>();
    private final Map<Limit, List<Float>> triedLimits = new EnumMap<>(Limit.class);
    private final EglBench egl = new EglBench(this);
    private final ReadBackProbe readBack = new ReadBackProbe(this);

    /** The surface that is asked for in place of one that the backend lacks. */
    private final Map<SurfaceFormat, SurfaceFormat> substitutes = new HashMap<>();

    private ApiDeclarations api = ApiDeclarations.of(Map.of());
    private DeclaredConstants dialect = new DeclaredConstants(api);
    private Consumer<Script> listener = script -> {};
    private int entries;
    private @Nullable DeviceCapabilities identity;
    private @Nullable Judgement freshness;

    public CaseRunner(Host host) {
        this(host, ImageComparison.ENVELOPE);
    }

    public CaseRunner(Host host, ImageComparison images) {
        this(host, images, DefaultSurface.RGBA_8888);
    }

    public CaseRunner(Host host, ImageComparison images, DefaultSurface depth) {
        this(host, images, depth, Optional.empty(), new AtomicBoolean());
    }

    /** A bench that hands each script about GL to a stand-in, and neither replays nor judges it. */
    public CaseRunner(Host host, DefaultSurface depth, Function<Staging, Execution> standIn) {
        this(host, ImageComparison.ENVELOPE, depth, Optional.of(standIn), new AtomicBoolean());
    }

    private CaseRunner(
            Host host,
            ImageComparison images,
            DefaultSurface depth,
            Optional<Function<Staging, Execution>> standIn,
            AtomicBoolean carriesState) {
        this.host = new IsolatingHost(host, carriesState::get);
        this.carriesState = carriesState;
        this.standIn = standIn;
        this.depth = depth;
        this.images = images;
    }

    public Host host() {
        return host;
    }

    public ImageComparison images() {
        return images;
    }

    ReadBackProbe readBack() {
        return readBack;
    }

    /** How many 8-bit steps the implementation's binding may move a colour by when it reads a surface. */
    public int reformatting(SurfaceFormat surface) {
        return readBack.reformatting(surface);
    }

    public EglBench egl() {
        return egl;
    }

    /** The surface of the cases that name none. */
    public SurfaceFormat surface() {
        return depth.surface();
    }

    /** The implementation on that surface. */
    public DeviceCapabilities profile() {
        return profile(surface());
    }

    /**
     * The implementation on a surface with at least the given bit depths.
     *
     * @throws BackendException if it has no context on the default surface
     */
    public DeviceCapabilities profile(SurfaceFormat surface) {
        return profiles.computeIfAbsent(surface, this::probe);
    }

    /** Records a script for this implementation, replays it and judges it. */
    public <T extends Recording> Execution run(SurfaceFormat surface, Class<T> type, Consumer<? super T> body) {
        return run(surface, type, body, List.of());
    }

    /** The same for a script whose last call reads a picture of these tiles. */
    public <T extends Recording> Execution run(
            SurfaceFormat surface, Class<T> type, Consumer<? super T> body, List<Tile> tiles) {
        DeviceCapabilities profile = profile(surface);
        return runFitted(surface, new Staging(profile, Recorder.record(profile, type, body), tiles));
    }

    /**
     * Replays and judges as much of a script about GL as the implementation can be held to. See {@link CapabilityFilter#fit}.
     *
     * @throws Case.Unsupported if that is nothing
     */
    public Execution runFitted(Script script, List<Tile> tiles) {
        return runFitted(script.surface(), new Staging(profile(script.surface()), script, tiles));
    }

    /**
     * Replays and judges a script about GL or EGL that shows nothing if any call is left out.
     *
     * @throws Case.Unsupported if the implementation lacks something that it uses
     */
    public Execution runWhole(Script script) {
        CapabilityFilter.requireAll(profile(script.surface()), script);
        return script.isAboutEgl() ? egl.runOnPbuffers(script) : runFitted(script, List.of());
    }

    private Execution runFitted(SurfaceFormat surface, Staging whole) {
        Staging fitted = CapabilityFilter.fit(whole);
        return standIn.isPresent()
                ? standIn.get().apply(fitted)
                : CapabilityFilter.explained(run(surface, fitted.script(), fitted.tiles()), whole);
    }

    /** Replays and judges a finished script, about GL or EGL. */
    public Execution run(Script script, List<Tile> tiles) {
        return script.isAboutEgl() ? egl.run(script) : run(script.surface(), script, tiles);
    }

    /** Replays and judges a script with its tokens' Khronos numbers, whatever the implementation declares for them. */
    public Execution runUntranslated(Script script) {
        return run(script.surface(), script, List.of(), host::replay);
    }

    private Execution run(SurfaceFormat surface, Script script, List<Tile> tiles) {
        return run(surface, script, tiles, this::replay);
    }

    private Execution run(SurfaceFormat surface, Script script, List<Tile> tiles, Function<Script, Replay> replayer) {
        DeviceCapabilities profile = profile(surface);
        listener.accept(script);
        Replay replay = replayer.apply(on(surface, script));
        Execution trial = conclude(script, replay, judge(profile, script, replay.observations(), tiles), tiles);
        return trial.with(readBack.blamingPlainReads(trial.judgement()));
    }

    /** What the calls of a script do that is not to be judged as a case's. */
    public List<Observation> observe(SurfaceFormat surface, Script script) {
        return replay(on(surface, script)).observations();
    }

    private Script on(SurfaceFormat surface, Script script) {
        return new Script(substitutes.getOrDefault(surface, surface), script.errors(), script.calls());
    }

    /** Judges anew what a script about GL was seen to do. */
    Judgement judge(Script script, List<Observation> observations, List<Tile> tiles) {
        return judge(profile(script.surface()), script, observations, tiles);
    }

    private Judgement judge(
            DeviceCapabilities profile, Script script, List<Observation> observations, List<Tile> tiles) {
        return readBack.judge(script, profile, allowed -> Judge.judge(allowed, script, observations, images, tiles));
    }

    /** See {@link Judge#accounts}. */
    Map<Integer, CallReport> accounts(Script script, List<Observation> observations) {
        return script.isAboutEgl()
                ? EglJudge.accounts(egl.profile(), readBack.allowing(script, profile()), script, observations, images)
                : Judge.accounts(readBack.allowing(script, profile(script.surface())), script, observations, images);
    }

    /** From now on, passes on each script about GL that is run to be judged. */
    public void tell(Consumer<Script> listener) {
        this.listener = listener;
    }

    /**
     * The implementation's profile, once it is known whether its scripts may share a worker. Someone else's contexts are put
     * to that test before any case can leave something in them.
     */
    public DeviceCapabilities start() {
        DeviceCapabilities profile = profile();
        if (host.isThirdParty() && freshness == null) {
            testFreshness();
        }
        return profile;
    }

    /** Whether a new context is free of what the one before was left with. */
    public Judgement freshness() {
        if (freshness != null) {
            return freshness;
        }
        profile();
        host.reset();
        return testFreshness();
    }

    private Judgement testFreshness() {
        freshness = FreshContexts.judge(profile(), script -> observe(surface(), script));
        if (freshness.status() == Status.FAIL) {
            carriesState.set(true);
        }
        return freshness;
    }

    public boolean hasHistory() {
        return host.hasHistory();
    }

    /** Whether each script gets a worker of its own. */
    public boolean isIsolated() {
        return carriesState.get();
    }

    /** Another bench for the same implementation, which knows what this one finds out about its contexts. */
    public CaseRunner beside(Host other) {
        return new CaseRunner(other, images, depth, standIn, carriesState);
    }

    /** The implementation's copy of the API, as far as scripts have run on it. */
    public ApiDeclarations api() {
        if (host.constants().size() != entries) {
            entries = host.constants().size();
            api = ApiDeclarations.of(host.constants());
            dialect = new DeclaredConstants(api);
        }
        return api;
    }

    /** Runs a script with the constants that the implementation declares. */
    public Replay replay(Script script) {
        api();
        Replay replay = host.replay(dialect.spoken(script));
        return new Replay(
                replay.ending(),
                dialect.heard(script, replay.observations()),
                replay.inCall(),
                replay.detail(),
                replay.output());
    }

    /** Adds to the verdict on the calls that returned how the replay ended. */
    static Execution conclude(Script script, Replay replay, Judgement returned, List<Tile> tiles) {
        Judgement judgement = returned;
        // Without one of its calls a script is another program, which may well be wrong enough to crash.
        boolean lackedAMethod = replay.observations().stream()
                .flatMap(seen -> seen.thrown().stream())
                .anyMatch(thrown -> thrown.isA(NoSuchMethodException.class));
        if (replay.ending() != Replay.Ending.FINISHED && !lackedAMethod) {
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
        return new Execution(judgement, Optional.of(script), replay.output(), replay.observations(), tiles, Map.of());
    }

    private DeviceCapabilities probe(SurfaceFormat surface) {
        try {
            return measure(surface);
        } catch (CapabilityProbe.NoContext refusal) {
            if (surface.bits().equals(surface().bits())) {
                // A stencil buffer is optional, so the default surface does without if it must.
                SurfaceFormat plainer = new SurfaceFormat(
                        surface.width(), surface.height(), surface.bits().with(Channel.STENCIL, 0), surface.samples());
                try {
                    DeviceCapabilities profile = measure(plainer);
                    substitutes.put(surface, plainer);
                    return profile;
                } catch (CapabilityProbe.NoContext again) {
                    refusal.addSuppressed(again);
                }
            }
            throw surface.equals(surface())
                    ? new BackendException(
                            "The backend gives no context on the " + depth.label() + " surface: "
                                    + refusal.getMessage(),
                            refusal)
                    : new Case.Unsupported("the backend has no such surface: " + refusal.getMessage());
        }
    }

    private DeviceCapabilities measure(SurfaceFormat surface) throws CapabilityProbe.NoContext {
        CapabilityProbe probe = new CapabilityProbe(this, surface);
        if (identity == null) {
            identity = probe.identity();
        }
        return probe.measure(identity, triedLimits);
    }
}
