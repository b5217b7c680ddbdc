package glassay.agent;

import java.util.Hashtable;
import java.util.Vector;

/**
 * The displays, configs, surfaces and contexts of one script. A config is observed as its id, and any other as a number that
 * equal objects have in common.
 */
public final class EglHandles implements EglSignatures {
    /** The kinds of handle, as they end the name of a method that returns one. */
    private static final String[] KINDS = {"Display(", "Surface(", "Context("};

    private static final String[] NONE = {"EGL_NO_DISPLAY", "EGL_NO_SURFACE", "EGL_NO_CONTEXT"};

    /** Unequal, so that mixing them up shows. */
    private static final int WINDOW_WIDTH = 48;

    private static final int WINDOW_HEIGHT = 32;

    private final Platform platform;
    private final Object egl;
    private final CallReplayer replayer;
    private final Hashtable named = new Hashtable();
    private final Vector[] numbered = {new Vector(), new Vector(), new Vector()};
    private final Vector leftoverSurfaces = new Vector();
    private final Vector leftoverContexts = new Vector();
    private final Vector threadsWithAContext = new Vector();
    private Object display;

    EglHandles(Platform platform, Object egl, CallReplayer replayer) {
        this.platform = platform;
        this.egl = egl;
        this.replayer = replayer;
        named.put("new Object()", new Object());
    }

    /** The number that an EGL's copy of the API declares for a token, or Khronos's if it lacks the name. */
    public static int token(Platform platform, Object egl, String name, int khronos) {
        try {
            return ((Integer) platform.constant(egl, name)).intValue();
        } catch (Exception e) {
            return khronos;
        }
    }

    /** Puts the handles in the place of their names. */
    void resolve(Object[] arguments) throws Throwable {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof String) {
                String name = (String) arguments[i];
                if (name.equals(Protocol.NATIVE_WINDOW) && !named.containsKey(name)) {
                    named.put(name, window());
                }
                arguments[i] = name.startsWith("EGL_") ? platform.constant(egl, name) : named.get(name);
            }
        }
    }

    /** The colour that the window shows at a place. */
    Integer readWindow(Object[] place) {
        if (!(egl instanceof WindowSource) || !named.containsKey(Protocol.NATIVE_WINDOW)) {
            throw new InexpressibleException("glassay cannot see this platform's window");
        }
        return new Integer(
                ((WindowSource) egl).colorAt(((Integer) place[0]).intValue(), ((Integer) place[1]).intValue()));
    }

    private Object window() throws Throwable {
        Object window = EglContexts.window(platform, egl, WINDOW_WIDTH, WINDOW_HEIGHT);
        if (window == null) {
            throw new InexpressibleException("the platform supplies no native window");
        }
        return window;
    }

    /** Notes a call that has been made, puts ids in the place of its configs, and gives its observed value. */
    int record(DecodedCall call, boolean hasReturned, Object result, int returned) throws Throwable {
        int value = returned;
        boolean givesHandle = call.signature.startsWith("eglGet") || call.signature.startsWith("eglCreate");
        for (int kind = 0; hasReturned && givesHandle && kind < KINDS.length; kind++) {
            if (call.signature.indexOf(KINDS[kind]) >= 0) {
                value = number(kind, result);
                name(call.handles, new Object[] {result});
            }
        }
        if (value > 0) {
            track(call, result);
        }
        Object[] arguments = call.arguments;
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Object[]) {
                Object[] configs = (Object[]) arguments[i];
                int[] count = (int[]) arguments[arguments.length - 1];
                name(call.handles, configs);
                arguments[i] =
                        ids(arguments[0], configs, value != 0 && count != null && count.length > 0 ? count[0] : 0);
            }
        }
        return value;
    }

    /** Leaves the display initialised, with nothing of the script's on it. */
    void destroyLeftovers() {
        if (display == null) {
            return;
        }
        tidy(CallReplayer.FIRST_THREAD, INITIALIZE, new Object[] {display, new int[2]});
        for (int i = 0; i < threadsWithAContext.size(); i++) {
            Object[] nothing = {display, "EGL_NO_SURFACE", "EGL_NO_SURFACE", "EGL_NO_CONTEXT"};
            tidy((Integer) threadsWithAContext.elementAt(i), MAKE_CURRENT, nothing);
        }
        for (int i = 0; i < leftoverContexts.size(); i++) {
            tidy(CallReplayer.FIRST_THREAD, DESTROY_CONTEXT, new Object[] {display, leftoverContexts.elementAt(i)});
        }
        for (int i = 0; i < leftoverSurfaces.size(); i++) {
            tidy(CallReplayer.FIRST_THREAD, DESTROY_SURFACE, new Object[] {display, leftoverSurfaces.elementAt(i)});
        }
        tidy(CallReplayer.FIRST_THREAD, GET_ERROR, new Object[0]);
    }

    private void tidy(Integer thread, String signature, Object[] arguments) {
        try {
            resolve(arguments);
            replayer.thread = thread;
            replayer.invoke(egl, signature, arguments);
        } catch (Throwable e) {
            // The script is over, so this is past judging.
        }
    }

    private void name(String[] names, Object[] handles) {
        for (int i = 0; i < Math.min(names.length, handles.length); i++) {
            if (handles[i] == null) {
                named.remove(names[i]);
            } else {
                named.put(names[i], handles[i]);
            }
        }
    }

    private int number(int kind, Object handle) throws Exception {
        Object none = platform.constant(egl, NONE[kind]);
        if (none == handle || (none != null && none.equals(handle))) {
            return Protocol.NO_HANDLE;
        } else if (handle == null) {
            return Protocol.NULL_HANDLE;
        }
        addOnce(numbered[kind], handle);
        return numbered[kind].indexOf(handle) + 1;
    }

    /** Only the configs that the call counted are safe to ask about. */
    private int[] ids(Object owner, Object[] configs, int count) throws Throwable {
        Integer configId = new Integer(token(platform, egl, "EGL_CONFIG_ID", 0x3028));
        int[] ids = new int[configs.length];
        for (int i = 0; i < ids.length; i++) {
            int[] id = {configs[i] == null ? Protocol.NULL_CONFIG : Protocol.UNCOUNTED_CONFIG};
            if (configs[i] != null && i < count) {
                replayer.invoke(egl, GET_CONFIG_ATTRIB, new Object[] {owner, configs[i], configId, id});
            }
            ids[i] = id[0];
        }
        return ids;
    }

    /** Notes what a call that succeeded leaves to be undone. */
    private void track(DecodedCall call, Object result) {
        Vector leftovers = call.signature.indexOf("Context(") >= 0 ? leftoverContexts : leftoverSurfaces;
        if (call.is("eglGetDisplay")) {
            display = result;
        } else if (call.is("eglTerminate")) {
            leftoverSurfaces.removeAllElements();
            leftoverContexts.removeAllElements();
        } else if (call.is("eglMakeCurrent")) {
            addOnce(threadsWithAContext, replayer.thread);
        } else if (call.signature.startsWith("eglDestroy")) {
            leftovers.removeElement(call.arguments[1]);
        } else if (call.signature.startsWith("eglCreate")) {
            addOnce(leftovers, result);
        }
    }

    private static void addOnce(Vector items, Object item) {
        if (!items.contains(item)) {
            items.addElement(item);
        }
    }
}
