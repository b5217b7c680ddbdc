package glassay.judge.picture;

import glassay.rule.Rule;
import glassay.state.value.Box;
import java.util.Map;

/**
 * A labelled part of the picture that a script reads with its last call.
 *
 * @param rule what a wrong pixel in it breaks
 * @param right the reference's pixels for it, as {@link Rgba} colours, bottom row first
 * @param faults the reference's pixels for each faulty variant that the tile has to tell apart, by the variant's name
 */
@SuppressWarnings("ArrayRecordComponent")
public record Tile(String label, Box box, Rule rule, int[] right, Map<String, int[]> faults) {}
