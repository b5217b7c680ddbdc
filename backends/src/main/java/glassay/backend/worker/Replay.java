package glassay.backend.worker;

import glassay.script.Diagnostic;
import glassay.script.Observation;
import java.util.List;
import java.util.Optional;

/**
 * What came of running a script.
 *
 * @param observations one for each call that returned
 * @param inCall whether it ended in the call after those
 * @param detail how the run ended, if not well
 * @param output the last of what the worker printed during the script
 * @param diagnostic where the implementation was, if the run did not end well
 */
public record Replay(
        Ending ending,
        List<Observation> observations,
        boolean inCall,
        String detail,
        String output,
        Optional<Diagnostic> diagnostic) {
    /** How a replay ended. */
    public enum Ending {
        FINISHED,
        /** The backend could not give the surface. */
        NO_CONTEXT,
        /** The agent has too little memory for the script, or no way to make one of its calls. */
        UNSUPPORTED,
        CRASHED,
        TIMED_OUT
    }

    public Replay(Ending ending, List<Observation> observations, boolean inCall, String detail, String output) {
        this(ending, observations, inCall, detail, output, Optional.empty());
    }

    /** A worker that has run out of memory may never get it back, and would fail the cases after this one. */
    public boolean leavesWorkerFit() {
        return (ending == Ending.FINISHED || ending == Ending.NO_CONTEXT)
                && observations.stream().noneMatch(seen -> seen.threw(OutOfMemoryError.class));
    }

    public Replay with(List<Observation> others) {
        return new Replay(ending, others, inCall, detail, output, diagnostic);
    }
}
