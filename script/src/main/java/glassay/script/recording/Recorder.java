package glassay.script.recording;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns plain Java calls into a script. A command that generates names fills the caller's memory with stand-ins, which
 * become symbolic names wherever the caller passes them on.
 */
public final class Recorder implements InvocationHandler {
    private static final int FIRST_STAND_IN = 0x6E610000;

    private final DeviceCapabilities profile;
    private final List<Call> calls = new ArrayList<>();
    private final Map<Integer, Argument.Name> standIns = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private Script.Errors errors = Script.Errors.POLLED;

    Recorder(DeviceCapabilities profile) {
        this.profile = profile;
    }

    /** Records what a body does to a GL of some type, which may add default methods of its own. */
    public static <T extends Recording> Script record(
            DeviceCapabilities profile, Class<T> type, Consumer<? super T> body) {
        Recorder recorder = new Recorder(profile);
        return recorder.recordThrough(recorder, type, body);
    }

    /** Records through a handler, which may add calls of its own and passes the rest on to this one. */
    <T extends Recording> Script recordThrough(InvocationHandler handler, Class<T> type, Consumer<? super T> body) {
        body.accept(type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler)));
        return new Script(profile.surface(), errors, List.copyOf(calls));
    }

    void add(Call call) {
        calls.add(call);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        switch (method.getName()) {
            case "profile" -> {
                return profile;
            }
            case "holdErrors" -> errors = Script.Errors.HELD;
            case "call" ->
                record((EntryPoint) Objects.requireNonNull(arguments[0]), (Object[])
                        Objects.requireNonNull(arguments[1]));
            default -> record(EntryPoint.of(Signature.of(method)), arguments);
        }
        Class<?> type = method.getReturnType();
        return type.isPrimitive() && type != void.class ? ElementType.of(type).box(0) : null;
    }

    private void record(EntryPoint entry, @Nullable Object[] values) {
        List<Class<?>> types = entry.signature().parameterTypes();
        if (values.length != types.size()) {
            throw new IllegalArgumentException(entry + " was given " + values.length + " arguments");
        }
        List<Argument> arguments = new ArrayList<>();
        for (EntryPoint.Slot slot : entry.slots()) {
            for (int i = slot.index(); i < slot.index() + slot.width(); i++) {
                Object value = values[i];
                if (value != null
                        && !MethodType.methodType(types.get(i))
                                .wrap()
                                .returnType()
                                .isInstance(value)) {
                    throw new IllegalArgumentException(
                            entry + " was given a " + value.getClass().getSimpleName() + " as argument " + (i + 1));
                }
                arguments.add(
                        value == null
                                ? new Argument.Null()
                                : types.get(i).isPrimitive()
                                        ? scalar(slot, ElementType.word(value))
                                        : value instanceof Buffer[] pointers
                                                ? new Argument.Pointers(pointers.length)
                                                : memory(slot, value, values));
            }
        }
        calls.add(new Call(entry.signature(), List.copyOf(arguments)));
    }

    private Argument scalar(EntryPoint.Slot slot, int word) {
        Argument.Name name = slot.parameter().role() == Parameter.Role.OBJECT_NAME ? standIns.get(word) : null;
        return name != null ? name : new Argument.Scalar(word);
    }

    private Memory memory(EntryPoint.Slot slot, Object carrier, @Nullable Object[] values) {
        MemoryState state = MemoryState.of(carrier);
        Map<Integer, Argument.Name> names = new TreeMap<>();
        Map<Integer, Argument.Name> defines = new TreeMap<>();
        if (slot.parameter().count() == Parameter.BY_N) {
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
                    : (Integer) Objects.requireNonNull(values[slot.index() + 1]);
            if (slot.parameter().role() == Parameter.Role.OUTPUT && start >= 0 && (long) start + n <= state.limit()) {
                IntBuffer target = carrier instanceof int[] array ? IntBuffer.wrap(array) : (IntBuffer) carrier;
                for (int i = 0; i < n; i++) {
                    int standIn = FIRST_STAND_IN + standIns.size();
                    Argument.Name name = newName(slot.parameter().name());
                    standIns.put(standIn, name);
                    defines.put(start + i, name);
                    target.put(start + i, standIn);
                }
            }
        }
        return new Memory(Memory.Carrier.of(carrier), ElementType.of(carrier.getClass()), state, names, defines);
    }

    /** The parameter "textures" gives texture1, texture2 and so on. */
    private Argument.Name newName(String plural) {
        return new Argument.Name(plural.substring(0, plural.length() - 1) + counts.merge(plural, 1, Integer::sum));
    }
}
