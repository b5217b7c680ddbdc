package glassay.agent.javase;

import glassay.agent.ContextSource;
import glassay.agent.Platform;
import glassay.agent.UnavailableException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Reaches an implementation by reflection, through whichever copy of the API it has. */
public final class JavaSePlatform implements Platform {
    public static final Platform INSTANCE = new JavaSePlatform();

    /** Android has no {@code ClassValue} before version 14. */
    private static final Map<Class<?>, Map<String, Method>> METHODS = new ConcurrentHashMap<>();

    private static final Map<Class<?>, Boolean> IS_GL10 = new ConcurrentHashMap<>();

    private JavaSePlatform() {}

    @Override
    public ContextSource start(String backend) {
        return BackendLoader.load(backend);
    }

    @Override
    public Object invoke(Object target, String signature, Object[] arguments) throws Throwable {
        try {
            return method(target, signature).invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    public boolean implementsGl10(Object gl) {
        return IS_GL10.computeIfAbsent(
                gl.getClass(),
                type -> ApiReflection.apiTypesOf(type)
                        .anyMatch(api -> api.getName().equals(ApiReflection.GL + "GL10")));
    }

    @Override
    public Object constant(Object egl, String name) throws ReflectiveOperationException {
        return method(egl, "eglGetError()").getDeclaringClass().getField(name).get(null);
    }

    @Override
    public Object[] newConfigs(Object egl, int length) {
        Class<?> config = ApiReflection.load(ApiReflection.EGL + "EGLConfig", egl.getClass())
                .orElse(Object.class);
        return (Object[]) Array.newInstance(config, length);
    }

    @Override
    public Object nativeWindow(int width, int height) {
        return BackendLoader.nativeWindow(width, height);
    }

    @Override
    @SuppressWarnings("JdkObsolete") // CLDC has no other map.
    public Hashtable<String, Integer> declarations(Object target, boolean isEgl) {
        if (Boolean.getBoolean(Worker.declaredProperty(isEgl))) {
            return new Hashtable<>();
        }
        return new Hashtable<>(ApiReflection.of(target.getClass(), isEgl ? ApiReflection.EGL : ApiReflection.GL));
    }

    @Override
    public String[] classNames(Throwable thrown) {
        List<String> names = new ArrayList<>();
        for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
            names.add(type.getName());
        }
        return names.toArray(new String[0]);
    }

    /** A line of glassay's would tell its users nothing. */
    @Override
    public String message(Throwable thrown) {
        String message = Objects.toString(thrown.getMessage(), "");
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !StackTraces.isJdk(frame.getClassName()))
                .findFirst()
                .filter(frame -> !frame.getClassName().startsWith("glassay."))
                .map(frame -> (message.isEmpty() ? "at " : message + ", at ") + frame.getClassName() + "."
                        + frame.getMethodName() + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : ""))
                .orElse(message);
    }

    @Override
    public String[] stackTrace(Throwable thrown) {
        return StackTraces.of(thrown).toArray(new String[0]);
    }

    /** A static initialiser's fault is unwrapped. */
    @Override
    public String explain(Throwable thrown) {
        if (thrown instanceof UnavailableException) {
            return String.valueOf(thrown.getMessage());
        } else if (thrown instanceof Error && !(thrown instanceof LinkageError)) {
            throw (Error) thrown;
        }
        Throwable shown =
                thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        String detail = message(shown);
        return shown.getClass().getName() + (detail.isEmpty() ? "" : ": " + detail);
    }

    @Override
    public long heapSize() {
        return Runtime.getRuntime().maxMemory();
    }

    @Override
    public boolean isBigEndian() {
        return ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN);
    }

    @Override
    public ByteBuffer inNativeOrder(ByteBuffer buffer) {
        return buffer.order(ByteOrder.nativeOrder());
    }

    private static Map<String, Method> methodsOf(Class<?> type) {
        Map<String, Method> methods = new HashMap<>();
        ApiReflection.apiTypesOf(type)
                .flatMap(api -> Arrays.stream(api.getMethods()))
                .forEach(method -> methods.putIfAbsent(ApiReflection.signature(method), method));
        // They are public, but each call would check that again.
        methods.values().forEach(method -> method.setAccessible(true));
        return methods;
    }

    public static Method method(Object target, String signature) throws NoSuchMethodException {
        Method method = METHODS.computeIfAbsent(target.getClass(), JavaSePlatform::methodsOf)
                .get(signature);
        if (method == null) {
            throw new NoSuchMethodException(signature);
        }
        return method;
    }
}
