package glassay.catalogue.generated.program.writer;

/** One step of a program: a {@link Choice}, or a draw. */
public sealed interface Step permits Choice, Step.Draw {
    /** Where a draw goes. */
    enum Draw implements Step {
        /** Into the next cell. */
        VISIBLE,
        /** The same, and glFinish follows. */
        FINISHED,
        /** Beyond the surface. It takes no cell. */
        OUTSIDE
    }
}
