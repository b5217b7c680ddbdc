package glassay.judge;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.judge.finding.Finding;
import glassay.model.base.ErrorFlags;
import glassay.script.Observation;
import glassay.script.Replayer;

/** An error flag that is never cleared. It is glGetError's fault, not the call's, and hides the errors of later calls. */
final class StuckErrorFlag {
    private StuckErrorFlag() {}

    static boolean showsIn(Observation seen) {
        return seen.errors().size() >= Replayer.MOST_ERRORS;
    }

    /** What a glGetError that clears its flags would have shown. */
    static Observation without(Observation seen) {
        return seen.with(
                seen.value(),
                seen.errors().stream()
                        .distinct()
                        .limit(Replayer.MOST_ERRORS - 1)
                        .toList(),
                seen.memories());
    }

    static Finding finding(JudgeLog log, Observation seen) {
        return log.failure(
                        ErrorFlags.FLAGS,
                        "GL_NO_ERROR from glGetError once it has returned this call's error",
                        TokenNames.name(seen.errors().get(Replayer.MOST_ERRORS - 1)) + " still, after "
                                + Replayer.MOST_ERRORS + " calls of glGetError")
                .blaming(Command.GET_ERROR.stem());
    }
}
