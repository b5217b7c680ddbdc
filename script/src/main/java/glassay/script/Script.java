package glassay.script;

import glassay.state.image.SurfaceFormat;
import java.util.List;

/** A sequence of calls for one fresh context; or for EGL, which then makes its own contexts and surfaces. */
public record Script(SurfaceFormat surface, Errors errors, List<Call> calls) {
    public boolean isAboutEgl() {
        return !calls.isEmpty() && calls.get(0).isEgl();
    }

    /** Other calls in the same setting. */
    public Script with(List<Call> others) {
        return new Script(surface, errors, List.copyOf(others));
    }

    /** The calls up to and including one. */
    public Script upTo(int step) {
        return with(calls.subList(0, Math.min(step + 1, calls.size())));
    }

    /** What a replay does about errors. */
    public enum Errors {
        /** It collects them after every call. The script's own {@code glGetError} still gets what it would have got. */
        POLLED,
        /** It leaves them alone, so that the script can test the flags themselves. */
        HELD
    }
}
