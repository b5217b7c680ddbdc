package glassay.script.parser;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Memory;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGLConfig;
import org.jspecify.annotations.Nullable;

/** The calls of a script so far. It chooses each overload, and names what the calls generate. */
final class CallList {
    private static final String OES = "OES";

    private static final Map<String, List<Signature>> OVERLOADS = Stream.of(
                    EntryPoint.all().stream().map(EntryPoint::signature),
                    Arrays.stream(EglCommand.values()).map(EglCommand::signature),
                    Stream.of(EglCalls.ON_THREAD, EglCalls.GET_GL, EglCalls.READ_WINDOW))
            .flatMap(Function.identity())
            .collect(Collectors.groupingBy(Signature::name, TreeMap::new, Collectors.toList()));

    private final List<Call> calls = new ArrayList<>();
    private final List<Integer> lines = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private final TakenBuffers taken = new TakenBuffers();
    private final ScriptLimits limits;
    private List<Value> lastArguments = List.of();
    private @Nullable Lexeme lastName;
    private boolean hasGl;

    /** Elements of an argument to which a call writes names. */
    record Generated(int position, int start, int count, Class<?> type, String stem) {}

    CallList(ScriptLimits limits) {
        this.limits = limits;
    }

    static boolean isMethod(String name) {
        return OVERLOADS.containsKey(name);
    }

    List<Call> all() {
        return Collections.unmodifiableList(calls);
    }

    List<Integer> lines() {
        return List.copyOf(lines);
    }

    Call last() {
        return calls.get(calls.size() - 1);
    }

    Value.Result add(Lexeme name, List<Value> given) {
        nameTheRest();
        if (calls.size() == ScriptLimits.CALLS) {
            throw name.fault("The script passes the limit of " + ScriptLimits.CALLS + " calls. Split it.");
        }
        Signature signature = overload(name, given);
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            arguments.add(argument(signature, i, given.get(i)));
        }
        Call call = new Call(signature, List.copyOf(arguments), List.of(), taken.writes(name, limits));
        checkPlace(name, call, given);
        calls.add(call);
        lines.add(name.line());
        lastArguments = given;
        lastName = name;
        return new Value.Result(calls.size() - 1);
    }

    private void checkPlace(Lexeme name, Call call, List<Value> given) {
        boolean aboutEgl = (calls.isEmpty() ? call : calls.get(0)).isEgl();
        if (!aboutEgl && call.isEgl()) {
            throw name.fault(
                    "This script began with a GL call, so it is given a context and cannot use EGL. Remove this call, or begin with eglGetDisplay.");
        } else if (aboutEgl && !call.isEgl() && !hasGl) {
            throw name.fault("A script about EGL must say whose GL it calls. Put getGL(context) before this.");
        } else if (call.signature().equals(EglCalls.ON_THREAD)) {
            given.get(0).within(0, ScriptLimits.THREADS - 1, "The thread");
        } else if (call.signature().equals(EglCalls.GET_GL)) {
            given.get(0).as(Value.Symbol.class, "a context");
            hasGl = true;
        }
    }

    private static Signature overload(Lexeme name, List<Value> given) {
        String text = name.text();
        List<Signature> overloads = OVERLOADS.getOrDefault(
                text, OVERLOADS.get(text.endsWith(OES) ? text.substring(0, text.length() - OES.length()) : text + OES));
        if (overloads == null) {
            throw name.unknown(
                    "method",
                    Stream.of(OVERLOADS.keySet(), Builtins.FUNCTIONS, List.of("surface", "holdErrors"))
                            .flatMap(Collection::stream)
                            .toList(),
                    "A script can call only the GL and the EGL of JSR 239.");
        }
        List<Signature> sized = overloads.stream()
                .filter(each -> each.parameterTypes().size() == given.size())
                .toList();
        String choices = overloads.stream().map(Signature::toString).collect(Collectors.joining(" or "));
        if (sized.isEmpty()) {
            throw name.fault(text + " is given " + given.size() + (given.size() == 1 ? " argument" : " arguments")
                    + ". Call " + choices + ".");
        }
        for (int i = 0; i < given.size(); i++) {
            int position = i;
            Value value = given.get(i);
            List<Signature> fitting = sized.stream()
                    .filter(each -> value.fits(each.parameterTypes().get(position)))
                    .toList();
            if (fitting.isEmpty()) {
                String wanted = sized.stream()
                        .map(each -> TypeNames.describe(each.parameterTypes().get(position)))
                        .distinct()
                        .collect(Collectors.joining(" or "));
                boolean array = value.content() instanceof ArrayOrBuffer store && !(store.carrier() instanceof Buffer);
                throw array && wanted.contains("Buffer")
                        ? value.at()
                                .fault("This is " + value + ", where " + text + " takes " + wanted + ". "
                                        + (overloads.size() > sized.size()
                                                ? "Call " + choices + "."
                                                : "Wrap it in direct(...) or heap(...)."))
                        : value.mismatch(wanted);
            }
            sized = fitting;
        }
        if (sized.size() > 1) {
            throw name.fault("These arguments fit several overloads. Add a cast to choose " + choices + ".");
        }
        return sized.get(0);
    }

    private Argument argument(Signature signature, int position, Value value) {
        Parameter parameter = Parameter.of(signature, position);
        Optional<Command> command = EntryPoint.find(signature).map(EntryPoint::command);
        if (value.content() instanceof Value.Symbol symbol) {
            if (symbol.type() == int.class && parameter.role() != Parameter.Role.OBJECT_NAME) {
                throw value.mismatch("a number");
            }
            return new Argument.Name(symbol.id());
        } else if (value.content() instanceof Value.Null) {
            return new Argument.Null();
        } else if (value.content() instanceof Value.Room room) {
            return room.type() == Buffer[].class
                    ? new Argument.Pointers(room.length())
                    : new Argument.Configs(room.length());
        } else if (value.content() instanceof ArrayOrBuffer store) {
            if (!parameter.isOutput()) {
                store.requireKnown(value.at());
            }
            if (command.isEmpty() && !store.backing().names.isEmpty()) {
                throw value.mismatch("an array without generated names");
            }
            store.countCopy(value.at(), limits);
            String variable = store.backing().variable;
            boolean isData = store.carrier() instanceof Buffer
                    && !parameter.isOutput()
                    && store.backing().names.isEmpty();
            return variable != null && isData ? taken.take(store, () -> unused(variable)) : store.memory(Map.of());
        }
        return new Argument.Scalar(
                value.word(ElementType.of(signature.parameterTypes().get(position))));
    }

    /** Where the last call writes names or configs, if it does and has room for them. */
    Optional<Generated> generated() {
        Call call = last();
        for (int i = 0; i < call.arguments().size(); i++) {
            Argument argument = call.arguments().get(i);

            if (argument instanceof Argument.Configs room) {
                return Optional.of(new Generated(i, 0, room.length(), EGLConfig.class, "config"));
            } else if (argument instanceof Memory memory && call.parameter(i).isNewNames()) {
                int count = call.word(0);
                int start = call.start(i);
                return Optional.of(new Generated(
                                i, start, count, int.class, call.parameter(i).singular()))
                        .filter(unused -> start >= 0
                                && count >= 0
                                && (long) start + count <= memory.state().limit());
            }
        }
        return Optional.empty();
    }

    /** The type of the handle that the last call returns, if it returns one. */
    Optional<Class<?>> handle() {
        return last().returnedHandle().map(EglRole::type);
    }

    /** Names the handle that the last call returns. */
    Value.Symbol nameHandle(String wanted) {
        Value.Symbol symbol = new Value.Symbol(unused(wanted), handle().orElseThrow());
        calls.set(
                calls.size() - 1,
                new Call(last().signature(), last().arguments(), List.of(symbol.id()), last().writes()));
        return symbol;
    }

    /** Names what the last call writes, from the first element on. */
    List<Value.Symbol> nameElements(Generated room, List<String> wanted) {
        List<String> given = wanted.stream().map(this::unused).toList();
        Value target = lastArguments.get(room.position());
        Map<Integer, Argument.Name> defines = new TreeMap<>();
        IntStream.range(0, given.size()).forEach(i -> defines.put(room.start() + i, new Argument.Name(given.get(i))));
        Call named = new Call(last().signature(), last().arguments(), given, last().writes());
        if (target.content() instanceof ArrayOrBuffer store) {
            List<Argument> arguments = new ArrayList<>(last().arguments());
            arguments.set(room.position(), store.memory(defines));
            named = last().with(arguments);
            defines.keySet().forEach(store::erase);
        }
        calls.set(calls.size() - 1, named);
        target.backing().orElseThrow().names.putAll(defines);
        return given.stream().map(id -> new Value.Symbol(id, room.type())).toList();
    }

    /** Ends the last call. Later statements may use what it generates into a variable, and none of its other results. */
    void nameTheRest() {
        if (lastArguments.isEmpty()) {
            return;
        }
        Optional<Generated> generated = generated();
        generated.filter(room -> last().defined().isEmpty() && isKept(room)).ifPresent(room -> {
            limits.allocate(Objects.requireNonNull(lastName), (long) room.count() * ScriptLimits.NAME_BYTES);
            nameElements(
                    room,
                    Stream.generate(() -> room.stem() + counts.merge(room.stem(), 1, Integer::sum))
                            .limit(room.count())
                            .toList());
        });
        for (int i = 0; i < lastArguments.size(); i++) {
            int position = i;
            if (lastArguments.get(i).content() instanceof ArrayOrBuffer store
                    && last().parameter(i).isOutput()
                    && generated.filter(room -> room.position() == position).isEmpty()) {
                store.backing().writer = lastName;
                store.backing().names.clear();
            }
        }
        lastArguments = List.of();
    }

    /** Whether a variable holds the room. */
    boolean isKept(Generated room) {
        return lastArguments.get(room.position()).backing().orElseThrow().variable != null;
    }

    private String unused(String wanted) {
        String id = wanted;
        while (!ids.add(id)) {
            id = wanted + "_" + counts.merge("_", 1, Integer::sum);
        }
        return id;
    }
}
