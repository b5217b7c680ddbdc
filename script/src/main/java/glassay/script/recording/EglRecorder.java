package glassay.script.recording;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.Signature;
import glassay.egl.state.EglCapabilities;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL;
import org.jspecify.annotations.Nullable;

/** Turns plain Java calls of EGL into a script, and leaves the GL calls among them to a {@link Recorder}. */
public final class EglRecorder implements InvocationHandler {
    private final EglCapabilities profile;
    private final Recorder gl;
    private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    private final Map<EglRole, Integer> counts = new EnumMap<>(EglRole.class);

    private EglRecorder(EglCapabilities profile, DeviceCapabilities contexts) {
        this.profile = profile;
        this.gl = new Recorder(contexts);
        names.put(EGL10.EGL_DEFAULT_DISPLAY, EglCalls.DEFAULT_DISPLAY);
        names.put(EGL10.EGL_NO_DISPLAY, EglRole.DISPLAY.none());
        names.put(EGL10.EGL_NO_SURFACE, EglRole.SURFACE.none());
        names.put(EGL10.EGL_NO_CONTEXT, EglRole.CONTEXT.none());
    }

    /** Records what a body does to an EGL of some type. {@code contexts} is what its GL says of itself. */
    public static <T extends EglRecording> Script record(
            EglCapabilities profile, DeviceCapabilities contexts, Class<T> type, Consumer<? super T> body) {
        EglRecorder recorder = new EglRecorder(profile, contexts);
        return recorder.gl.recordThrough(recorder, type, body);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        Signature signature = Signature.of(method);
        Optional<EglCommand> command = EglCommand.of(signature);
        @Nullable Object[] values = given == null ? new Object[0] : given;
        if (command.isPresent()) {
            return record(command.get(), values, (GL) proxy);
        } else if (signature.equals(EglCalls.ON_THREAD)) {
            gl.add(new Call(signature, List.of(argument(values[0]))));
            return null;
        }
        return method.getReturnType() == EglCapabilities.class ? profile : gl.invoke(proxy, method, given);
    }

    private @Nullable Object record(EglCommand command, @Nullable Object[] values, GL proxy) {
        List<Argument> arguments = Arrays.stream(values).map(this::argument).toList();
        List<String> handles = new ArrayList<>();
        for (Object value : values) {
            if (value instanceof EGLConfig[] room) {
                Arrays.setAll(room, unused -> standIn(EglRole.CONFIG, handles, proxy));
            }
        }
        Object result = switch (command.result()) {
            case FLAG -> false;
            case TOKEN -> 0;
            case TEXT -> null;
            default -> standIn(command.result(), handles, proxy);
        };
        gl.add(new Call(command.signature(), arguments, List.copyOf(handles)));
        return result;
    }

    private Argument argument(@Nullable Object value) {
        if (value instanceof Integer number) {
            return new Argument.Scalar(number);
        } else if (value instanceof int[] array) {
            return new Memory(Memory.Carrier.ARRAY, ElementType.INT, MemoryState.of(array), Map.of(), Map.of());
        } else if (value instanceof EGLConfig[] room) {
            return new Argument.Configs(room.length);
        }
        return value == null
                ? new Argument.Null()
                : new Argument.Name(names.getOrDefault(value, EglCalls.OTHER_OBJECT));
    }

    private Object standIn(EglRole role, List<String> handles, GL proxy) {
        String name = role.name().toLowerCase(Locale.ROOT) + counts.merge(role, 1, Integer::sum);
        Object standIn = switch (role) {
            case DISPLAY -> new EGLDisplay() {};
            case CONFIG -> new EGLConfig() {};
            case SURFACE -> new EGLSurface() {};
            default ->
                new EGLContext() {
                    @Override
                    public GL getGL() {
                        gl.add(new Call(EglCalls.GET_GL, List.of(new Argument.Name(name))));
                        return proxy;
                    }
                };
        };
        names.put(standIn, name);
        handles.add(name);
        return standIn;
    }
}
