package glassay.agent.record;

import glassay.agent.CallReplayer;
import glassay.agent.EglHandles;
import glassay.agent.EglSignatures;
import glassay.agent.Protocol;

/** Records the calls of an EGL, and learns from them the contexts, the surfaces and the ends of frames. */
final class EglInterceptor extends Interceptor implements EglSignatures {
    private final EglObjects objects;
    private final int success;
    private final Integer width;
    private final Integer height;
    private final Integer configId;

    EglInterceptor(GlRecorder recorder, Object egl, EglObjects objects) {
        super(recorder, egl);
        this.objects = objects;
        success = token("EGL_SUCCESS", 0x3000).intValue();
        width = token("EGL_WIDTH", 0x3057);
        height = token("EGL_HEIGHT", 0x3056);
        configId = token("EGL_CONFIG_ID", 0x3028);
    }

    void before(CallingThread call) {
        Object[] arguments = call.arguments;
        int[] handles = new int[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            handles[i] = Protocol.NULL_HANDLE;
            if (arguments[i] instanceof RecordedContext) {
                handles[i] = ((RecordedContext) arguments[i]).tracked.number;
                arguments[i] = ((RecordedContext) arguments[i]).original;
            }
        }
        synchronized (recorder.out) {
            if (!recorder.out.isOpen()) {
                return;
            }
            for (int i = 0; i < arguments.length; i++) {
                char kind = call.method.parameters[i];
                if (Character.isLowerCase(kind) && handles[i] == Protocol.NULL_HANDLE) {
                    handles[i] = objects.numberOf(kind, arguments[i], is(call, "eglCreateWindowSurface"));
                }
            }
            recorder.switchTo(call, true);
            if (isPosting(call)) {
                recorder.writePicture(call, false);
            } else if (isLeaving(call) && call.draw.isPainted && !call.draw.hasBeenSwapped) {
                recorder.writePicture(call, is(call, "eglTerminate"));
                recorder.writeFrameEnd(call.draw, false);
            }
            recorder.calls.writeCall(call, handles, null);
        }
    }

    void after(CallingThread call) {
        if (!is(call, "eglGetError")) {
            Object code = invoke(GET_ERROR, NO_ARGUMENTS);
            boolean hasFailed = code instanceof Integer && CallReplayer.valueOf(code) != success;
            // A call that the binding refuses does not reach the error of the call before it.
            call.eglError = hasFailed ? (Integer) code : call.thrown == null ? null : call.eglError;
            call.errors[0] = CallReplayer.valueOf(code);
            call.errorCount = hasFailed ? 1 : 0;
        } else if (call.eglError != null && call.thrown == null) {
            call.result = call.eglError;
            call.eglError = null;
        }
        synchronized (recorder.out) {
            int value = call.thrown == null ? trackResult(call) : 0;
            int[] configs = configIds(call, value != 0);
            if (recorder.out.isOpen()) {
                recorder.switchTo(call, true);
                recorder.calls.writeReturn(call, value, configs);
            }
            boolean isDone = value != 0 && call.thrown == null;
            if (isPosting(call)) {
                call.draw.hasBeenSwapped = true;
                recorder.writeFrameEnd(call.draw, isDone && call.draw.isWindow && is(call, "eglSwapBuffers"));
                measure(call, call.draw);
            } else if (isDone) {
                follow(call);
            }
        }
    }

    /** Whether the call shows the current draw surface. */
    private boolean isPosting(CallingThread call) {
        return (is(call, "eglSwapBuffers") || is(call, "eglCopyBuffers"))
                && call.draw != null
                && objects.find(call.arguments[1]) == call.draw;
    }

    /** Whether the program is done with its draw surface for now. That ends a frame on one that is never swapped. */
    private boolean isLeaving(CallingThread call) {
        if (call.draw == null) {
            return false;
        } else if (is(call, "eglMakeCurrent") || is(call, "eglDestroySurface")) {
            return (objects.find(call.arguments[1]) == call.draw) != is(call, "eglMakeCurrent");
        }
        return is(call, "eglWaitGL") || is(call, "eglTerminate") || is(call, "eglReleaseThread");
    }

    /** Gives the value of a call that has returned, and puts a wrapper in the place of a context. */
    private int trackResult(CallingThread call) {
        String name = call.method.name;
        boolean isNew = name.startsWith("eglCreate");
        char kind = name.endsWith("Context")
                ? RecordedMethod.CONTEXT
                : name.endsWith("Surface") ? RecordedMethod.SURFACE : RecordedMethod.DISPLAY;
        if (!isNew && !name.startsWith("eglGetCurrent") && !name.equals("eglGetDisplay")) {
            return CallReplayer.valueOf(call.result);
        }
        TrackedHandle made = objects.track(kind, call.result, isNew);
        if (made == null) {
            return call.result == null ? Protocol.NULL_HANDLE : Protocol.NO_HANDLE;
        } else if (isNew) {
            made.display = call.arguments[0];
        }
        if (made instanceof TrackedContext) {
            TrackedHandle partner = isNew ? objects.find(call.arguments[2]) : null;
            if (partner != null) {
                ((TrackedContext) made).shareGroup = ((TrackedContext) partner).shareGroup;
            }
            call.result = ((TrackedContext) made).wrapper;
        } else if (is(call, "eglCreateWindowSurface")) {
            ((TrackedSurface) made).isWindow = true;
        }
        return made.number;
    }

    /** Notes a call that has succeeded. */
    private void follow(CallingThread call) {
        Object[] arguments = call.arguments;
        if (is(call, "eglMakeCurrent")) {
            TrackedContext context = (TrackedContext) objects.track(RecordedMethod.CONTEXT, arguments[3], false);
            TrackedSurface draw = context == null ? null : surface(arguments[0], arguments[1]);
            TrackedSurface read = context == null ? null : surface(arguments[0], arguments[2]);
            if (context != null && context.queries == null) {
                recorder.start(context, ((RecordedContext) context.wrapper).original.getGL());
            }
            recorder.makeCurrent(call, context, draw, read, this);
        } else if (is(call, "eglReleaseThread")) {
            recorder.makeCurrent(call, null, null, null, this);
        } else if (is(call, "eglTerminate")) {
            objects.destroyAllOn(arguments[0]);
        } else if (call.method.name.startsWith("eglDestroy") && objects.find(arguments[1]) != null) {
            recorder.destroy(objects.find(arguments[1]));
        }
    }

    private TrackedSurface surface(Object display, Object handle) {
        TrackedSurface surface = (TrackedSurface) objects.track(RecordedMethod.SURFACE, handle, false);
        if (surface != null) {
            surface.display = display;
        }
        return surface;
    }

    /** Describes a current surface if it is new or has another size. */
    void measure(CallingThread call, TrackedSurface surface) {
        if (surface != null && (surface.isWindow || !surface.isWritten)) {
            recorder.writeSurface(
                    call,
                    surface,
                    query(QUERY_SURFACE, surface.display, surface.handle, width, surface.width),
                    query(QUERY_SURFACE, surface.display, surface.handle, height, surface.height));
        }
    }

    /** Null unless the call was given an array of configs. Only those that it counted are safe to ask about. */
    private int[] configIds(CallingThread call, boolean hasSucceeded) {
        Object[] arguments = call.arguments;
        int at = arguments.length - 3;
        if (at < 0 || call.method.parameters[at] != Protocol.CONFIGS || arguments[at] == null) {
            return null;
        }
        Object[] configs = (Object[]) arguments[at];
        int[] counted = (int[]) arguments[at + 2];
        int count = !hasSucceeded ? 0 : counted == null || counted.length == 0 ? call.integer(at + 1) : counted[0];
        int[] ids = new int[configs.length];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = Protocol.NULL_CONFIG;
            if (configs[i] != null && i < count) {
                ids[i] = query(GET_CONFIG_ATTRIB, arguments[0], configs[i], configId, Protocol.UNCOUNTED_CONFIG);
                objects.putConfig(configs[i], ids[i]);
            }
        }
        return ids;
    }

    private int query(String signature, Object display, Object handle, Integer attribute, int otherwise) {
        int[] value = {otherwise};
        if (CallReplayer.valueOf(invoke(signature, new Object[] {display, handle, attribute, value})) == 0) {
            invoke(GET_ERROR, NO_ARGUMENTS);
        }
        return value[0];
    }

    private Object invoke(String signature, Object[] arguments) {
        try {
            return recorder.platform.agent.invoke(target, signature, arguments);
        } catch (Throwable e) {
            return null;
        }
    }

    private Integer token(String name, int khronos) {
        return new Integer(EglHandles.token(recorder.platform.agent, target, name, khronos));
    }

    private static boolean is(CallingThread call, String name) {
        return call.method.name.equals(name);
    }
}
