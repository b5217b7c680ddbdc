package glassay.script;

import glassay.api.ApiDeclarations;
import glassay.api.ElementType;
import glassay.api.Signature;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls of one script on one context. It finds methods by name and descriptor in whichever copy of the API the
 * implementation has, and never judges.
 */
public final class Replayer {
    /** More flags than there are error codes: an implementation that never runs out of errors must not hang us. */
    public static final int MOST_ERRORS = 16;

    private static final Signature GET_ERROR = new Signature("glGetError", List.of());
    private static final String API_PACKAGE = ApiDeclarations.Part.GL.packageName();

    private static final ClassValue<Map<Signature, Method>> METHODS = new ClassValue<>() {
        @Override
        protected Map<Signature, Method> computeValue(Class<?> type) {
            return interfaces(type)
                    .flatMap(api -> Arrays.stream(api.getMethods()))
                    .collect(Collectors.toMap(Signature::of, method -> method, (first, redeclared) -> first));
        }
    };

    private final Object gl;
    private final Script.Errors errors;
    private final Map<String, Integer> names;
    private final Deque<Integer> unreported = new ArrayDeque<>();

    /** Also keeps each buffer alive for as long as an engine may point into it. */
    private final SortedMap<Integer, Buffer> buffers = new TreeMap<>(Comparator.reverseOrder());

    private int step;

    public Replayer(Object gl, Script.Errors errors) {
        this(gl, errors, new HashMap<>());
    }

    /** One of several contexts, which have the symbolic names in common. */
    Replayer(Object gl, Script.Errors errors, Map<String, Integer> names) {
        this.names = names;
        this.gl = gl;
        this.errors = errors;
    }

    /** The GL interfaces of JSR 239 that a class implements. */
    public static Stream<Class<?>> interfaces(Class<?> type) {
        return interfaces(type, API_PACKAGE);
    }

    static Stream<Class<?>> interfaces(Class<?> type, String apiPackage) {
        Stream<Class<?>> parents =
                Stream.concat(Arrays.stream(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()));
        return Stream.concat(
                        type.isInterface() && type.getPackageName().equals(apiPackage)
                                ? Stream.of(type)
                                : Stream.empty(),
                        parents.flatMap(parent -> interfaces(parent, apiPackage)))
                .distinct();
    }

    /** Makes the next call. If the implementation lacks the method, that shows as a {@link NoSuchMethodException}. */
    public Observation next(Call call) {
        @Nullable Object[] arguments = call.materialize(names);
        Optional<Observation.Thrown> thrown = Optional.empty();
        Object result = null;
        List<Integer> polled = new ArrayList<>(0);
        boolean asksForError = call.signature().equals(GET_ERROR);
        try {
            result = asksForError && !unreported.isEmpty() ? unreported.remove() : invoke(call.signature(), arguments);
        } catch (ReflectiveOperationException e) {
            thrown = Optional.of(describe(e));
        }
        try {
            if (errors == Script.Errors.POLLED && !asksForError) {
                poll(polled);
            }
        } catch (ReflectiveOperationException e) {
            thrown = thrown.or(() -> Optional.of(describe(e)));
        }
        Observation seen = observe(call, arguments, thrown, result, polled);
        call.define(seen, names);
        step++;
        return seen;
    }

    private void poll(List<Integer> polled) throws ReflectiveOperationException {
        while (polled.size() < MOST_ERRORS && invoke(GET_ERROR, new Object[0]) instanceof Integer code && code != 0) {
            polled.add(code);
        }
        if (unreported.isEmpty()) {
            unreported.addAll(polled);
        }
    }

    private @Nullable Object invoke(Signature signature, @Nullable Object[] arguments)
            throws ReflectiveOperationException {
        Method method = METHODS.get(gl.getClass()).get(signature);
        if (method == null) {
            throw new NoSuchMethodException(signature.toString());
        }
        return method.invoke(gl, arguments);
    }

    static Observation.Thrown describe(Exception e) {
        return Observation.Thrown.of(Objects.requireNonNullElse(e.getCause(), e));
    }

    private Observation observe(
            Call call,
            @Nullable Object[] arguments,
            Optional<Observation.Thrown> thrown,
            @Nullable Object result,
            List<Integer> polled) {
        Map<Integer, MemoryState> memories = new TreeMap<>();
        int value = result == null || result instanceof String ? 0 : ElementType.word(result);
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i];
            if (argument instanceof Buffer[] pointers) {
                value = identify(pointers);
            } else if (argument != null && call.arguments().get(i) instanceof Memory) {
                memories.put(i, MemoryState.of(argument));
            }
            if (argument instanceof Buffer buffer && call.signature().name().contains("Pointer")) {
                buffers.put(step, buffer);
            }
        }
        return new Observation(
                thrown, value, result instanceof String text ? Optional.of(text) : Optional.empty(), polled, memories);
    }

    @SuppressWarnings("ReferenceEquality") // The sentinel is told by identity; other buffers by what they hold.
    private int identify(Buffer[] pointers) {
        if (Arrays.stream(pointers).skip(1).anyMatch(later -> later != Argument.Pointers.SENTINEL)) {
            return Observation.UNKNOWN_POINTER;
        }
        if (pointers.length == 0 || pointers[0] == Argument.Pointers.SENTINEL) {
            return Observation.NO_POINTER_WRITTEN;
        }
        if (pointers[0] == null) {
            return Observation.NULL_POINTER;
        }
        return buffers.entrySet().stream()
                .filter(entry -> entry.getValue().equals(pointers[0]))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Observation.UNKNOWN_POINTER);
    }
}
