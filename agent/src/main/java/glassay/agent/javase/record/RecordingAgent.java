package glassay.agent.javase.record;

import glassay.agent.javase.JavaSePlatform;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.security.ProtectionDomain;
import java.util.Properties;
import java.util.function.UnaryOperator;

/**
 * The Java agent of {@code glassay record}. It wraps whatever {@code EGLContext.getEGL()} returns. Its argument is a folder that
 * holds its {@link #JAR} and its {@link #SETTINGS}.
 */
public final class RecordingAgent implements ClassFileTransformer {
    public static final String JAR = "glassay-recorder.jar";
    public static final String SETTINGS = "recorder.properties";

    /** The first process that asks for its EGL makes this file, and is the one to be recorded. */
    public static final String CLAIM = "claimed";

    // The keys of the settings.
    public static final String OUT = "out";
    public static final String PICTURES = "pictures";
    public static final String BACKEND = "backend";

    private static Properties settings = new Properties();
    private static File folder;
    private static UnaryOperator<Object> recorder;

    /** Loads the recorder where it can see the program's API, which it extends, whichever loader has that. */
    private static final class RecorderLoader extends URLClassLoader {
        RecorderLoader(ClassLoader api) throws IOException {
            super(new URL[] {new File(folder, JAR).toURI().toURL()}, api);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("glassay.agent.") || !name.contains(".record.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    private RecordingAgent() {}

    public static void premain(String argument, Instrumentation instrumentation) throws IOException {
        folder = new File(argument);
        try (InputStream in = Files.newInputStream(new File(folder, SETTINGS).toPath())) {
            settings.load(in);
        }
        instrumentation.addTransformer(new RecordingAgent());
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] file) {
        if (!"javax/microedition/khronos/egl/EGLContext".equals(name)) {
            return null;
        }
        try {
            Class.forName(RecordingAgent.class.getName(), false, loader);
            return GetEglPatch.apply(file);
        } catch (ClassNotFoundException e) {
            System.err.println("glassay cannot record: the class loader of EGLContext does not see the class path.");
        } catch (IOException | RuntimeException e) {
            System.err.println("glassay cannot record through this EGLContext: " + e.getMessage() + ".");
        }
        return null;
    }

    /** The patched {@code getEGL} calls this. */
    public static Object wrap(Object egl) {
        return egl == null ? null : recorder(egl).apply(egl);
    }

    private static synchronized UnaryOperator<Object> recorder(Object egl) {
        if (recorder == null) {
            // A backend may itself ask for the EGL.
            recorder = UnaryOperator.identity();
            String backend = settings.getProperty(BACKEND);
            Object other = backend == null
                    ? null
                    : JavaSePlatform.INSTANCE.start(backend).egl();
            UnaryOperator<Object> wrapping = start(egl.getClass().getClassLoader());
            recorder = own -> wrapping.apply(other == null ? own : other);
        }
        return recorder;
    }

    @SuppressWarnings("unchecked") // The type of Recordings.untilExit.
    private static UnaryOperator<Object> start(ClassLoader api) {
        try {
            if (new File(folder, CLAIM).createNewFile()) {
                return (UnaryOperator<Object>) new RecorderLoader(api)
                        .loadClass(RecordingAgent.class.getPackage().getName() + ".Recordings")
                        .getMethod("untilExit", File.class, String.class)
                        .invoke(null, new File(settings.getProperty(OUT)), settings.getProperty(PICTURES));
            }
            System.err.println("glassay records only the first process that uses JSR 239, and this is another.");
        } catch (IOException | ReflectiveOperationException | LinkageError e) {
            System.err.println("glassay cannot record: " + (e instanceof InvocationTargetException ? e.getCause() : e));
        }
        return UnaryOperator.identity();
    }
}
