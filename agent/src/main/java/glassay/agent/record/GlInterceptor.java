package glassay.agent.record;

import glassay.agent.CallReplayer;
import glassay.agent.Protocol;
import java.nio.Buffer;

/** Records the calls of one GL object. It polls for errors after each, and gives them back to the program's {@code glGetError}. */
final class GlInterceptor extends Interceptor {
    final TrackedContext context;

    /** The surface of a GL that is wrapped without its EGL, and so is taken to be current wherever it is called. */
    final TrackedSurface ownSurface;

    GlInterceptor(GlRecorder recorder, Object gl, TrackedContext context, TrackedSurface ownSurface) {
        super(recorder, gl);
        this.context = context;
        this.ownSurface = ownSurface;
    }

    void before(CallingThread call) {
        synchronized (recorder.out) {
            if (ownSurface != null && call.context != context) {
                recorder.adopt(call, this);
            }
            if (recorder.out.isOpen()) {
                recorder.switchTo(call, call.context == context);
                recorder.calls.writeCall(call, null, call.context == null ? null : call.context.arrays);
            }
        }
    }

    void after(CallingThread call) {
        // Android sends the calls of any GL object to the current context, so that is where the errors are.
        TrackedContext current = call.context == null || call.context.queries == null ? null : call.context;
        int role = call.method.role;
        if (current != null && role != RecordedMethod.GET_ERROR) {
            call.errorCount = current.queries.poll(call.errors);
            for (int i = 0; i < call.errorCount; i++) {
                current.errors.raise(call.errors[i], current.queries);
            }
        } else if (current != null && call.thrown == null && CallReplayer.valueOf(call.result) == 0) {
            call.result = new Integer(current.errors.take());
        }
        synchronized (recorder.out) {
            if (recorder.out.isOpen()) {
                if (current != null && role != RecordedMethod.PLAIN && call.succeeded()) {
                    follow(call, current);
                }
                recorder.switchTo(call, call.context == context);
                recorder.calls.writeReturn(call, value(call, current), null);
            }
        }
    }

    private void follow(CallingThread call, TrackedContext current) {
        int role = call.method.role;
        if (role == RecordedMethod.PAINT || call.method.draws()) {
            if (call.draw != null) {
                call.draw.isPainted = true;
            }
        } else if (role == RecordedMethod.BIND_FRAMEBUFFER) {
            current.queries.usesFramebuffers = true;
        } else if (role == RecordedMethod.PIXEL_STORE) {
            if (call.integer(0) == current.queries.token("PACK_ALIGNMENT", 0x0D05)) {
                current.queries.packAlignment = call.integer(1);
            }
        } else {
            current.arrays.follow(call, recorder.buffers);
        }
    }

    /** For {@code glGetPointerv} it is the variable that came back. */
    private static int value(CallingThread call, TrackedContext current) {
        if (call.arguments.length != 2 || call.method.parameters[1] != Protocol.POINTERS || call.arguments[1] == null) {
            return CallReplayer.valueOf(call.result);
        }
        Buffer[] pointers = (Buffer[]) call.arguments[1];
        if (pointers.length == 0 || !call.succeeded()) {
            return Protocol.NO_POINTER_WRITTEN;
        } else if (pointers[0] == null) {
            return Protocol.NULL_POINTER;
        }
        ClientBuffers.Variable variable = current == null ? null : current.arrays.identify(pointers[0]);
        return variable == null ? Protocol.UNKNOWN_POINTER : variable.number;
    }
}
