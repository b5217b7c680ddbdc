package glassay.script;

import glassay.state.image.SurfaceFormat;
import java.util.List;

/** A sequence of calls for one fresh context. */
public record Script(SurfaceFormat surface, Errors errors, List<Call> calls) {
    /** What a replay does about GL errors. */
    public enum Errors {
        /** It collects them after every call. The script's own {@code glGetError} still gets what it would have got. */
        POLLED,
        /** It leaves them alone, so that the script can test the flags themselves. */
        HELD
    }
}
