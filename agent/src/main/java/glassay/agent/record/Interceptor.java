package glassay.agent.record;

/** Stands between a program and one GL or EGL object. */
public abstract class Interceptor {
    static final Object[] NO_ARGUMENTS = {};

    public final Object target;
    final GlRecorder recorder;

    Interceptor(GlRecorder recorder, Object target) {
        this.recorder = recorder;
        this.target = target;
    }

    /** Makes a call of the program and records it. It returns and throws what the target does. */
    public final Object call(RecordedMethod method, Object[] arguments) throws Throwable {
        CallingThread thread = recorder.thread();
        if (thread.isInCall) {
            return method.invoke(target, arguments);
        }
        thread.isInCall = true;
        try {
            thread.begin(method, arguments == null ? NO_ARGUMENTS : arguments);
            try {
                before(thread);
            } catch (Throwable e) {
                recorder.fail(e);
            }
            try {
                thread.result = method.invoke(target, thread.arguments);
            } catch (Throwable e) {
                thread.thrown = e;
            }
            try {
                after(thread);
            } catch (Throwable e) {
                recorder.fail(e);
            }
            if (thread.thrown != null) {
                throw thread.thrown;
            }
            return thread.result;
        } finally {
            thread.finish();
        }
    }

    abstract void before(CallingThread call) throws Throwable;

    abstract void after(CallingThread call) throws Throwable;
}
