package glassay.judge.picture;

import glassay.rule.Rule;
import glassay.script.Script;
import glassay.state.value.Box;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A labelled part of the picture that a script reads with its last call.
 *
 * @param rule what a wrong pixel in it breaks
 * @param right the reference's pixels for it, as {@link Rgba} colours, bottom row first
 * @param faults the reference's pixels for each faulty variant that the tile has to tell apart, by the variant's name
 * @param alone makes a shorter script that draws this tile and no other, where the calls of the whole cannot be cut to that
 */
@SuppressWarnings("ArrayRecordComponent")
public record Tile(
        String label, Box box, Rule rule, int[] right, Map<String, int[]> faults, Optional<Supplier<Script>> alone) {
    public Tile(String label, Box box, Rule rule, int[] right, Map<String, int[]> faults) {
        this(label, box, rule, right, faults, Optional.empty());
    }
}
