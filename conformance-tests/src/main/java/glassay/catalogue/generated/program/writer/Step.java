package glassay.catalogue.generated.program.writer;

import java.util.Set;

/** One step of a program: a {@link Choice}, a draw, or a wait for the draws so far. */
public sealed interface Step permits Choice, Step.Draw, Step.Finish, Step.LeftOut {
    /**
     * Stands for other draws, so that the next has its usual cell and is shown in the usual way.
     *
     * @param enabled the capabilities that they use
     */
    record LeftOut(int cells, Set<Integer> enabled) implements Step {}

    /** A call of glFinish. */
    record Finish() implements Step {}

    /** Where a draw goes. */
    enum Draw implements Step {
        /** Into the next cell. */
        VISIBLE,

        /** Into the next cell, which the next draw then gets too. */
        BENEATH,
        /** Beyond the surface. It takes no cell. */
        OUTSIDE
    }
}
