package glassay.script;

import glassay.state.image.SurfaceFormat;
import java.util.List;

/** A sequence of calls for one fresh context; or for EGL, which then makes its own contexts and surfaces. */
public record Script(SurfaceFormat surface, Errors errors, List<Call> calls, Part part) {
    /**
     * The place of a script in a program that is too long for one. Each part goes on where the one before it ended, with its
     * contexts, names and variables. Any other script in between ends the program. A buffer that an array points into
     * must be in a variable, and {@code glGetPointerv} tells only those of its own part.
     *
     * @param number from 0
     */
    public record Part(int number, boolean isLast) {
        public static final Part WHOLE = new Part(0, true);
    }

    public Script(SurfaceFormat surface, Errors errors, List<Call> calls) {
        this(surface, errors, calls, Part.WHOLE);
    }

    public boolean isAboutEgl() {
        return !calls.isEmpty() && calls.get(0).isEgl();
    }

    /** Other calls in the same setting. */
    public Script with(List<Call> others) {
        return new Script(surface, errors, List.copyOf(others), part);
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
