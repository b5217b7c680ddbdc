package glassay.agent;

/**
 * An EGL, with contexts on pbuffers of its default display, or on the platform's window where no pbuffer will do. It asks
 * nothing that it can do without.
 */
public final class EglContexts implements ContextSource, EglSignatures {
    /** Far more than any driver has. It bounds the room for one that reports nonsense. */
    private static final int MOST_CONFIGS = 2048;

    private static final String CHOOSE_CONFIG = "eglChooseConfig(EGLDisplay, int[], EGLConfig[], int, int[])";

    private static final String CREATE_PBUFFER = "eglCreatePbufferSurface(EGLDisplay, EGLConfig, int[])";
    private static final String CREATE_WINDOW = "eglCreateWindowSurface(EGLDisplay, EGLConfig, Object, int[])";

    /** Khronos's bits for the kinds of surface. */
    private static final int PBUFFER = 1;

    private static final int WINDOW = 4;

    /** The attribute for each of the {@link #SURFACE_FIELDS}. The first two are a pbuffer's, and the others a config's. */
    private static final String[] ATTRIBUTES = {
        "WIDTH", "HEIGHT", "RED_SIZE", "GREEN_SIZE", "BLUE_SIZE", "ALPHA_SIZE", "DEPTH_SIZE", "STENCIL_SIZE", "SAMPLES"
    };

    private static final int[] KHRONOS_CODES = {0x3057, 0x3056, 0x3024, 0x3023, 0x3022, 0x3021, 0x3025, 0x3026, 0x3031};

    private final Platform platform;
    private final Object egl;
    private final String remedy;
    private Object display;

    /** {@code remedy} ends each message that says why there is no context. */
    public EglContexts(Platform platform, Object egl, String remedy) {
        this.platform = platform;
        this.egl = egl;
        this.remedy = remedy;
    }

    public Object egl() {
        return egl;
    }

    public Context open(int[] surface) throws Throwable {
        if (display == null) {
            display = call("eglGetDisplay(Object)", new Object[] {platform.constant(egl, "EGL_DEFAULT_DISPLAY")});
        }
        // Whoever has had the EGL may have terminated the display. If this fails, so will what follows.
        call(INITIALIZE, new Object[] {display, new int[2]});
        // A fault of these windows must show, so only the lack of a config leads on to a pbuffer.
        Context context = egl instanceof WindowSource ? openOn(WINDOW, surface) : null;
        try {
            context = context != null ? context : openOn(PBUFFER, surface);
            require(context != null, "eglChooseConfig has no OpenGL ES 1 configuration for " + describe(surface));
            return context;
        } catch (Throwable e) {
            // A port may list pbuffer configs and still be unable to use one.
            context = openOn(WINDOW, surface);
            if (context == null) {
                throw e;
            }
            return context;
        }
    }

    /** Null if no config fits, or if a window is wanted and the platform has none. */
    private Context openOn(int kind, int[] surface) throws Throwable {
        Object noSurface = platform.constant(egl, "EGL_NO_SURFACE");
        Object noContext = platform.constant(egl, "EGL_NO_CONTEXT");
        boolean onWindow = kind == WINDOW;
        Object window = onWindow ? window(platform, egl, surface[0], surface[1]) : null;
        Object config = onWindow && window == null ? null : config(surface, kind);
        if (config == null) {
            return null;
        }
        int[] size = {attribute(0), surface[0], attribute(1), surface[1], none()};
        Object drawable = onWindow
                ? call(CREATE_WINDOW, new Object[] {display, config, window, new int[] {none()}})
                : call(CREATE_PBUFFER, new Object[] {display, config, size});
        require(
                drawable != null && !drawable.equals(noSurface),
                (onWindow ? "eglCreateWindowSurface" : "eglCreatePbufferSurface") + " gives no surface");
        Object context = null;
        try {
            boolean isLarger = onWindow && isLargerThan(drawable, surface[0], surface[1]);
            Object[] unshared = {display, config, noContext, new int[] {none()}};
            context = call("eglCreateContext(EGLDisplay, EGLConfig, EGLContext, int[])", unshared);
            require(context != null && !context.equals(noContext), "eglCreateContext gives no OpenGL ES 1 context");
            Object isCurrent = call(MAKE_CURRENT, new Object[] {display, drawable, drawable, context});
            require(
                    Boolean.TRUE.equals(isCurrent),
                    "eglMakeCurrent refuses a new context on a " + (onWindow ? "window" : "pbuffer"));
            Object gl = platform.invoke(context, "getGL()", new Object[0]);
            if (isLarger && gl != null) {
                // Only these two show the size of a surface. What lies outside is never judged.
                Object[] corner = {new Integer(0), new Integer(0), new Integer(surface[0]), new Integer(surface[1])};
                platform.invoke(gl, "glViewport(int, int, int, int)", corner);
                platform.invoke(gl, "glScissor(int, int, int, int)", corner);
            }
            return opened(gl, context, drawable, noSurface, noContext);
        } catch (Throwable e) {
            // A window takes one surface at a time, and the next script needs it.
            opened(null, context, drawable, noSurface, noContext).close();
            throw e;
        }
    }

    /** A native window for an EGL, or null if there is none. */
    static Object window(Platform platform, Object egl, int width, int height) throws Throwable {
        return egl instanceof WindowSource
                ? ((WindowSource) egl).nativeWindow(width, height)
                : platform.nativeWindow(width, height);
    }

    /** A window that does not tell its size is taken to have the one asked for. One that is too small is refused. */
    private boolean isLargerThan(Object window, int width, int height) {
        int[][] sides = {{width}, {height}};
        for (int i = 0; i < sides.length; i++) {
            attempt(QUERY_SURFACE, new Object[] {display, window, new Integer(attribute(i)), sides[i]});
        }
        if (sides[0][0] < width || sides[1][0] < height) {
            throw new UnavailableException("the window has " + sides[0][0] + " x " + sides[1][0] + " pixels, and "
                    + width + " x " + height + " are needed");
        }
        return sides[0][0] > width || sides[1][0] > height;
    }

    private Context opened(
            final Object gl,
            final Object context,
            final Object drawable,
            final Object noSurface,
            final Object noContext) {
        return new Context() {
            public Object gl() {
                return gl;
            }

            public void close() {
                attempt(MAKE_CURRENT, new Object[] {display, noSurface, noSurface, noContext});
                if (context != null && !context.equals(noContext)) {
                    attempt(DESTROY_CONTEXT, new Object[] {display, context});
                }
                attempt(DESTROY_SURFACE, new Object[] {display, drawable});
            }
        };
    }

    /** EGL sorts the deepest colour first, and we want the nearest. It is null if there is none. */
    private Object config(int[] surface, int kind) throws Throwable {
        int[] wanted = new int[2 * surface.length - 1];
        wanted[0] = token("SURFACE_TYPE", 0x3033);
        wanted[1] = token(kind == WINDOW ? "WINDOW_BIT" : "PBUFFER_BIT", kind);
        for (int i = 2; i < surface.length; i++) {
            wanted[2 * i - 2] = attribute(i);
            wanted[2 * i - 1] = surface[i];
        }
        wanted[wanted.length - 1] = none();
        int[] count = {0};
        attempt(CHOOSE_CONFIG, new Object[] {display, wanted, null, new Integer(0), count});
        Object[] configs = platform.newConfigs(egl, Math.max(1, Math.min(count[0], MOST_CONFIGS)));
        call(CHOOSE_CONFIG, new Object[] {display, wanted, configs, new Integer(configs.length), count});
        Integer bufferSize = new Integer(token("BUFFER_SIZE", 0x3020));
        Object nearest = null;
        int leastBits = 0;
        for (int i = 0; i < configs.length; i++) {
            int[] bits = {0};
            if (configs[i] != null && configs.length > 1) {
                attempt(GET_CONFIG_ATTRIB, new Object[] {display, configs[i], bufferSize, bits});
            }
            if (configs[i] != null && (nearest == null || bits[0] < leastBits)) {
                nearest = configs[i];
                leastBits = bits[0];
            }
        }
        return nearest;
    }

    private int attribute(int field) {
        return token(ATTRIBUTES[field], KHRONOS_CODES[field]);
    }

    private int none() {
        return token("NONE", 0x3038);
    }

    private int token(String name, int khronos) {
        return EglHandles.token(platform, egl, "EGL_" + name, khronos);
    }

    private static String describe(int[] surface) {
        StringBuffer text = new StringBuffer("Surface[");
        for (int i = 0; i < surface.length; i++) {
            text.append(i == 0 ? "" : ", ")
                    .append(SURFACE_FIELDS[i])
                    .append('=')
                    .append(surface[i]);
        }
        return text + "]";
    }

    private void require(boolean condition, String problem) throws Throwable {
        if (!condition) {
            String error = Integer.toHexString(((Integer) call(GET_ERROR, new Object[0])).intValue());
            throw new UnavailableException(problem + " (EGL error 0x" + error.toUpperCase() + "). " + remedy);
        }
    }

    private Object call(String signature, Object[] arguments) throws Throwable {
        return platform.invoke(egl, signature, arguments);
    }

    /** The cases about EGL judge these calls. A fault in one must not cost the cases about GL. */
    private void attempt(String signature, Object[] arguments) {
        try {
            call(signature, arguments);
        } catch (Throwable e) {
            System.err.println("glassay went on after " + e);
        }
    }
}
