package glassay.catalogue.generated.program.writer;

/** One step of a program: a {@link Choice}, a draw, or a wait for the draws so far. */
public sealed interface Step permits Choice, Step.Draw, Step.Finish {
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
