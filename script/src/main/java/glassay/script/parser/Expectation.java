package glassay.script.parser;

import glassay.script.Observation;
import java.util.Map;

/**
 * What the author of a script expects of a call.
 *
 * @param text as it stands after the arrow
 */
public record Expectation(String text, Claim claim) {
    /** A test of what a call did. */
    public interface Claim {
        /** {@code names} has the number of each generated name and handle. */
        boolean holds(Observation seen, Map<String, Integer> names);
    }
}
