package glassay.backend.worker;

import glassay.script.Observation;
import java.util.List;

/**
 * What came of running a script.
 *
 * @param observations one for each call that returned
 * @param inCall whether it ended in the call after those
 * @param detail how the run ended, if not well
 * @param output the last of what the worker printed during the script
 */
public record Replay(Ending ending, List<Observation> observations, boolean inCall, String detail, String output) {
    /** How a replay ended. */
    public enum Ending {
        FINISHED,
        /** The backend could not give the surface. */
        NO_CONTEXT,
        CRASHED,
        TIMED_OUT
    }
}
