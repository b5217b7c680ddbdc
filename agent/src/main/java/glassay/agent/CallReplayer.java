package glassay.agent;

import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

/** Makes the calls of one script, GL's and EGL's alike, each on its thread. It never judges. */
public final class CallReplayer {
    /** More flags than there are error codes: an implementation that never runs out of errors must not hang us. */
    public static final int MOST_ERRORS = 16;

    static final Integer FIRST_THREAD = new Integer(0);

    private final Platform platform;
    private final boolean polls;
    private final Object egl;
    private final int eglSuccess;
    private final EglHandles handles;
    private final Hashtable glNames = new Hashtable();
    private final Hashtable variables = new Hashtable();
    private final Vector histories = new Vector();
    private final Hashtable otherThreads = new Hashtable();
    private GlHistory current;

    /** The number of the thread that makes the calls. */
    Integer thread = FIRST_THREAD;

    /** {@code target} is a GL whose context is current, or an EGL. */
    public CallReplayer(Platform platform, Object target, boolean isEgl, boolean polls) {
        this.platform = platform;
        this.polls = polls;
        egl = isEgl ? target : null;
        eglSuccess = isEgl ? EglHandles.token(platform, egl, "EGL_SUCCESS", 0x3000) : 0;
        handles = new EglHandles(platform, egl, this);
        current = new GlHistory(isEgl ? new Object() : target);
    }

    /** A number or a flag that a call returned. */
    public static int valueOf(Object result) {
        return result instanceof Integer ? ((Integer) result).intValue() : Boolean.TRUE.equals(result) ? 1 : 0;
    }

    /** Reads a call, makes it, and gives the message that says what it did. */
    public Message next(Message script) {
        DecodedCall call = new DecodedCall(script, platform, egl, glNames, variables);
        Object result = null;
        Throwable thrown = null;
        try {
            result = make(call);
        } catch (Throwable e) {
            Agent.rethrowIfUnsupported(platform, e);
            thrown = e;
        }
        int value = valueOf(result);
        Vector errors = new Vector(0);
        try {
            if (polls) {
                poll(call, errors);
            }
            if (call.isEgl) {
                value = handles.record(call, thrown == null, result, value);
            }
        } catch (Throwable e) {
            thrown = thrown == null ? e : thrown;
        }
        Message seen = new Message(Protocol.OBSERVED)
                .putTexts(thrown == null ? new String[0] : platform.classNames(thrown))
                .putText(thrown == null ? "" : platform.message(thrown))
                .putTexts(thrown == null ? new String[0] : platform.stackTrace(thrown))
                .putInt(call.isEgl ? value : current.record(call, value))
                .putTexts(result instanceof String ? new String[] {(String) result} : new String[0])
                .putInt(errors.size());
        for (int i = 0; i < errors.size(); i++) {
            seen.putInt(((Integer) errors.elementAt(i)).intValue());
        }
        call.observeMemory(seen);
        return seen;
    }

    /**
     * Forgets the pointers of the parts before, so that a long program needs no more memory than a short one. The buffers that
     * its arrays point into are in variables, which keep them alive.
     */
    void beginPart() {
        current.forgetPointers();
        for (int i = histories.size() - 1; i >= 0; i--) {
            GlHistory history = (GlHistory) histories.elementAt(i);
            history.forgetPointers();
            if (history != current && history.unreportedErrors.isEmpty()) {
                histories.removeElementAt(i);
            }
        }
    }

    /** Destroys what a script about EGL has left, and ends its threads. */
    public void close() {
        handles.destroyLeftovers();
        for (Enumeration others = otherThreads.elements(); others.hasMoreElements(); ) {
            ((ScriptThread) others.nextElement()).end();
        }
    }

    Object invoke(Object target, String signature, Object[] arguments) throws Throwable {
        if (thread.intValue() == 0) {
            return platform.invoke(target, signature, arguments);
        } else if (!otherThreads.containsKey(thread)) {
            Thread other = new ScriptThread(platform);
            otherThreads.put(thread, other);
            other.start();
        }
        return ((ScriptThread) otherThreads.get(thread)).invoke(target, signature, arguments);
    }

    private Object make(DecodedCall call) throws Throwable {
        if (call.is("glGetError") && !current.unreportedErrors.isEmpty()) {
            Object error = current.unreportedErrors.firstElement();
            current.unreportedErrors.removeElementAt(0);
            return error;
        } else if (!call.isEgl) {
            return invoke(current.gl, call.signature, call.arguments);
        }
        handles.resolve(call.arguments);
        if (call.is("onThread")) {
            thread = (Integer) call.arguments[0];
            return null;
        } else if (call.is("readWindow")) {
            return handles.readWindow(call.arguments);
        } else if (call.is("getGL")) {
            Object gl = call.arguments[0] == null ? null : invoke(call.arguments[0], "getGL()", new Object[0]);
            current = historyOf(gl == null ? new Object() : gl);
            return platform.implementsGl10(current.gl) ? Boolean.TRUE : Boolean.FALSE;
        }
        return invoke(egl, call.signature, call.arguments);
    }

    /** EGL has one error, and GL a flag for each. */
    private void poll(DecodedCall call, Vector errors) throws Throwable {
        if (call.signature.startsWith("egl") && !call.is("eglGetError")) {
            collect(egl, EglSignatures.GET_ERROR, eglSuccess, 1, errors);
        } else if (!call.isEgl && !call.is("glGetError")) {
            collect(current.gl, "glGetError()", 0, MOST_ERRORS, errors);
            if (current.unreportedErrors.isEmpty()) {
                for (int i = 0; i < errors.size(); i++) {
                    current.unreportedErrors.addElement(errors.elementAt(i));
                }
            }
        }
    }

    private void collect(Object target, String getError, int success, int most, Vector errors) throws Throwable {
        while (errors.size() < most) {
            Object code = invoke(target, getError, new Object[0]);
            if (!(code instanceof Integer) || ((Integer) code).intValue() == success) {
                return;
            }
            errors.addElement(code);
        }
    }

    private GlHistory historyOf(Object gl) {
        for (int i = 0; i < histories.size(); i++) {
            if (((GlHistory) histories.elementAt(i)).gl == gl) {
                return (GlHistory) histories.elementAt(i);
            }
        }
        histories.addElement(new GlHistory(gl));
        return (GlHistory) histories.lastElement();
    }
}
