package glassay.agent.record;

import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.opengles.GL;

/** What the program gets in place of a context, so that {@code getGL} gives a GL that records. */
final class RecordedContext extends EGLContext {
    final EGLContext original;
    final TrackedContext tracked;
    private final GlRecorder recorder;
    private GL gl;
    private GL wrapper;

    RecordedContext(GlRecorder recorder, Object original, TrackedContext tracked) {
        this.recorder = recorder;
        this.original = (EGLContext) original;
        this.tracked = tracked;
    }

    public synchronized GL getGL() {
        GL now = original.getGL();
        if (now != gl) {
            gl = now;
            wrapper = now == null
                    ? null
                    : (GL) recorder.platform.wrapper(new GlInterceptor(recorder, now, tracked, null));
        }
        return wrapper;
    }

    public boolean equals(Object other) {
        return original.equals(other instanceof RecordedContext ? ((RecordedContext) other).original : other);
    }

    public int hashCode() {
        return original.hashCode();
    }

    public String toString() {
        return original.toString();
    }
}
