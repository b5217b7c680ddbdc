package glassay.harness.probe;

import glassay.backend.worker.Replay;
import glassay.judge.experiment.StateScripts;
import glassay.judge.restoration.StateSample;
import glassay.judge.restoration.UndoScript;
import glassay.judge.restoration.UnrestoredState;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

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

    /** That script's own calls. */
    private List<Call> made = List.of();

    private boolean madeLaterCopy;
    private boolean isSpoiled;

    /** The surfaces on which a light, plane, texture target or unit after the first has been used since their last check. */
    private final Set<SurfaceFormat> withLaterCopies = new HashSet<>();

    /**
     * The calls of experiments that have been undone well, and those that undid them, since the last other script. An undoing
     * call alone proves nothing: one that is ignored does well after a call that was ignored too.
     */
    private final Set<Call> checked = new HashSet<>();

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
            made = script.calls();
            madeLaterCopy = made.stream().anyMatch(call -> StateScripts.namesLaterCopy(known.gl(), call));
            if (madeLaterCopy) {
                withLaterCopies.add(script.surface());
            }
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
        checked.clear();
        made = List.of();
        madeLaterCopy = false;
        withLaterCopies.clear();
    }

    /**
     * Leaves a worker that is as good as new, and says whether that is enough for a script.
     *
     * @param isExperiment whether it is one of many edits of a script. It makes do with any restored context, which is not
     *     checked if the edit before it had no new calls.
     */
    boolean prepareFor(Script next, boolean isExperiment) {
        if (next.isAboutEgl()) {
            // It makes its own contexts, which cannot be restored in its midst.
            return !usesGl(next);
        } else if (!isExperiment) {
            checked.clear();
        }
        if (!next.part().equals(Script.Part.WHOLE)
                || (!isExperiment
                        && !UnrestoredState.stepsRelyingOnIt(known.gl(), next).isEmpty())) {
            return false;
        }
        Optional<StateSample> sample = isSpoiled ? Optional.empty() : sampleOf(next.surface());
        List<Call> toCheck = undo.filter(unused -> isExperiment).stream()
                .flatMap(undoing -> Stream.concat(made.stream(), undoing.calls().stream()))
                .toList();
        if (sample.isPresent() && isUndone()) {
            if (!toCheck.isEmpty() && checked.containsAll(toCheck)) {
                return true;
            }
            // A port may have one context for each surface, or one for all.
            StateSample wanted = withLaterCopies.remove(next.surface()) || madeLaterCopy
                    ? sample.get()
                    : sample.get().ofFirstCopies();
            List<Observation> seen = run(wanted.script());
            if (wanted.isRepeatedBy(seen, next.with(List.of()))) {
                checked.addAll(toCheck);
                return isExperiment || wanted.isRepeatedBy(seen, next);
            }
        }
        replaceWorker.run();
        return true;
    }

    private static boolean usesGl(Script script) {
        return script.calls().stream().anyMatch(call -> !call.isEgl());
    }

    private boolean isUndone() {
        Optional<Script> pending = undo.map(script ->
                script.with(script.calls().stream().filter(known::allows).toList()));
        undo = Optional.empty();
        return pending.map(script -> run(script).size() == script.calls().size())
                .orElse(true);
    }

    boolean lacksSampleOf(SurfaceFormat surface) {
        return !known.samples().containsKey(surface);
    }

    /** Taking one replaces the worker. */
    Optional<StateSample> sampleOf(SurfaceFormat surface) {
        Optional<StateSample> sample = known.samples().get(surface);
        if (sample == null) {
            sample = learn(surface);
            known.samples().put(surface, sample);
        }
        return sample;
    }

    private Optional<StateSample> learn(SurfaceFormat surface) {
        Optional<StateSample> sample = Optional.empty();
        for (int deaths = -1; sample.isEmpty() && deaths < known.deadly().size() && deaths <= MOST_DEATHS; ) {
            deaths = known.deadly().size();
            replaceWorker.run();
            sample = StateSample.take(known.gl(), surface, known::allows, this::run);
        }
        return sample.filter(
                taken -> taken.isRepeatedBy(run(taken.script()), taken.script().with(List.of())));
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
