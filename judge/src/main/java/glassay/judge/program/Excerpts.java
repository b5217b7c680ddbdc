package glassay.judge.program;

import glassay.api.Command;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Script;
import glassay.script.trace.Place;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL10;

/**
 * Scripts that end at one place of a long program, and are short enough to reduce. Each has the last few frames whole. Of the
 * earlier ones it has only those that were the last to set some part of the state. That is a guess, which a replay must confirm.
 */
public final class Excerpts {
    private static final int MOST_CALLS = 60_000;
    private static final long MOST_BYTES = 32 << 20;
    private static final int GROWTH = 4;

    private static final Set<Command> SELECTORS =
            EnumSet.of(Command.ACTIVE_TEXTURE, Command.CLIENT_ACTIVE_TEXTURE, Command.MATRIX_MODE);
    private static final Set<Command> BINDS =
            EnumSet.of(Command.BIND_TEXTURE, Command.BIND_BUFFER, Command.BIND_RENDERBUFFER, Command.BIND_FRAMEBUFFER);

    private final Deque<Frame> recent = new ArrayDeque<>();
    private final Map<Object, Argument> selected = new HashMap<>();

    /** For each object, or for the contexts, the last frame that made each kind of call. */
    private final Map<Object, Map<List<Object>, Frame>> lastSetters = new HashMap<>();

    private long recentCalls;
    private long recentBytes;

    /** A call to replay, with the place in the trace that it stands for. */
    public record Line(Call call, Place place) {}

    private static final class Frame {
        final int number;
        final List<Line> lines = new ArrayList<>();
        long bytes;

        Frame(int number) {
            this.number = number;
        }
    }

    public void add(Line line) {
        if (recent.isEmpty() || recent.getLast().number != line.place.frame()) {
            recent.add(new Frame(line.place.frame()));
        }
        long bytes = line.call.bytes();
        Frame last = recent.getLast();
        // A program that never ends a frame would fill the heap with one that is too long for any excerpt.
        if (last.lines.size() <= 2 * MOST_CALLS && last.bytes <= 2 * MOST_BYTES) {
            last.lines.add(line);
            last.bytes += bytes;
            recentCalls++;
            recentBytes += bytes;
        }
        while (recent.size() > 1 && (recentCalls > MOST_CALLS || recentBytes > MOST_BYTES)) {
            Frame oldest = recent.removeFirst();
            recentCalls -= oldest.lines.size();
            recentBytes -= oldest.bytes;
        }
        Call call = line.call;
        Optional<Command> command = call.command();
        if (command.isEmpty()) {
            setBy("EGL", List.of(call.name(), call.arguments(), call.handles()));
        } else if (!command.get().isQuery()) {
            follow(command.get(), call);
        }
    }

    private void follow(Command command, Call call) {
        if (SELECTORS.contains(command)) {
            selected.put(command, call.arguments().get(0));
        } else if (BINDS.contains(command)) {
            selected.put(bindingOf(command, call), call.arguments().get(1));
        }
        call.memories().values().forEach(memory -> {
            memory.defines().values().forEach(name -> setBy(name, List.of(command)));
            memory.names().values().forEach(lastSetters::remove);
        });
        List<Object> kind = new ArrayList<>(List.of(command, CallTokens.selectors(call)));
        Argument object = selected.get(bindingOf(command, call));
        if (object == null) {
            SELECTORS.forEach(selector -> kind.add(selected.get(selector)));
        } else {
            // The level and the offsets of an upload.
            call.arguments().stream()
                    .limit(command == Command.TEX_PARAMETER ? 0 : command == Command.BUFFER_SUB_DATA ? 2 : 4)
                    .filter(Argument.Scalar.class::isInstance)
                    .forEach(kind::add);
            kind.add(BINDS.contains(command) ? selected.get(Command.ACTIVE_TEXTURE) : null);
        }
        setBy(object == null ? "GL" : object, kind);
    }

    /** The binding that a call sets, or whose object it changes. */
    private List<?> bindingOf(Command command, Call call) {
        if (command == Command.BIND_TEXTURE || command.changesTexture()) {
            return List.of(
                    Command.BIND_TEXTURE,
                    selected.getOrDefault(Command.ACTIVE_TEXTURE, new Argument.Scalar(GL10.GL_TEXTURE0)));
        }
        return switch (command) {
            case BIND_BUFFER,
                    BUFFER_DATA,
                    BUFFER_SUB_DATA,
                    BIND_RENDERBUFFER,
                    RENDERBUFFER_STORAGE,
                    BIND_FRAMEBUFFER,
                    FRAMEBUFFER_TEXTURE,
                    FRAMEBUFFER_RENDERBUFFER -> List.of(call.arguments().get(0));
            default -> List.of();
        };
    }

    private void setBy(Object owner, List<Object> kind) {
        lastSetters.computeIfAbsent(owner, unused -> new HashMap<>()).put(kind, recent.getLast());
    }

    /** The excerpts that end with the last line, the shortest first. Only that line reads pixels. */
    public Stream<List<Line>> candidates() {
        List<Frame> frames = List.copyOf(recent);
        return Stream.concat(
                        Stream.of(1).map(one -> excerpt(frames.subList(frames.size() - 1, frames.size()), false)),
                        Stream.iterate(
                                        2,
                                        count -> count == 2 || count / GROWTH < frames.size(),
                                        count -> count * GROWTH)
                                .map(count -> excerpt(
                                        frames.subList(Math.max(0, frames.size() - count), frames.size()), true)))
                .filter(lines -> lines.size() <= 2 * MOST_CALLS
                        && lines.stream().mapToLong(line -> line.call.bytes()).sum() <= 2 * MOST_BYTES);
    }

    private List<Line> excerpt(List<Frame> whole, boolean withEarlierDraws) {
        Stream<Line> earlier = lastSetters.values().stream()
                .flatMap(setters -> setters.values().stream())
                .filter(frame -> frame.number < whole.get(0).number)
                .distinct()
                .sorted(Comparator.comparingInt(frame -> frame.number))
                .flatMap(frame -> frame.lines.stream())
                .filter(line -> withEarlierDraws || !line.call.isGl(Command::draws));
        List<Line> lines = Stream.concat(earlier, whole.stream().flatMap(frame -> frame.lines.stream()))
                .toList();
        Script all = new Script(
                SurfaceFormat.DEFAULT,
                Script.Errors.POLLED,
                lines.stream().map(Line::call).toList());
        return ScriptEdits.remainingSteps(
                        all,
                        step -> step < lines.size() - 1 && lines.get(step).call.is(Command.READ_PIXELS))
                .stream()
                .map(lines::get)
                .toList();
    }
}
