package glassay.judge.reduction;

import glassay.api.Command;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL10;

/**
 * Shrinks the data of a reduced script, which in a real program are whole meshes. It takes vertices from both ends of each draw,
 * and then zeroes both ends of each array, which makes its text short.
 */
public final class DataReducer {
    private static final int MOST_REPLAYS = 240;

    /** So many vertices are a whole number of lines and of triangles, and leave the winding of a strip as it is. */
    private static final int VERTEX_STEP = 6;

    /** In bytes. */
    private static final int DATA_STEP = 256;

    private final Function<Script, Execution> runner;
    private final FailureMatcher matcher;
    private Reduction best;
    private int replaysLeft = MOST_REPLAYS;

    private DataReducer(Function<Script, Execution> runner, Reduction start) {
        this.runner = runner;
        matcher = new FailureMatcher(start.finding());
        best = start;
    }

    /** Only a wrong picture is worth it: each replay that crashes costs a worker. */
    public static Reduction reduce(Function<Script, Execution> runner, Reduction start) {
        if (start.finding().picture().isEmpty()) {
            return start;
        }
        DataReducer reducer = new DataReducer(runner, start);
        for (int step = 0; step < start.script().calls().size(); step++) {
            reducer.shortenDraw(step);
        }
        start.script().calls().stream()
                .filter(call -> !call.isEgl())
                .flatMap(call -> Stream.concat(call.memories().values().stream(), call.writes().stream()))
                .filter(memory -> memory.names().isEmpty() && !memory.isBlank())
                .map(memory -> new MemoryState(memory.state().content(), 0, 0))
                .distinct()
                .forEach(state -> reducer.zeroEnds(state.content()));
        return reducer.best;
    }

    /** A script for the part of something from one index up to another. */
    private interface Window {
        Script keeping(int from, int to);
    }

    /** Narrows a window from both ends, in ever smaller multiples of a step. */
    private void narrow(int length, int step, Window window) {
        int from = 0;
        int to = length;
        for (int cut = step * Integer.highestOneBit((length - 1) / step); cut >= step; cut /= 2) {
            to -= to - from > cut && attempt(window.keeping(from, to - cut)) ? cut : 0;
            from += to - from > cut && attempt(window.keeping(from + cut, to)) ? cut : 0;
        }
    }

    private void shortenDraw(int step) {
        Script script = best.script();
        Call draw = script.calls().get(step);
        if (draw.is(Command.DRAW_ARRAYS, Command.DRAW_ELEMENTS)) {
            int count = draw.command().orElseThrow().indexOf("count");
            narrow(draw.word(count), VERTEX_STEP, (from, to) -> {
                List<Argument> arguments = new ArrayList<>(draw.arguments());
                arguments.set(count, new Argument.Scalar(to - from));
                if (draw.is(Command.DRAW_ARRAYS)) {
                    arguments.set(1, new Argument.Scalar(draw.word(1) + from));
                } else {
                    arguments.set(
                            3,
                            advanced(
                                    arguments.get(3),
                                    from * (draw.word(2) == GL10.GL_UNSIGNED_SHORT ? Short.BYTES : 1)));
                }
                return ScriptEdits.replacing(script, step, draw.with(arguments));
            });
        }
    }

    private static Argument advanced(Argument indices, int bytes) {
        if (indices instanceof Memory memory) {
            MemoryState state = memory.state();
            return memory.with(new MemoryState(
                    state.content(),
                    Math.min(
                            state.limit(),
                            state.position() + bytes / memory.type().bytes()),
                    state.limit()));
        }
        return indices instanceof Argument.Scalar offset ? new Argument.Scalar(offset.word() + bytes) : indices;
    }

    private void zeroEnds(byte[] content) {
        Script script = best.script();
        narrow(content.length, DATA_STEP, (from, to) -> {
            byte[] kept = new byte[content.length];
            System.arraycopy(content, from, kept, from, to - from);
            UnaryOperator<Memory> change = memory -> Arrays.equals(
                            memory.state().content(), content)
                    ? memory.with(new MemoryState(
                            kept, memory.state().position(), memory.state().limit()))
                    : memory;
            return script.with(script.calls().stream()
                    .map(call -> new Call(
                            call.signature(),
                            call.arguments().stream()
                                    .map(argument ->
                                            argument instanceof Memory memory ? change.apply(memory) : argument)
                                    .toList(),
                            call.handles(),
                            call.writes().stream().map(change).toList()))
                    .toList());
        });
    }

    private boolean attempt(Script candidate) {
        Optional<Finding> shown = replaysLeft-- > 0 ? matcher.in(runner.apply(candidate)) : Optional.empty();
        shown.ifPresent(finding -> best = new Reduction(candidate, finding, best.isMinimal()));
        return shown.isPresent();
    }
}
