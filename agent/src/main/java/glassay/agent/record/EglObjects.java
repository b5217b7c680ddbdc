package glassay.agent.record;

import glassay.agent.Protocol;
import java.util.Enumeration;
import java.util.Hashtable;

/** The program's handles. Equal objects are one handle, since a binding may make a new object each time. */
final class EglObjects {
    /** Beyond this, handles that have been destroyed and old configs lose their names. */
    private static final int MOST = 4096;

    private final GlRecorder recorder;
    private final Object egl;
    private final Hashtable tracked = new Hashtable();
    private final Hashtable configIds = new Hashtable();
    private int displays;

    EglObjects(GlRecorder recorder, Object egl) {
        this.recorder = recorder;
        this.egl = egl;
    }

    /** The number that the file has for an argument. */
    int numberOf(char kind, Object handle, boolean isWindow) {
        if (kind == RecordedMethod.NATIVE && !isWindow && isConstant("EGL_DEFAULT_DISPLAY", handle)) {
            return RecordingFormat.DEFAULT_DISPLAY;
        } else if (handle == null) {
            return Protocol.NULL_HANDLE;
        } else if (kind == RecordedMethod.NATIVE) {
            return isWindow ? RecordingFormat.NATIVE_WINDOW : RecordingFormat.UNKNOWN_HANDLE;
        } else if (kind == RecordedMethod.CONFIG) {
            Integer id = (Integer) configIds.get(handle);
            return id == null ? RecordingFormat.UNKNOWN_HANDLE : id.intValue();
        }
        TrackedHandle known = find(handle);
        return known != null
                ? known.number
                : isNone(kind, handle) ? Protocol.NO_HANDLE : RecordingFormat.UNKNOWN_HANDLE;
    }

    TrackedHandle find(Object handle) {
        return handle == null ? null : (TrackedHandle) tracked.get(handle);
    }

    /** The record of a handle that the implementation has given or accepted, or null if it stands for none. */
    TrackedHandle track(char kind, Object handle, boolean isNew) {
        if (handle == null || isNone(kind, handle)) {
            return null;
        }
        TrackedHandle known = isNew ? null : find(handle);
        if (known != null) {
            return known;
        } else if (kind == RecordedMethod.CONTEXT) {
            TrackedContext context = recorder.newContext();
            context.wrapper = new RecordedContext(recorder, handle, context);
            known = context;
        } else if (kind == RecordedMethod.SURFACE) {
            TrackedSurface surface = recorder.newSurface();
            surface.handle = handle;
            known = surface;
        } else {
            known = new TrackedHandle(++displays);
        }
        if (known.number % MOST == 0) {
            forgetDestroyed();
        }
        tracked.put(handle, known);
        return known;
    }

    void putConfig(Object config, int id) {
        if (configIds.size() > 4 * MOST) {
            configIds.clear();
        }
        configIds.put(config, new Integer(id));
    }

    void destroyAllOn(Object display) {
        for (Enumeration all = tracked.elements(); all.hasMoreElements(); ) {
            TrackedHandle each = (TrackedHandle) all.nextElement();
            if (display.equals(each.display)) {
                recorder.destroy(each);
            }
        }
    }

    private void forgetDestroyed() {
        for (Enumeration handles = tracked.keys(); handles.hasMoreElements(); ) {
            Object handle = handles.nextElement();
            if (find(handle).isDestroyed && find(handle).uses == 0) {
                tracked.remove(handle);
            }
        }
    }

    private boolean isNone(char kind, Object handle) {
        return isConstant(
                kind == RecordedMethod.CONTEXT
                        ? "EGL_NO_CONTEXT"
                        : kind == RecordedMethod.SURFACE ? "EGL_NO_SURFACE" : "EGL_NO_DISPLAY",
                handle);
    }

    private boolean isConstant(String name, Object handle) {
        try {
            Object constant = recorder.platform.agent.constant(egl, name);
            return constant == handle || (constant != null && constant.equals(handle));
        } catch (Exception undeclared) {
            return false;
        }
    }
}
