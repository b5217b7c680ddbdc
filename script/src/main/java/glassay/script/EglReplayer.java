package glassay.script;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.engine.EglRequest;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.microedition.khronos.egl.EGL10;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls of one script about EGL, each on its thread, and never judges. It observes a display, a surface or a
 * context as a number that equal objects have in common, and a config as its id.
 */
public final class EglReplayer implements AutoCloseable {
    private final ForeignEgl egl;
    private final Script.Errors errors;
    private final Map<String, @Nullable Object> handles = new HashMap<>();
    private final Map<EglRole, List<Object>> numbered = new EnumMap<>(EglRole.class);
    private final Map<String, Integer> glNames = new HashMap<>();
    private final IdentityHashMap<Object, Replayer> replayers = new IdentityHashMap<>();
    private final Map<Integer, ExecutorService> threads = new TreeMap<>();

    /** What the script has not yet destroyed, with the command that would. */
    private final IdentityHashMap<Object, EglCommand> leftovers = new IdentityHashMap<>();

    private final Set<Integer> busyThreads = new TreeSet<>();
    private @Nullable Object display;
    private Replayer gl;
    private int thread;

    public EglReplayer(ForeignEgl egl, Script.Errors errors) {
        this.egl = egl;
        this.errors = errors;
        this.gl = new Replayer(new Object(), errors);
        handles.put(EglCalls.OTHER_OBJECT, new Object());
    }

    /** Makes the next call. If the implementation lacks the method, that shows as a {@link NoSuchMethodException}. */
    public Observation next(Call call) {
        if (call.signature().equals(EglCalls.ON_THREAD)) {
            thread = ((Argument.Scalar) call.arguments().get(0)).word();
            return returned(0);
        }
        Optional<EglCommand> command = EglCommand.of(call.signature());
        return on(
                thread,
                () -> command.isPresent()
                        ? call(command.get(), call)
                        : call.signature().equals(EglCalls.GET_GL) ? selectGl(call) : gl.next(call));
    }

    /** Leaves the display initialised, with nothing of the script's on it. Whatever fails here is past judging. */
    @Override
    public void close() {
        if (display != null) {
            tidy(0, () -> egl.invoke(EglCommand.INITIALIZE, display, new int[2]));
            busyThreads.forEach(number -> tidy(number, () -> {
                Object none = egl.constant(EglRole.SURFACE.none());
                return egl.invoke(EglCommand.MAKE_CURRENT, display, none, none, egl.constant(EglRole.CONTEXT.none()));
            }));
            leftovers.forEach((handle, destroy) -> tidy(0, () -> egl.invoke(destroy, display, handle)));
            tidy(0, () -> egl.invoke(EglCommand.GET_ERROR));
        }
        threads.values().forEach(ExecutorService::shutdown);
    }

    private void tidy(int number, Callable<@Nullable Object> step) {
        on(number, () -> returned(step.call() == null ? 0 : 1));
    }

    private Observation on(int number, Callable<Observation> step) {
        try {
            return number == 0
                    ? step.call()
                    : threads.computeIfAbsent(number, unused -> Executors.newSingleThreadExecutor())
                            .submit(step)
                            .get();
        } catch (Exception e) {
            return new Observation(
                    Optional.of(Replayer.describe(
                            e instanceof ExecutionException && e.getCause() instanceof Exception cause ? cause : e)),
                    0,
                    Optional.empty(),
                    List.of(),
                    Map.of());
        }
    }

    private Observation selectGl(Call call) throws ReflectiveOperationException {
        Object context = handle((Argument.Name) call.arguments().get(0));
        Object given = context == null ? null : egl.glOf(context);
        gl = replayers.computeIfAbsent(
                Objects.requireNonNullElseGet(given, Object::new), each -> new Replayer(each, errors, glNames));
        return returned(
                given != null
                                && Replayer.interfaces(given.getClass())
                                        .anyMatch(api -> api.getSimpleName().equals("GL10"))
                        ? 1
                        : 0);
    }

    private Observation call(EglCommand command, Call call) throws ReflectiveOperationException {
        @Nullable Object[] arguments = materialize(egl.method(command), call);
        Optional<Observation.Thrown> thrown = Optional.empty();
        Object result = null;
        try {
            result = egl.invoke(command, arguments);
        } catch (InvocationTargetException e) {
            thrown = Optional.of(Replayer.describe(e));
        }
        List<Integer> polled = errors == Script.Errors.POLLED
                        && command != EglCommand.GET_ERROR
                        && egl.invoke(EglCommand.GET_ERROR) instanceof Integer code
                        && code != EGL10.EGL_SUCCESS
                ? List.of(code)
                : List.of();
        int value = 0;
        if (command.result().isHandle() && thrown.isEmpty()) {
            value = number(command.result(), result);
            for (String name : call.handles()) {
                handles.put(name, result);
            }
        } else if (result instanceof Boolean || result instanceof Integer) {
            value = ElementType.word(result);
        }
        if (value > 0) {
            track(command, arguments, Objects.requireNonNull(result));
        }
        Map<Integer, MemoryState> memories = new TreeMap<>();
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof int[] array) {
                memories.put(i, MemoryState.of(array));
            } else if (arguments[i] instanceof Object[] configs) {
                int count = value != 0 && arguments[arguments.length - 1] instanceof int[] room && room.length > 0
                        ? room[0]
                        : 0;
                memories.put(i, MemoryState.of(identify(arguments[0], configs, count, call.handles())));
            }
        }
        return new Observation(
                thrown, value, result instanceof String text ? Optional.of(text) : Optional.empty(), polled, memories);
    }

    private @Nullable Object[] materialize(Method method, Call call) throws ReflectiveOperationException {
        @Nullable Object[] values = new Object[call.arguments().size()];
        for (int i = 0; i < values.length; i++) {
            Argument argument = call.arguments().get(i);
            if (argument instanceof Argument.Scalar scalar) {
                values[i] = scalar.word();
            } else if (argument instanceof Argument.Name name) {
                values[i] = handle(name);
            } else if (argument instanceof Memory memory) {
                values[i] = memory.materialize(Map.of());
            } else if (argument instanceof Argument.Configs room) {
                values[i] = Array.newInstance(method.getParameterTypes()[i].componentType(), room.length());
            }
        }
        return values;
    }

    private @Nullable Object handle(Argument.Name name) throws ReflectiveOperationException {
        return name.id().startsWith("EGL_") ? egl.constant(name.id()) : handles.get(name.id());
    }

    private int number(EglRole role, @Nullable Object handle) throws ReflectiveOperationException {
        if (Objects.equals(egl.constant(role.none()), handle)) {
            return EglRequest.NONE;
        } else if (handle == null) {
            return EglRequest.NULL;
        }
        List<Object> seen = numbered.computeIfAbsent(role, unused -> new ArrayList<>());
        if (!seen.contains(handle)) {
            seen.add(handle);
        }
        return seen.indexOf(handle) + 1;
    }

    /** Only the configs that the call counted are safe to ask about. */
    private int[] identify(@Nullable Object owner, @Nullable Object[] configs, int count, List<String> names)
            throws ReflectiveOperationException {
        int[] ids = new int[configs.length];
        for (int i = 0; i < ids.length; i++) {
            int[] id = {configs[i] == null ? EglCalls.NO_CONFIG : EglRequest.FOREIGN};
            if (configs[i] != null && i < count) {
                egl.invoke(EglCommand.GET_CONFIG_ATTRIB, owner, configs[i], EGL10.EGL_CONFIG_ID, id);
            }
            ids[i] = id[0];
            if (i < names.size()) {
                handles.put(names.get(i), configs[i]);
            }
        }
        return ids;
    }

    /** Notes what a call that succeeded leaves to be undone. */
    private void track(EglCommand command, @Nullable Object[] arguments, Object result) {
        switch (command) {
            case GET_DISPLAY -> display = result;
            case TERMINATE -> leftovers.clear();
            case MAKE_CURRENT -> busyThreads.add(thread);
            case DESTROY_CONTEXT, DESTROY_SURFACE -> leftovers.remove(arguments[1]);
            default -> {
                if (command.creates()) {
                    leftovers.put(
                            result,
                            command.result() == EglRole.CONTEXT
                                    ? EglCommand.DESTROY_CONTEXT
                                    : EglCommand.DESTROY_SURFACE);
                }
            }
        }
    }

    private static Observation returned(int value) {
        return new Observation(Optional.empty(), value, Optional.empty(), List.of(), Map.of());
    }
}
