package glassay.report.result;

import glassay.judge.CallReport;
import glassay.judge.execution.Execution;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A call, as script text, and what it did, whether or not that was right.
 *
 * @param observed what it returned, wrote or threw, and its errors
 */
public record CallRecord(String call, String observed) {
    /** The calls of a case that returned. */
    public static List<CallRecord> of(Execution execution) {
        List<Call> calls = execution.script().map(Script::calls).orElse(List.of());
        return IntStream.range(
                        0, Math.min(calls.size(), execution.observations().size()))
                .mapToObj(step -> new CallRecord(
                        ScriptText.of(calls.get(step)),
                        CallReport.unjudged(
                                calls.get(step), execution.observations().get(step))))
                .toList();
    }
}
