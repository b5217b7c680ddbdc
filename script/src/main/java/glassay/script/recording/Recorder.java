package glassay.script.recording;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.egl.binding.EglBinding;
import glassay.egl.state.EglCapabilities;
import glassay.script.Argument;
import glassay.script.BufferVariables;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.script.rewrite.FixedPointForm;
import glassay.state.DeviceCapabilities;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL;
import org.jspecify.annotations.Nullable;

/**
 * Turns plain Java calls of GL and EGL into a script. A call that makes names or handles gives the caller stand-ins,
 * which become symbolic names wherever the caller passes them on. A script for the Common-Lite profile comes out in its
 * {@link FixedPointForm}.
 */
public final class Recorder implements InvocationHandler, RecordingControls {
    private static final int FIRST_STAND_IN = 0x6E610000;
    private static final int UNKNOWN = -1;

    /** The table's own instances, which later look-ups find by identity. */
    private static final Map<Method, Signature> SIGNATURES = new ConcurrentHashMap<>();

    private static final ClassValue<Class<?>> BOXES = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            return MethodType.methodType(type).wrap().returnType();
        }
    };

    private final DeviceCapabilities capabilities;
    private final Optional<EglCapabilities> egl;
    private final List<Call> calls = new ArrayList<>();
    private final Map<Integer, Argument.Name> standIns = new HashMap<>();
    private final Map<Object, String> handles = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final IdentityHashMap<Object, IntSupplier> versions = new IdentityHashMap<>();
    private final IdentityHashMap<Object, String> variables = new IdentityHashMap<>();

    /** The buffers in variables that a call has taken, each as the script last left it. */
    private final Map<String, LiveBuffer> taken = new LinkedHashMap<>();

    private Script.Errors errors = Script.Errors.POLLED;

    private record LiveBuffer(Buffer buffer, Memory last, int version) {}

    private Recorder(DeviceCapabilities capabilities, Optional<EglCapabilities> egl) {
        this.capabilities = capabilities;
        this.egl = egl;
    }

    /** Records what a body does to a GL of some type, which may add default methods of its own. */
    public static <T extends Recording> Script record(
            DeviceCapabilities capabilities, Class<T> type, Consumer<? super T> body) {
        return new Recorder(capabilities, Optional.empty()).run(type, body);
    }

    /** The same for an EGL. {@code contexts} is what its GL says of itself. */
    public static <T extends EglRecording> Script record(
            EglCapabilities egl, DeviceCapabilities contexts, Class<T> type, Consumer<? super T> body) {
        Recorder recorder = new Recorder(contexts, Optional.of(egl));
        recorder.handles.put(EGL10.EGL_DEFAULT_DISPLAY, EglCalls.DEFAULT_DISPLAY);
        recorder.handles.put(EglBinding.NATIVE_WINDOW, EglCalls.NATIVE_WINDOW);
        recorder.handles.put(EGL10.EGL_NO_DISPLAY, EglRole.DISPLAY.none());
        recorder.handles.put(EGL10.EGL_NO_SURFACE, EglRole.SURFACE.none());
        recorder.handles.put(EGL10.EGL_NO_CONTEXT, EglRole.CONTEXT.none());
        return recorder.run(type, body);
    }

    private <T extends Recording> Script run(Class<T> type, Consumer<? super T> body) {
        body.accept(type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this)));
        Script script = new Script(capabilities.surface(), errors, BufferVariables.withoutSingleUses(calls));
        return capabilities.isCommonLite() ? FixedPointForm.of(script, capabilities) : script;
    }

    @Override
    public DeviceCapabilities capabilities() {
        return capabilities;
    }

    @Override
    public EglCapabilities eglCapabilities() {
        return egl.orElseThrow();
    }

    @Override
    public void holdErrors() {
        errors = Script.Errors.HELD;
    }

    @Override
    public void readWindow(int x, int y) {
        calls.add(new Call(EglCalls.READ_WINDOW, List.of(new Argument.Scalar(x), new Argument.Scalar(y))));
    }

    @Override
    public void onThread(int number) {
        calls.add(new Call(EglCalls.ON_THREAD, List.of(new Argument.Scalar(number))));
    }

    @Override
    public <B extends Buffer> B live(B buffer) {
        variables.computeIfAbsent(buffer, unused -> newName("memory"));
        return buffer;
    }

    @Override
    public <B extends Buffer> B live(B buffer, IntSupplier version) {
        versions.put(buffer, version);
        return live(buffer);
    }

    @Override
    public void call(EntryPoint entry, @Nullable Object... values) {
        calls.add(new Call(entry.signature(), arguments(entry.signature(), values), List.of(), writes()));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] values = given == null ? new Object[0] : given;
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, values);
        }
        if (method.getDeclaringClass().isInstance(this)) {
            try {
                return method.invoke(this, values);
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        }
        Signature signature = SIGNATURES.computeIfAbsent(
                method,
                each -> EntryPoint.find(Signature.of(each))
                        .map(EntryPoint::signature)
                        .orElse(Signature.of(each)));
        List<Argument> arguments = arguments(signature, values);
        List<String> named = new ArrayList<>(0);
        for (Object value : values) {
            if (value instanceof EGLConfig[] room) {
                Arrays.setAll(room, unused -> newHandle(EglRole.CONFIG, named, (GL) proxy));
            }
        }
        Class<?> type = method.getReturnType();
        Object result = EglCommand.of(signature)
                .map(EglCommand::result)
                .filter(EglRole::isHandle)
                .map(role -> newHandle(role, named, (GL) proxy))
                .orElse(
                        type.isPrimitive() && type != void.class
                                ? ElementType.of(type).box(0)
                                : null);
        calls.add(new Call(signature, arguments, List.copyOf(named), writes()));
        return result;
    }

    private List<Argument> arguments(Signature signature, @Nullable Object[] values) {
        List<Class<?>> types = signature.parameterTypes();
        if (values.length != types.size()) {
            throw new IllegalArgumentException(signature + " was given " + values.length + " arguments");
        }
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value != null && !BOXES.get(types.get(i)).isInstance(value)) {
                throw new IllegalArgumentException(
                        signature + " was given a " + value.getClass().getSimpleName() + " as argument " + (i + 1));
            }
            arguments.add(value == null ? new Argument.Null() : argument(signature, i, value, values));
        }
        return List.copyOf(arguments);
    }

    private Argument argument(Signature signature, int position, Object value, @Nullable Object[] values) {
        Parameter parameter = Parameter.of(signature, position);
        boolean isName = parameter.role() == Parameter.Role.OBJECT_NAME;
        if (signature.parameterTypes().get(position).isPrimitive()) {
            Argument.Name name = isName ? standIns.get(ElementType.word(value)) : null;
            return name != null ? name : new Argument.Scalar(ElementType.word(value));
        } else if (isName) {
            return new Argument.Name(handles.getOrDefault(value, EglCalls.OTHER_OBJECT));
        } else if (value instanceof Object[] room) {
            return room instanceof Buffer[] ? new Argument.Pointers(room.length) : new Argument.Configs(room.length);
        }
        String variable = parameter.isOutput() ? null : variables.get(value);
        if (variable == null) {
            return memory(parameter, position, value, values);
        }
        Memory now = Memory.ofVariable(variable, (Buffer) value);
        taken.put(variable, new LiveBuffer((Buffer) value, now, versionOf(value)));
        return now;
    }

    /** What has changed in the buffers that earlier calls took. */
    private List<Memory> writes() {
        List<Memory> writes = new ArrayList<>();
        taken.replaceAll((variable, live) -> {
            int version = versionOf(live.buffer());
            if (version == live.version()
                    && version != UNKNOWN
                    && live.buffer().position() == live.last().state().position()) {
                return live;
            }
            Memory now = Memory.ofVariable(variable, live.buffer());
            if (!now.equals(live.last())) {
                writes.add(now);
            }
            return new LiveBuffer(live.buffer(), now, version);
        });
        return List.copyOf(writes);
    }

    private int versionOf(Object buffer) {
        IntSupplier version = versions.get(buffer);
        return version == null ? UNKNOWN : version.getAsInt();
    }

    private Memory memory(Parameter parameter, int position, Object carrier, @Nullable Object[] values) {
        Memory memory = Memory.of(carrier);
        MemoryState state = memory.state();
        Map<Integer, Argument.Name> names = new TreeMap<>();
        Map<Integer, Argument.Name> defines = new TreeMap<>();
        if (parameter.count() == Parameter.BY_N) {
            IntBuffer elements = ElementType.memory(state.content()).asIntBuffer();
            for (int i = 0; i < elements.capacity(); i++) {
                Argument.Name name = standIns.get(elements.get(i));
                if (name != null) {
                    names.put(i, name);
                    elements.put(i, 0);
                }
            }
            int n = (Integer) Objects.requireNonNull(values[0]);
            int start = carrier instanceof Buffer buffer
                    ? buffer.position()
                    : (Integer) Objects.requireNonNull(values[position + 1]);
            if (parameter.isOutput() && start >= 0 && (long) start + n <= state.limit()) {
                IntBuffer target = carrier instanceof int[] array ? IntBuffer.wrap(array) : (IntBuffer) carrier;
                for (int i = 0; i < n; i++) {
                    int standIn = FIRST_STAND_IN + standIns.size();
                    Argument.Name name = new Argument.Name(newName(parameter.singular()));
                    standIns.put(standIn, name);
                    defines.put(start + i, name);
                    target.put(start + i, standIn);
                }
            }
        }
        return memory.naming(names, defines);
    }

    private Object newHandle(EglRole role, List<String> named, GL proxy) {
        String name = newName(role.name().toLowerCase(Locale.ROOT));
        Object standIn = switch (role) {
            case DISPLAY -> new EGLDisplay() {};
            case CONFIG -> new EGLConfig() {};
            case SURFACE -> new EGLSurface() {};
            default ->
                new EGLContext() {
                    @Override
                    public GL getGL() {
                        calls.add(new Call(EglCalls.GET_GL, List.of(new Argument.Name(name))));
                        return proxy;
                    }
                };
        };
        handles.put(standIn, name);
        named.add(name);
        return standIn;
    }

    private String newName(String kind) {
        return kind + counts.merge(kind, 1, Integer::sum);
    }
}
