package glassay.script.trace;

import glassay.agent.CallReplayer;
import glassay.agent.Protocol;
import glassay.agent.record.RecordingFormat;
import glassay.api.EglCommand;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Signature;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.rewrite.DeclaredConstants;
import java.io.IOException;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGLConfig;
import org.jspecify.annotations.Nullable;

/** Makes events from the two records of each call. */
final class RecordedCalls {
    private static final Map<String, Signature> SIGNATURES = Stream.concat(
                    EntryPoint.all().stream().map(EntryPoint::signature),
                    Arrays.stream(EglCommand.values()).map(EglCommand::signature))
            .collect(Collectors.toMap(Signature::toString, signature -> signature));
    private static final Optional<Observation> PLAIN = Optional.of(Observation.NOTHING);
    private static final Argument NULL = new Argument.Null();
    private static final int LONGEST_SIGNATURE = 1000;

    private final RecordFile in;
    private final RecordedVariables variables;
    private final List<Method> methods = new ArrayList<>();
    private int made;

    /** The signature is null for a method outside JSR 239, and {@code egl} for one of GL. */
    private record Method(
            String text,
            @Nullable Signature signature,
            @Nullable EglCommand egl,
            Class<?>[] types) {}

    /** A call that has not returned yet. It is null if JSR 239 cannot express it. */
    static final class Pending {
        private final Method method;
        private String site;
        private @Nullable Call call;
        private RecordedVariables.@Nullable Variable pointedAt;
        private boolean isSwapped;
        private Map<Integer, MemoryState> memories = Map.of();

        private Pending(Method method, String site) {
            this.method = method;
            this.site = site;
        }

        boolean isEgl() {
            return method.text().startsWith("egl");
        }
    }

    RecordedCalls(RecordFile in, RecordedVariables variables) {
        this.in = in;
        this.variables = variables;
    }

    void declareMethod() throws IOException {
        String text = in.text();
        Signature signature = SIGNATURES.get(text);
        if (methods.size() == RecordingFormat.HAS_SITE || text.length() > LONGEST_SIGNATURE) {
            throw in.damaged("there can be no such method");
        }
        methods.add(
                signature == null
                        ? new Method(text, null, null, new Class<?>[0])
                        : new Method(
                                text,
                                signature,
                                EglCommand.of(signature).orElse(null),
                                signature.parameterTypes().toArray(Class<?>[]::new)));
    }

    Pending begin(int context) throws IOException {
        int word = in.word();
        int number = word & ~RecordingFormat.HAS_SITE;
        if (number < 1 || number > methods.size()) {
            throw in.damaged("there is no method " + number);
        }
        Method method = methods.get(number - 1);
        Pending pending = new Pending(method, word == number ? "" : in.text());
        Class<?>[] types = method.types();
        Argument[] arguments = new Argument[types.length];
        for (int i = 0; i < arguments.length; i++) {
            Argument argument =
                    types[i].isPrimitive() ? new Argument.Scalar(in.word()) : reference(pending, i, context);
            if (argument == null) {
                return pending;
            }
            arguments[i] = argument;
        }
        if (method.signature() != null) {
            pending.call = new Call(method.signature(), Arrays.asList(arguments), List.of(), variables.writes(context));
        }
        return pending;
    }

    /** Reads what a call did, and adds its events. */
    void finish(Pending pending, DeclaredConstants constants, Collection<Event> events) throws IOException {
        Optional<Observation> seen = PLAIN;
        if (in.hasMore()) {
            seen = Optional.of(observation(pending));
        } else if (!pending.memories.isEmpty()) {
            seen = Optional.of(Observation.NOTHING.with(pending.memories));
        }
        add(pending, seen, constants, events);
    }

    /** Adds the events of a call, with what it did if it returned. */
    void add(Pending pending, Optional<Observation> seen, DeclaredConstants constants, Collection<Event> events) {
        Call call = pending.call;
        if (call == null) {
            events.add(new Event.Foreign(pending.method.text(), pending.site));
            return;
        } else if (pending.isSwapped) {
            events.add(new Event.SwappedBuffer());
        }
        if (pending.pointedAt != null) {
            pending.pointedAt.pointedAt = made;
        }
        made++;
        if (pending.method.egl() != null && seen.isPresent()) {
            call = EglHandleNames.defining(call, seen.get());
        }
        if (constants.isKhronos()) {
            events.add(new Event.Made(call, seen, pending.site));
        } else {
            Call known = constants.toKhronos(call);
            events.add(new Event.Made(known, seen.map(declared -> constants.toKhronos(known, declared)), pending.site));
        }
    }

    /** Null for an object that JSR 239 has no type for. */
    private @Nullable Argument reference(Pending pending, int position, int context) throws IOException {
        Class<?> type = pending.method.types()[position];
        EglCommand egl = pending.method.egl();
        int kind = in.word();
        if (kind == Protocol.NULL) {
            return NULL;
        } else if (kind == RecordingFormat.OTHER) {
            return null;
        } else if (kind == RecordingFormat.HANDLE && egl != null && !type.isArray()) {
            return EglHandleNames.argument(egl.parameters().get(position), in.word());
        } else if (kind == Protocol.CONFIGS && type == EGLConfig[].class) {
            return new Argument.Configs(in.length(Integer.BYTES));
        } else if (kind == Protocol.POINTERS && type == Buffer[].class) {
            return new Argument.Pointers(in.length(Integer.BYTES));
        }
        RecordedVariables.Variable variable = kind == RecordingFormat.IN_VARIABLE ? variables.get(in.word()) : null;
        MemoryShape shape = variable == null ? MemoryShape.of(kind, in) : variable.shape;
        if (!shape.fits(type)) {
            throw in.damaged("an argument does not fit " + pending.method.text());
        }
        ElementType elements = shape.type();
        int length = variable == null ? in.length(elements.bytes()) : variable.length();
        int start = in.count(length);
        int limit = limit(start, length);
        Memory memory;
        if (variable == null) {
            byte[] content = in.data(4L * in.count(length), length * elements.bytes());
            memory = new Memory(shape.carrier(), elements, new MemoryState(content, start, limit));
        } else {
            memory = variable.give(context, start, limit);
            pending.pointedAt = variable;
        }
        pending.isSwapped |= shape.isSwapped();
        pending.memories = with(pending.memories, position, memory.state());
        return memory;
    }

    private Observation observation(Pending pending) throws IOException {
        int value = in.word();
        Optional<String> text = Optional.ofNullable(in.optionalText());
        pending.site = Objects.requireNonNullElse(in.optionalText(), pending.site);
        String types = in.optionalText();
        Optional<Observation.Thrown> thrown = types == null
                ? Optional.empty()
                : Optional.of(new Observation.Thrown(List.of(types.split("\n", -1)), in.text(), in.text()));
        List<Integer> errors = new ArrayList<>(0);
        for (int left = in.count(CallReplayer.MOST_ERRORS); left > 0; left--) {
            errors.add(in.word());
        }
        Map<Integer, MemoryState> memories = pending.memories;
        Call call = pending.call;
        while (call != null && in.hasMore()) {
            int position = in.count(call.arguments().size() - 1);
            memories = with(memories, position, after(call.arguments().get(position)));
        }
        if (call != null && value > 0 && call.arguments().stream().anyMatch(Argument.Pointers.class::isInstance)) {
            value = variables.get(value).pointedAt;
        }
        return new Observation(thrown, value, text, errors, memories);
    }

    private MemoryState after(Argument argument) throws IOException {
        byte[] before;
        int length;
        if (argument instanceof Memory memory) {
            before = memory.state().content();
            length = memory.length();
        } else if (argument instanceof Argument.Configs configs) {
            before = new byte[Integer.BYTES * configs.length()];
            length = configs.length();
        } else {
            throw in.damaged("a call has changed an argument that is no array or buffer");
        }
        int position = in.count(length);
        int limit = limit(position, length);
        long offset = 4L * in.count(length);
        // The recorder copies the same part before and after the call, and the rest is zero in both.
        if (in.peek() > 0) {
            return new MemoryState(in.data(offset, before.length), position, limit);
        }
        in.word();
        return new MemoryState(before, position, limit);
    }

    private int limit(int position, int length) throws IOException {
        int limit = in.count(length);
        if (limit < position) {
            throw in.damaged("a buffer's position lies beyond its limit");
        }
        return limit;
    }

    private static Map<Integer, MemoryState> with(Map<Integer, MemoryState> memories, int position, MemoryState state) {
        if (memories.isEmpty() || (memories.size() == 1 && memories.containsKey(position))) {
            return Map.of(position, state);
        }
        Map<Integer, MemoryState> more = new TreeMap<>(memories);
        more.put(position, state);
        return more;
    }
}
