package glassay.script.parser;

import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A script, with what its text says beside the calls.
 *
 * @param lines the line on which each call starts
 * @param expectations by the index of the call
 */
public record ParsedScript(
        String fileName, Script script, List<Integer> lines, Map<Integer, Expectation> expectations) {
    /** The indices of the calls that were observed to do something other than their author expects. */
    public List<Integer> unmet(List<Observation> observations) {
        Map<String, Integer> names = EglCalls.constants();
        List<Integer> unmet = new ArrayList<>();
        for (int step = 0; step < observations.size(); step++) {
            Call call = script.calls().get(step);
            Observation seen = observations.get(step);
            Expectation expectation = expectations.get(step);
            if (expectation != null && !expectation.claim().holds(seen, names)) {
                unmet.add(step);
            }
            call.handles().forEach(handle -> names.put(handle, seen.value()));
            if (!call.isEgl()) {
                call.define(seen, names);
            }
        }
        return unmet;
    }
}
