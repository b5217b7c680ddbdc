package glassay.agent.record;

/** One thread of the program: what is current on it, and the call that it is making. */
final class CallingThread {
    final Thread thread = Thread.currentThread();
    final int number;

    TrackedContext context;
    TrackedSurface draw;
    TrackedSurface read;

    /** The context, draw surface and read surface that the file last gave for this thread. */
    final int[] written = new int[3];

    /** The error that polling took and that {@code eglGetError} must still give, or null. */
    Integer eglError;

    /** While it is set, a call comes from the implementation itself. */
    boolean isInCall;

    int callCount;

    RecordedMethod method;
    Object[] arguments;
    boolean hasSite;
    Object result;
    Throwable thrown;
    final int[] errors = new int[ErrorFlags.MOST];
    int errorCount;

    /** The arrays and buffers among the arguments as they were before the call, by position. */
    private Snapshot[] snapshots = {};

    CallingThread(int number) {
        this.number = number;
    }

    void begin(RecordedMethod called, Object[] given) {
        method = called;
        arguments = given;
        errorCount = 0;
        callCount++;
    }

    /** Keeps nothing of the program's alive. */
    void finish() {
        arguments = null;
        result = null;
        thrown = null;
        isInCall = false;
    }

    boolean succeeded() {
        return thrown == null && errorCount == 0;
    }

    int integer(int position) {
        return ((Integer) arguments[position]).intValue();
    }

    Snapshot snapshot(int position) {
        if (position >= snapshots.length) {
            Snapshot[] more = new Snapshot[position + 1];
            System.arraycopy(snapshots, 0, more, 0, snapshots.length);
            snapshots = more;
        }
        if (snapshots[position] == null) {
            snapshots[position] = new Snapshot();
        }
        return snapshots[position];
    }
}
