package glassay.backend.worker;

import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Says whether a call that is slow to return may be given up early. That is so if its method also hangs in one of a few small
 * scripts, the witnesses, which depend on the call alone. The answer is therefore the same whatever ran before, and
 * remembering the witnesses only saves time. All the workers of a run share one instance.
 */
final class KnownHangs {
    private static final int BLANK_ELEMENTS = 64;

    /** The calls that nearly every case makes, in a state in which they do their work. */
    private static final String FRAME = """
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT)
            glEnableClientState(GL_VERTEX_ARRAY)
            glVertexPointer(2, GL_BYTE, 0, direct(new byte[] {-1, -1, 1, -1, -1, 1}))
            glDrawArrays(GL_TRIANGLES, 0, 3)
            glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, direct(new byte[] {0, 1, 2}))
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))
            glEnable(GL_TEXTURE_2D)
            glDrawArrays(GL_TRIANGLES, 0, 3)
            glFinish()
            glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]))
            """;

    /** The method in which each witness that has been run hangs. */
    private final Map<Script, Optional<String>> outcomes = new ConcurrentHashMap<>();

    private final Set<String> methods = ConcurrentHashMap.newKeySet();

    /** Whether a witness that has been run hangs. Step -1 opens the context, and the one after the last call closes it. */
    boolean isKnown(Script script, int step) {
        String method = method(script, step);
        return methods.contains(method)
                && witnesses(script, step)
                        .anyMatch(witness -> Optional.of(method).equals(outcomes.get(witness)));
    }

    /**
     * Whether any witness hangs.
     *
     * @param run runs one in a new worker with the whole time-out, and gives the step that hung
     */
    boolean hangs(Script script, int step, Function<Script, OptionalInt> run) {
        Function<Script, Optional<String>> outcome = witness -> {
            Optional<String> hung = run.apply(witness).stream()
                    .mapToObj(index -> method(witness, index))
                    .findFirst();
            hung.ifPresent(methods::add);
            return hung;
        };
        return isKnown(script, step)
                || witnesses(script, step)
                        .anyMatch(witness ->
                                outcomes.computeIfAbsent(witness, outcome).equals(Optional.of(method(script, step))));
    }

    /** A call of EGL needs the handles of those before it. One of GL is tried in a frame, with zeros, and with its own numbers. */
    private static Stream<Script> witnesses(Script script, int step) {
        if (script.isAboutEgl()) {
            return Stream.of(script.upTo(Math.max(step, 0)));
        }
        Script empty = new Script(script.surface(), Script.Errors.POLLED, List.of());
        if (step < 0 || step == script.calls().size()) {
            return Stream.of(empty);
        }
        Call call = script.calls().get(step);
        Script frame =
                empty.with(ScriptParser.parse("frame.gls", FRAME).script().calls());
        return Stream.of(
                        frame,
                        empty.with(List.of(blank(call, unused -> new Argument.Scalar(0), unused -> BLANK_ELEMENTS))),
                        empty.with(List.of(blank(call, UnaryOperator.identity(), Memory::length))))
                .filter(witness -> witness.calls().stream()
                        .anyMatch(each ->
                                each.signature().name().equals(call.signature().name())));
    }

    /** The call without its objects and the contents of its arrays. */
    private static Call blank(Call call, UnaryOperator<Argument> scalar, ToIntFunction<Memory> length) {
        return new Call(
                call.signature(),
                call.arguments().stream()
                        .map(argument -> {
                            if (argument instanceof Memory memory) {
                                int elements = length.applyAsInt(memory);
                                MemoryState zeros = new MemoryState(
                                        new byte[elements * memory.type().bytes()], 0, elements);
                                return new Memory(memory.carrier(), memory.type(), zeros, Map.of(), Map.of());
                            } else if (argument instanceof Argument.Name) {
                                return scalar.apply(new Argument.Scalar(1));
                            }
                            return argument instanceof Argument.Scalar ? scalar.apply(argument) : argument;
                        })
                        .toList());
    }

    private static String method(Script script, int step) {
        if (step < 0) {
            return "open";
        }
        return step == script.calls().size()
                ? "close"
                : script.calls().get(step).signature().name();
    }
}
