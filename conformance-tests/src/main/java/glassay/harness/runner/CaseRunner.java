package glassay.harness.runner;

import glassay.api.Signature;
import glassay.backend.worker.Host;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.Procedure;
import glassay.harness.probe.Connection;
import glassay.harness.probe.ProbedCapabilities;
import glassay.harness.probe.ReadBackProbe;
import glassay.judge.CallReport;
import glassay.judge.Es10Programs;
import glassay.judge.Judge;
import glassay.judge.blame.BlameSearch;
import glassay.judge.blame.Culprit;
import glassay.judge.blame.Implementation;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.finding.Symptom;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.LastWrites;
import glassay.judge.picture.Tile;
import glassay.judge.reduction.FailureMatcher;
import glassay.judge.reduction.Reducer;
import glassay.judge.reduction.ReplayBudget;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The pipeline that every script goes through: it is adapted to the implementation, replayed on one host, and judged. A
 * runner serves one thread.
 */
public final class CaseRunner {
    private final Connection connection;
    private final ProbedCapabilities capabilities;
    private final ImageComparison images;
    private final ReadBackProbe readBack;
    private final UnaryOperator<Script> rewrite;

    /** Thrown by a rewrite for a script that must not be replayed. */
    public static final class Blocked extends RuntimeException {
        public Blocked() {
            super(null, null, false, false);
        }
    }

    public CaseRunner(Host host) {
        this(host, ImageComparison.ENVELOPE, DefaultSurface.RGBA_8888);
    }

    public CaseRunner(Host host, ImageComparison images, DefaultSurface surface) {
        this(new Connection(host), images, surface);
    }

    public CaseRunner(Connection connection, ImageComparison images, DefaultSurface surface) {
        this.connection = connection;
        this.capabilities = new ProbedCapabilities(connection, surface);
        this.images = images;
        this.readBack = new ReadBackProbe(capabilities, images);
        this.rewrite = UnaryOperator.identity();
    }

    private CaseRunner(CaseRunner same, Connection connection, UnaryOperator<Script> rewrite) {
        this.connection = connection;
        this.capabilities = same.capabilities;
        this.images = same.images;
        this.readBack = same.readBack;
        this.rewrite = rewrite;
    }

    /** A runner on the same host that changes each script first. The change must keep every call in its place. */
    public CaseRunner rewriting(UnaryOperator<Script> change) {
        return new CaseRunner(this, connection, change);
    }

    /** A runner for the same thread on another host, which runs nothing but the scripts: probes stay on this one. */
    public CaseRunner on(Connection other) {
        return new CaseRunner(this, other, rewrite);
    }

    public Connection connection() {
        return connection;
    }

    public ProbedCapabilities capabilities() {
        return capabilities;
    }

    public Execution run(Case selected) {
        return run(selected, script -> {});
    }

    /** Runs a case, and passes on each script before it is replayed. */
    public Execution run(Case selected, Consumer<Script> listener) {
        Execution result = unlessRefused(() ->
                run(CapabilityFilter.requireSubject(selected, capabilities).procedureFor(capabilities), listener));
        if (!selected.isPicture() && !selected.rules().isEmpty()) {
            result = blamingPictures(result, selected.rules().get(0));
        }
        boolean aboutEs10 = List.of(Subject.CORE, Subject.BINDING).contains(selected.subject())
                && result.judgement().status() != Status.UNSUPPORTED
                && CapabilityFilter.isAboutEs10(result);
        return aboutEs10 ? result.with(Es10Programs.marked(result.judgement())) : result;
    }

    /** Runs scripts that belong to no case, such as a user's or the reducer's. */
    public Execution run(Procedure procedure) {
        return unlessRefused(() -> run(procedure, script -> {}));
    }

    /** Makes every call of a script, whose last may read a picture of tiles. */
    public Execution run(Script script, List<Tile> tiles) {
        return run(new Procedure.Single(script.surface(), script, tiles, Procedure.Mode.UNFILTERED));
    }

    /** See {@link Reducer}. Empty if the finding was made without a script. */
    public Optional<Reduction> reduce(Execution result, Finding finding) {
        return result.origin(finding)
                .map(origin -> Reducer.reduce(
                        experiments(rewrite.apply(origin.script()), result.tiles(), origin.finding()),
                        new ReplayBudget(connection::workers),
                        glFor(origin.script(), origin.script().surface()),
                        new Execution.Origin(rewrite.apply(origin.script()), origin.finding()),
                        result.tiles()));
    }

    /** See {@link BlameSearch}. */
    public Culprit blame(Reduction reduction) {
        ReplayBudget budget = new ReplayBudget(connection::workers);
        BiFunction<Script, List<Tile>, Execution> runner =
                experiments(reduction.script(), List.of(), reduction.finding());
        return BlameSearch.of(
                new Implementation() {
                    @Override
                    public DeviceCapabilities gl(Script script) {
                        return glFor(script, script.surface());
                    }

                    @Override
                    public Execution run(Script script) {
                        return budget.spend(script, each -> runner.apply(each, List.of()));
                    }

                    @Override
                    public Judgement judge(DeviceCapabilities gl, Script script, List<Observation> observations) {
                        return CaseRunner.this.judge(gl, script, observations, List.of(), true);
                    }
                },
                reduction);
    }

    /**
     * What runs the edits of a script. Where contexts are restored, they get no new worker for the sake of a pointer or a default
     * texture, unless the failure needs one. The reduced script is tried in a new worker in any case.
     */
    private BiFunction<Script, List<Tile>, Execution> experiments(Script script, List<Tile> tiles, Finding finding) {
        BiFunction<Script, List<Tile>, Execution> roughly =
                (edited, read) -> run(new Procedure.Single(edited.surface(), edited, read, Procedure.Mode.EXPERIMENT));
        return connection.restoresContexts()
                        && !finding.symptom().isFatal()
                        && new FailureMatcher(finding)
                                .in(roughly.apply(script, tiles))
                                .isPresent()
                ? roughly
                : this::run;
    }

    private static Execution unlessRefused(Supplier<Execution> run) {
        try {
            return run.get();
        } catch (Case.Unsupported e) {
            return Execution.of(Judgement.of(Status.UNSUPPORTED, String.valueOf(e.getMessage())));
        } catch (Blocked e) {
            return Execution.of(Judgement.of(Status.BLOCKED, ""));
        }
    }

    private Execution run(Procedure procedure, Consumer<Script> listener) {
        if (procedure instanceof Procedure.Sequence sequence) {
            return run(sequence.next().apply(run(sequence.first(), listener)), listener);
        } else if (procedure instanceof Procedure.Single whole) {
            Procedure.Single filtered = CapabilityFilter.apply(whole, capabilities);
            return CapabilityFilter.explained(replayAndJudge(filtered, listener), whole, capabilities);
        }
        return ((Procedure.Done) procedure).result();
    }

    private Execution replayAndJudge(Procedure.Single single, Consumer<Script> listener) {
        Script script = rewrite.apply(single.script());
        DeviceCapabilities gl = glFor(script, single.surface());
        listener.accept(script);
        Script request = script.isAboutEgl() ? script : capabilities.on(single.surface(), script);
        Replay replay = switch (single.mode()) {
            case UNTRANSLATED -> connection.replayUntranslated(request);
            case EXPERIMENT -> connection.replayExperiment(request);
            default -> connection.replay(request);
        };
        if (script.isAboutEgl() && replay.ending() == Replay.Ending.NO_CONTEXT) {
            throw new Case.Unsupported(replay.detail());
        }
        Judgement judgement = withEnding(
                judge(gl, script, replay.observations(), single.tiles(), single.mode() != Procedure.Mode.SEQUENCE),
                script,
                replay);
        return new Execution(
                script.isAboutEgl() ? judgement : readBack.blamingPlainReads(judgement),
                script,
                replay.output(),
                replay.observations(),
                single.tiles());
    }

    /** A script about EGL makes its own surfaces. Its EGL is probed now, so that no probe runs in the midst of it. */
    DeviceCapabilities glFor(Script script, SurfaceFormat surface) {
        if (script.isAboutEgl()) {
            capabilities.egl();
            return capabilities.gl();
        }
        return capabilities.gl(surface);
    }

    Judgement judge(
            DeviceCapabilities gl,
            Script script,
            List<Observation> observations,
            List<Tile> tiles,
            boolean mustConclude) {
        return readBack.judge(
                script,
                gl,
                mustConclude,
                measured -> new Judge(measured, capabilities::egl, images).judge(script, observations, tiles));
    }

    /** The capabilities with all that experiments can tell for a script's pictures. */
    public DeviceCapabilities measured(Script script, DeviceCapabilities gl) {
        return readBack.measured(script, gl);
    }

    /** What each call was allowed to do and did, by its index. */
    Map<Integer, CallReport> callReports(DeviceCapabilities gl, Script script, List<Observation> observations) {
        return new Judge(measured(script, gl), capabilities::egl, images).reports(script, observations);
    }

    /** Adds how the replay ended to the judgement of the calls that returned. */
    private static Judgement withEnding(Judgement returned, Script script, Replay replay) {
        // Without one of its calls a script is another program, which may well be wrong enough to crash.
        boolean lackedAMethod = replay.observations().stream()
                .flatMap(seen -> seen.thrown().stream())
                .anyMatch(thrown -> thrown.isA(NoSuchMethodException.class));
        if (replay.ending() == Replay.Ending.FINISHED || lackedAMethod) {
            return returned;
        }
        int step = replay.observations().size();
        Finding.Kind failure = Finding.Kind.FAILURE;
        String method = step == 0 ? "Backend.open" : "Context.close";
        Finding death = replay.inCall()
                ? Finding.of(
                        failure,
                        Judge.SURVIVES,
                        step,
                        script.calls().get(step),
                        "a return or an exception",
                        replay.detail())
                : new Finding(failure, Judge.SURVIVES, step, step, "Backend", method, "a return", replay.detail());
        return returned.endedBy(
                switch (replay.ending()) {
                    case TIMED_OUT -> Status.TIMEOUT;
                    case CRASHED -> Status.CRASH;
                    default -> Status.FAIL;
                },
                death.diagnosedBy(replay.diagnostic())
                        .as(
                                switch (replay.ending()) {
                                    case TIMED_OUT -> Symptom.HANG;
                                    case CRASHED -> Symptom.CRASH;
                                    default -> Symptom.REFUSAL;
                                }));
    }

    /**
     * The judge knows only which kind of command drew a picture without tiles. The case knows which feature it shows, so that
     * rule is blamed for a wrong picture, and counts as tested by any picture that was judged.
     */
    private static Execution blamingPictures(Execution result, Rule feature) {
        Map<Finding, Execution.Origin> origins = new HashMap<>();
        Judgement judgement = result.judgement().rewording(finding -> {
            if (!finding.isWrongPicture() || !LastWrites.isGeneral(finding.rule())) {
                return finding;
            }
            // The reducer knows no case, and must look for the judge's own finding.
            result.script()
                    .ifPresent(script -> origins.put(finding.under(feature), new Execution.Origin(script, finding)));
            return finding.under(feature);
        });
        for (Map.Entry<Signature, Set<Rule>> read :
                result.judgement().exercised().entrySet()) {
            if (read.getValue().stream().anyMatch(LastWrites::isGeneral)) {
                judgement = judgement.exercising(read.getKey(), Set.of(feature));
            }
        }
        return result.with(judgement).tracedTo(origins);
    }
}
