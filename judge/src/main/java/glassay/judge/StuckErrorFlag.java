package glassay.judge;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.judge.finding.Finding;
import glassay.model.base.ErrorFlags;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.text.ScriptText;

/** An error flag that is never cleared. It is glGetError's fault, not the call's, and hides the errors of later calls. */
final class StuckErrorFlag {
    private StuckErrorFlag() {}

    static boolean showsIn(Observation seen) {
        return seen.errors().size() >= Replayer.MOST_ERRORS;
    }

    /** What a glGetError that clears its flags would have shown. */
    static Observation without(Observation seen) {
        return new Observation(
                seen.thrown(),
                seen.value(),
                seen.text(),
                seen.errors().stream()
                        .distinct()
                        .limit(Replayer.MOST_ERRORS - 1)
                        .toList(),
                seen.memories());
    }

    static Finding finding(int step, Call call, Observation seen) {
        return new Finding(
                Finding.Kind.FAILURE,
                ErrorFlags.FLAGS,
                step,
                step,
                Command.GET_ERROR.stem(),
                ScriptText.of(call),
                "GL_NO_ERROR from glGetError once it has returned this call's error",
                TokenNames.name(seen.errors().get(Replayer.MOST_ERRORS - 1)) + " still, after " + Replayer.MOST_ERRORS
                        + " calls of glGetError");
    }
}
