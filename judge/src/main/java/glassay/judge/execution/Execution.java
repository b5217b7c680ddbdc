package glassay.judge.execution;

import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Obstacle;
import glassay.judge.picture.Tile;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What came of running a case or a script: the one result that the runner gives and the reports take.
 *
 * @param output what the worker printed meanwhile
 * @param observations what each call that returned did, for a case that judges more than its calls
 * @param tiles those of the picture that the script's last call reads
 * @param origins for a finding that was made in another script than its own, that script
 * @param reductions of the findings that are the first of their kind in the run
 * @param blames of those findings, and of later ones like them
 * @param obstacles the bugs that the case went round, or is blocked by
 */
public record Execution(
        Judgement judgement,
        Optional<Script> script,
        String output,
        List<Observation> observations,
        List<Tile> tiles,
        Map<Finding, Origin> origins,
        Map<Finding, Reduction> reductions,
        Map<Finding, Blame> blames,
        List<Obstacle> obstacles) {
    /** A script, and a finding whose steps count its calls. */
    public record Origin(Script script, Finding finding) {}

    public Execution(
            Judgement judgement, Script script, String output, List<Observation> observations, List<Tile> tiles) {
        this(judgement, Optional.of(script), output, observations, tiles, Map.of(), Map.of(), Map.of(), List.of());
    }

    public static Execution of(Judgement judgement) {
        return new Execution(
                judgement, Optional.empty(), "", List.of(), List.of(), Map.of(), Map.of(), Map.of(), List.of());
    }

    /** The same with another judgement. */
    public Execution with(Judgement other) {
        return new Execution(other, script, output, observations, tiles, origins, reductions, blames, obstacles);
    }

    /** The same with the origins of more findings. */
    public Execution tracedTo(Map<Finding, Origin> more) {
        Map<Finding, Origin> all = new HashMap<>(origins);
        all.putAll(more);
        return new Execution(judgement, script, output, observations, tiles, all, reductions, blames, obstacles);
    }

    public Execution reducedTo(Map<Finding, Reduction> found) {
        return new Execution(judgement, script, output, observations, tiles, origins, found, blames, obstacles);
    }

    /** The same with the blame for those of its findings that have none yet. */
    public Execution blaming(Function<Finding, Optional<Blame>> more) {
        Map<Finding, Blame> all = new HashMap<>(blames);
        judgement.faults().stream()
                .filter(finding -> !blames.containsKey(finding))
                .forEach(finding -> more.apply(finding).ifPresent(blame -> all.put(finding, blame)));
        return new Execution(judgement, script, output, observations, tiles, origins, reductions, all, obstacles);
    }

    public Execution meeting(List<Obstacle> met) {
        return new Execution(judgement, script, output, observations, tiles, origins, reductions, blames, met);
    }

    public Optional<Origin> origin(Finding finding) {
        return Optional.ofNullable(origins.get(finding)).or(() -> script.map(own -> new Origin(own, finding)));
    }
}
