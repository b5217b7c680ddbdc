package glassay.harness.probe;

import glassay.api.ApiDeclarations;
import glassay.backend.BackendException;
import glassay.backend.worker.FailedStartException;
import glassay.egl.state.EglCapabilities;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.judge.experiment.ColorReformatting;
import glassay.judge.experiment.Experiment;
import glassay.judge.experiment.FreshContexts;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The capabilities of an implementation, each found out when it is first asked for. */
public final class ProbedCapabilities implements Capabilities {
    private final Connection connection;
    private final DefaultSurface defaultSurface;
    private final Map<SurfaceFormat, DeviceCapabilities> bySurface = new HashMap<>();
    private final Map<SurfaceFormat, Integer> readTolerances = new HashMap<>();
    private final Map<Limit, List<Float>> triedLimits = new EnumMap<>(Limit.class);

    /** The surface that is asked for in place of one that the backend lacks. */
    private final Map<SurfaceFormat, SurfaceFormat> substitutes = new HashMap<>();

    private @Nullable DeviceCapabilities identity;
    private @Nullable EglCapabilities egl;
    private @Nullable Judgement freshContexts;

    public ProbedCapabilities(Connection connection, DefaultSurface defaultSurface) {
        this.connection = connection;
        this.defaultSurface = defaultSurface;
    }

    /**
     * Finds out what must be known before the first case. Someone else's contexts are tested for shared state now, before
     * any case can leave something in them.
     *
     * @throws BackendException if there is no context on the default surface
     */
    public DeviceCapabilities start() {
        DeviceCapabilities gl = gl();
        if (connection.host().isThirdParty() && freshContexts == null) {
            testFreshContexts();
        }
        return gl;
    }

    @Override
    public SurfaceFormat surface() {
        return defaultSurface.surface();
    }

    @Override
    public DeviceCapabilities gl(SurfaceFormat surface) {
        return bySurface.computeIfAbsent(surface, this::probe);
    }

    @Override
    public EglCapabilities egl() {
        if (egl == null) {
            egl = new EglProbe(connection, gl()).measure();
        }
        return egl;
    }

    @Override
    public ApiDeclarations eglApi() {
        egl();
        return connection.api();
    }

    /** A script may read framebuffer objects, so what happens to colours of 8 bits counts on every surface. */
    @Override
    public int readTolerance(SurfaceFormat surface) {
        return connection.host().isThirdParty()
                ? Math.max(reformatting(surface), reformatting(DefaultSurface.RGBA_8888.surface()))
                : 0;
    }

    @Override
    public Judgement freshContexts() {
        if (freshContexts != null) {
            return freshContexts;
        }
        gl();
        connection.reset();
        return testFreshContexts();
    }

    @Override
    public boolean needsRestoring() {
        return connection.restoresContexts();
    }

    @Override
    public List<Observation> observe(SurfaceFormat surface, Script script) {
        return connection.replay(on(surface, script)).observations();
    }

    /** A script with the surface to ask the backend for, in order to get the given one. */
    public Script on(SurfaceFormat surface, Script script) {
        return new Script(substitutes.getOrDefault(surface, surface), script.errors(), script.calls(), script.part());
    }

    private Judgement testFreshContexts() {
        freshContexts = FreshContexts.judge(
                gl(),
                script -> connection.replayUnrestored(on(surface(), script)).observations());
        if (freshContexts.status() == Status.FAIL) {
            connection.restoreContexts(gl());
        }
        return freshContexts;
    }

    private int reformatting(SurfaceFormat surface) {
        // The size says nothing about the conversion, and a large surface is slow to clear.
        SurfaceFormat usual =
                new SurfaceFormat(surface().width(), surface().height(), surface.bits(), surface.samples());
        return readTolerances.computeIfAbsent(usual, unused -> {
            try {
                return ColorReformatting.measure(new Experiment(gl(usual), script -> observe(usual, script)));
            } catch (Case.Unsupported noSuchSurface) {
                return 0;
            }
        });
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
                    DeviceCapabilities gl = measure(plainer);
                    substitutes.put(surface, plainer);
                    return gl;
                } catch (CapabilityProbe.NoContext again) {
                    // The reason that counts is the one for the surface that was asked for.
                }
            }
            throw surface.equals(surface())
                    ? new FailedStartException(
                            "The backend gives no context on the " + defaultSurface.label() + " surface: "
                                    + refusal.getMessage(),
                            refusal.diagnostic,
                            refusal.output)
                    : new Case.Unsupported("the backend has no such surface: " + refusal.getMessage());
        }
    }

    private DeviceCapabilities measure(SurfaceFormat surface) throws CapabilityProbe.NoContext {
        CapabilityProbe probe = new CapabilityProbe(connection, surface);
        if (identity == null) {
            identity = probe.identity();
        }
        return probe.measure(identity, triedLimits);
    }
}
