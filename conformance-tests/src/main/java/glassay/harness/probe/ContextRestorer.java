package glassay.harness.probe;

import glassay.backend.worker.Replay;
import glassay.judge.restoration.StateSample;
import glassay.judge.restoration.UndoScript;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Spares an implementation that carries state from one context to the next a new worker for each script. It undoes the last
 * script, and then checks that the context answers as that of a new worker did. Where it does not, the worker is replaced.
 */
final class ContextRestorer {
    /** How many methods may end the worker, and be left out, before a surface is given up. */
    private static final int MOST_DEATHS = 4;

    private final Knowledge known;
    private final Function<Script, Replay> worker;
    private final Runnable replaceWorker;

    /** What the last script about the GL needs. */
    private Optional<Script> undo = Optional.empty();

    private boolean isSpoiled;

    /**
     * What all the connections to one implementation share.
     *
     * @param samples empty for a surface whose sample does not come out the same twice
     * @param deadly the methods that have ended a worker in the scripts of this class
     */
    record Knowledge(DeviceCapabilities gl, Map<SurfaceFormat, Optional<StateSample>> samples, Set<String> deadly) {
        Knowledge(DeviceCapabilities gl) {
            this(gl, new ConcurrentHashMap<>(), ConcurrentHashMap.newKeySet());
        }

        boolean allows(Call call) {
            return !deadly.contains(call.name());
        }
    }

    ContextRestorer(Knowledge known, Function<Script, Replay> worker, Runnable replaceWorker) {
        this.known = known;
        this.worker = worker;
        this.replaceWorker = replaceWorker;
    }

    /** Notes what a script has done. */
    void follow(Script script, Replay replay) {
        if (script.isAboutEgl() ? usesGl(script) : !script.part().equals(Script.Part.WHOLE)) {
            spoil();
        } else if (!script.isAboutEgl() && replay.ending() == Replay.Ending.FINISHED) {
            undo = Optional.of(UndoScript.of(known.gl(), script, replay.observations()));
        }
    }

    /** Notes that the worker has done something that cannot be undone. */
    void spoil() {
        isSpoiled = true;
    }

    /** Notes that the next script has a new worker. */
    void forget() {
        undo = Optional.empty();
        isSpoiled = false;
    }

    /** Leaves a worker in which a script can run as it would alone. */
    void prepareFor(Script next) {
        if (!canServe(next) || (!next.isAboutEgl() && (isSpoiled || !restoreFor(next)))) {
            replaceWorker.run();
        }
    }

    /** A script about EGL makes its own contexts, which cannot be restored in its midst. */
    private boolean canServe(Script script) {
        return script.isAboutEgl()
                ? !usesGl(script)
                : script.part().equals(Script.Part.WHOLE) && UndoScript.isEnoughFor(known.gl(), script);
    }

    private static boolean usesGl(Script script) {
        return script.calls().stream().anyMatch(call -> !call.isEgl());
    }

    private boolean restoreFor(Script next) {

        Optional<StateSample> sample = known.samples().get(next.surface());
        if (sample == null) {
            sample = learn(next.surface());
            known.samples().put(next.surface(), sample);
        }
        return sample.isPresent() && isUndone() && isRepeated(sample.get(), next);
    }

    private boolean isUndone() {
        Optional<Script> pending = undo.map(script ->
                script.with(script.calls().stream().filter(known::allows).toList()));
        undo = Optional.empty();
        return pending.map(script -> run(script).size() == script.calls().size())
                .orElse(true);
    }

    private boolean isRepeated(StateSample sample, Script next) {
        return sample.isRepeatedBy(run(sample.script()), next);
    }

    private Optional<StateSample> learn(SurfaceFormat surface) {
        Optional<StateSample> sample = Optional.empty();
        for (int deaths = -1; sample.isEmpty() && deaths < known.deadly().size() && deaths <= MOST_DEATHS; ) {
            deaths = known.deadly().size();
            replaceWorker.run();
            sample = StateSample.take(known.gl(), surface, known::allows, this::run);
        }
        return sample.filter(taken -> isRepeated(taken, taken.script().with(List.of())));
    }

    /** None are given unless the worker is fit to go on. */
    private List<Observation> run(Script script) {
        Replay replay = worker.apply(script);
        if (replay.inCall()) {
            known.deadly().add(script.calls().get(replay.observations().size()).name());
        }
        return replay.ending() == Replay.Ending.FINISHED && replay.leavesWorkerFit()
                ? replay.observations()
                : List.of();
    }
}
