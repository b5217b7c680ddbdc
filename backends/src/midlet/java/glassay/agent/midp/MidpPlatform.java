package glassay.agent.midp;

import glassay.agent.ContextSource;
import glassay.agent.EglContexts;
import glassay.agent.InexpressibleException;
import glassay.agent.Platform;
import glassay.agent.UnavailableException;
import java.nio.ByteBuffer;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.opengles.GL10;

/** Reaches the JSR 239 of a Java ME device through the generated {@link Dispatcher}s. */
final class MidpPlatform implements Platform {
    /** CLDC cannot ask a class for its superclass, so an exception is tried against those that the judge asks about. */
    private static final String[] SUPERCLASSES = {
        "ArrayIndexOutOfBoundsException",
        "IndexOutOfBoundsException",
        "IllegalArgumentException",
        "IllegalStateException",
        "NullPointerException",
        "UnsupportedOperationException",
        "RuntimeException",
        "Exception",
        "OutOfMemoryError",
        "Error",
        "Throwable"
    };

    private final ProgressScreen screen;
    private final BufferOrder order = BufferOrder.ofThisDevice();
    private final boolean isBigEndian;

    /** Stands for Java SE's exception, which CLDC lacks. */
    private static final class NoSuchMethod extends Exception {
        NoSuchMethod(String signature) {
            super(signature);
        }
    }

    MidpPlatform(ProgressScreen screen) {
        this.screen = screen;
        int[] number = {0};
        inNativeOrder(ByteBuffer.wrap(new byte[] {0, 0, 0, 1})).asIntBuffer().get(number, 0, 1);
        isBigEndian = number[0] == 1;
    }

    public ContextSource start(String backend) {
        Object egl;
        try {
            egl = EGLContext.getEGL();
        } catch (Throwable e) {
            throw new UnavailableException("EGLContext.getEGL() threw " + e);
        }
        if (!(egl instanceof EGL10)) {
            throw new UnavailableException("EGLContext.getEGL() gives no EGL10.");
        }
        return new EglContexts(this, egl, "For other colour depths see --surface.");
    }

    public Object invoke(Object target, String signature, Object[] arguments) throws Throwable {
        boolean isKnown = false;
        for (int i = 0; i < Dispatchers.ALL.length; i++) {
            Dispatcher each = Dispatchers.ALL[i];
            Integer method = (Integer) each.methods.get(signature);
            if (method != null && each.isImplementedBy(target)) {
                Object result = each.call(target, method.intValue(), arguments);
                if (result != Dispatcher.INEXPRESSIBLE) {
                    return result;
                }
                isKnown = true;
            }
        }
        if (isKnown) {
            throw new InexpressibleException("Java ME's API has no " + signature);
        }
        throw new NoSuchMethod(signature);
    }

    public boolean implementsGl10(Object gl) {
        return gl instanceof GL10;
    }

    /** The numbers are inlined, so the caller falls back on Khronos's. */
    public Object constant(Object egl, String name) throws Exception {
        if (name.equals("EGL_DEFAULT_DISPLAY")) {
            return EGL10.EGL_DEFAULT_DISPLAY;
        } else if (name.equals("EGL_NO_DISPLAY")) {
            return EGL10.EGL_NO_DISPLAY;
        } else if (name.equals("EGL_NO_SURFACE")) {
            return EGL10.EGL_NO_SURFACE;
        } else if (name.equals("EGL_NO_CONTEXT")) {
            return EGL10.EGL_NO_CONTEXT;
        }
        throw new InexpressibleException("Java ME cannot read the field " + name);
    }

    public Object[] newConfigs(Object egl, int length) {
        return new EGLConfig[length];
    }

    public Object nativeWindow(int width, int height) throws InterruptedException {
        return screen.window();
    }

    /** Without reflection, only the interfaces of an object can be told. */
    public Hashtable declarations(Object target, boolean isEgl) {
        Hashtable declared = new Hashtable();
        Integer present = new Integer(0);
        declared.put(isEgl ? "implemented:EGL" : "implemented:GL", present);
        for (int i = 0; i < Dispatchers.ALL.length; i++) {
            Dispatcher each = Dispatchers.ALL[i];
            if (each.isImplementedBy(target)) {
                declared.put("implemented:" + each.type, present);
                for (Enumeration signatures = each.methods.keys(); signatures.hasMoreElements(); ) {
                    declared.put("implemented:" + signatures.nextElement(), present);
                }
            }
        }
        return declared;
    }

    public String[] classNames(Throwable thrown) {
        Vector names = new Vector();
        names.addElement(
                thrown instanceof NoSuchMethod
                        ? "java.lang.NoSuchMethodException"
                        : thrown.getClass().getName());
        for (int i = 0; i < SUPERCLASSES.length; i++) {
            String name = "java.lang." + SUPERCLASSES[i];
            try {
                if (!names.contains(name) && Class.forName(name).isInstance(thrown)) {
                    names.addElement(name);
                }
            } catch (ClassNotFoundException notOnThisDevice) {
                // Then nothing is an instance of it.
            }
        }
        String[] all = new String[names.size()];
        names.copyInto(all);
        return all;
    }

    public String message(Throwable thrown) {
        return thrown.getMessage() == null ? "" : thrown.getMessage();
    }

    public String[] stackTrace(Throwable thrown) {
        return new String[0];
    }

    public String explain(Throwable thrown) {
        return thrown instanceof UnavailableException ? message(thrown) : thrown.toString();
    }

    public long heapSize() {
        return Runtime.getRuntime().totalMemory();
    }

    public boolean isBigEndian() {
        return isBigEndian;
    }

    public ByteBuffer inNativeOrder(ByteBuffer buffer) {
        return order.toNative(buffer);
    }
}
