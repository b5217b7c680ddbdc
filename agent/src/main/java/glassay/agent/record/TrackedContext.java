package glassay.agent.record;

/** What the recorder knows of a context. */
final class TrackedContext extends TrackedHandle {
    int shareGroup;

    /** What the program has in place of the implementation's {@code EGLContext}. */
    Object wrapper;

    final ErrorFlags errors = new ErrorFlags();

    /** These two are null until it is first current, and stay so if it has no GL. */
    GlQueries queries;

    VertexArrays arrays;

    TrackedContext(int number) {
        super(number);
        shareGroup = number;
    }
}
