package glassay.agent.javase;

import glassay.agent.ContextSource;
import glassay.agent.EglContexts;
import glassay.agent.UnavailableException;
import java.lang.reflect.InvocationTargetException;
import java.util.function.BiFunction;

/** Makes the backend that the user named. The types of the other modules go by name, since a worker may lack them. */
public final class BackendLoader {
    /** The system property that names a {@link Runnable} to run before the backend is loaded. */
    public static final String BOOTSTRAP_PROPERTY = "glassay.bootstrap";

    /** The backend that is whatever {@code EGLContext.getEGL()} gives. It needs nothing of glassay but the agent. */
    public static final String JSR239 = "jsr239";

    /** The classes of the backends that run glassay's own binding. */
    public static final String REFERENCE = "glassay.backend.reference.ReferenceBackend";

    public static final String LWJGL = "glassay.backend.lwjgl.LwjglBackend";

    /** Set in a worker whose class path the user has chosen whole, where the reference is no accident. */
    static final String WHOLE_CLASSPATH_PROPERTY = "glassay.whole-classpath";

    private static final String BACKEND = "glassay.backend.Backend";
    private static final String EGL = ApiReflection.EGL + "EGL";

    /** The bootstrap class, if it supplies windows. */
    private static volatile BiFunction<Integer, Integer, ?> windows = (width, height) -> null;

    private BackendLoader() {}

    /** A window from the bootstrap class, or null. */
    static Object nativeWindow(int width, int height) {
        return windows.apply(width, height);
    }

    /** {@code name} is {@link #JSR239}, or a class that implements {@code Backend}. */
    static ContextSource load(String name) {
        String bootstrap = System.getProperty(BOOTSTRAP_PROPERTY);
        if (bootstrap != null) {
            run(bootstrap);
        }
        String role = "backend " + name;
        try {
            if (name.equals(JSR239)) {
                return new EglContexts(
                        JavaSePlatform.INSTANCE,
                        egl(),
                        "For other colour depths see --surface. An implementation without pbuffers needs a"
                                + " --bootstrap class that supplies a window, as a BiFunction of its width and height.");
            }
            Class<?> kind = Class.forName(BACKEND);
            String unknown = "Unknown backend '" + name + "'. Use jsr239, lwjgl, reference, or the name of a class on"
                    + " --classpath that implements " + BACKEND + ".";
            return Class.forName(BACKEND + "Adapter")
                    .asSubclass(ContextSource.class)
                    .getConstructor(kind)
                    .newInstance(create(role, name, kind, unknown));
        } catch (ClassNotFoundException e) {
            throw new UnavailableException("The class path lacks " + e.getMessage() + ". Give "
                    + (name.equals(JSR239) ? "the implementation's jars or folders" : "glassay.jar")
                    + " to --classpath.");
        } catch (ReflectiveOperationException | LinkageError e) {
            throw cannotStart(role, e);
        }
    }

    private static Object egl() throws ReflectiveOperationException {
        Class<?> context = Class.forName(EGL + "Context");
        Object egl = context.getMethod("getEGL").invoke(null);
        if (!Class.forName(EGL + "10").isInstance(egl)) {
            throw new UnavailableException("EGLContext.getEGL() gives "
                    + (egl == null ? "null" : "a " + egl.getClass().getName() + ", which is no EGL10")
                    + ". If the implementation must be set up first, name a Runnable that does it with --bootstrap.");
        } else if (!Boolean.getBoolean(WHOLE_CLASSPATH_PROPERTY)
                && ApiReflection.isGlassays(context)
                && ApiReflection.isGlassays(egl.getClass())) {
            // With no implementation on the class path, glassay's own EGLContext answers with the reference.
            throw new UnavailableException("The class path holds no implementation of JSR 239: it has no "
                    + context.getName() + " of its own, and no provider of the service " + EGL
                    + ". Give the implementation's jars or folders to --classpath.");
        }
        return egl;
    }

    @SuppressWarnings("unchecked") // Other type arguments show as a ClassCastException in the user's class.
    private static void run(String bootstrap) {
        String role = "--bootstrap class " + bootstrap;
        String unknown =
                "The " + role + " is not on --classpath. Give the full name of a class that implements Runnable.";
        Runnable first = create(role, bootstrap, Runnable.class, unknown);
        try {
            first.run();
        } catch (RuntimeException | LinkageError e) {
            throw unavailable("The " + role + " threw ", e);
        }
        if (first instanceof BiFunction) {
            windows = (BiFunction<Integer, Integer, ?>) first;
        }
    }

    private static <T> T create(String role, String name, Class<T> kind, String unknown) {
        try {
            Class<?> type = Class.forName(name);
            if (!kind.isAssignableFrom(type)) {
                throw new UnavailableException(
                        "The class " + name + " does not implement " + kind.getName() + ". Name one that does.");
            }
            return type.asSubclass(kind).getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new UnavailableException(unknown);
        } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
            throw new UnavailableException(
                    "The " + role + " must be a public, concrete class with a public constructor without arguments.");
        } catch (InvocationTargetException | LinkageError e) {
            throw cannotStart(role, e);
        }
    }

    private static UnavailableException cannotStart(String role, Throwable thrown) {
        Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        if (cause instanceof UnsupportedClassVersionError) {
            return new UnavailableException("The " + role + " cannot start on Java "
                    + System.getProperty("java.version") + ": " + cause.getMessage()
                    + ". glassay's own backends and API types need Java 17, so an older Java can run only a jsr239"
                    + " port that brings its own API types.");
        }
        return cause instanceof UnavailableException
                ? (UnavailableException) cause
                : unavailable("The " + role + " cannot start: ", cause);
    }

    private static UnavailableException unavailable(String opening, Throwable cause) {
        UnavailableException unavailable = new UnavailableException(opening + JavaSePlatform.INSTANCE.explain(cause));
        unavailable.initCause(cause);
        return unavailable;
    }
}
