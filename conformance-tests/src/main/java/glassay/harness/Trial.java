package glassay.harness;

import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Tile;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of running a case.
 *
 * @param output what the worker printed meanwhile
 * @param observations what each call that returned did, for a case that judges more than its calls
 * @param tiles those of the picture that the script's last call reads
 * @param origins the script in which a finding was made, where that is not the trial's own
 */
public record Trial(
        Judgement judgement,
        Optional<Script> script,
        String output,
        List<Observation> observations,
        List<Tile> tiles,
        Map<Finding, Script> origins) {
    public static Trial of(Judgement judgement) {
        return new Trial(judgement, Optional.empty(), "", List.of(), List.of(), Map.of());
    }

    /** The same run with another verdict. */
    public Trial with(Judgement other) {
        return new Trial(other, script, output, observations, tiles, origins);
    }
}
