package glassay.script;

import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.agent.GlHistory;
import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Operation;
import glassay.api.Parameter;
import glassay.api.Signature;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call of one exact overload, with an argument for each Java parameter.
 *
 * @param handles the names of the handle that an EGL call returns, or of the configs that it writes
 * @param writes the buffers of earlier calls that the program has changed since the call before, as they are now
 */
public record Call(Signature signature, List<Argument> arguments, List<String> handles, List<Memory> writes) {
    public Call(Signature signature, List<Argument> arguments) {
        this(signature, arguments, List.of());
    }

    public Call(Signature signature, List<Argument> arguments, List<String> handles) {
        this(signature, arguments, handles, List.of());
    }

    /** A read of just one box, as RGBA bytes. */
    public static Call reading(Box box, Memory.Carrier carrier) {
        byte[] room = new byte[box.width() * box.height() * PixelFormat.RGBA_8888.bytesPerPixel()];
        Stream<Argument> scalars = IntStream.of(box.x(), box.y(), box.width(), box.height(), GL_RGBA, GL_UNSIGNED_BYTE)
                .mapToObj(Argument.Scalar::new);
        Memory pixels = new Memory(carrier, ElementType.BYTE, new MemoryState(room, 0, room.length));
        return new Call(
                EntryPoint.of(Command.READ_PIXELS).get(0).signature(),
                Stream.concat(scalars, Stream.of(pixels)).toList());
    }

    public Call with(List<? extends Argument> others) {
        return new Call(signature, List.copyOf(others), handles, writes);
    }

    /** The buffers that are in variables, as they must be when the call is made. */
    public List<Memory> variables() {
        List<Memory> variables = new ArrayList<>(writes);
        variables.removeIf(memory -> memory.variable().isEmpty());
        for (Argument argument : arguments) {
            if (argument instanceof Memory memory && memory.variable().isPresent()) {
                variables.add(memory);
            }
        }
        return variables;
    }

    /** The method's name. */
    public String name() {
        return signature.name();
    }

    /** The overload, if this is a GL call. */
    public Optional<EntryPoint> entry() {
        return EntryPoint.find(signature);
    }

    /** The row of the GL's table, if this is a GL call. */
    public Optional<Command> command() {
        return entry().map(EntryPoint::command);
    }

    /** Whether it is a call of any of these commands, in whichever form. */
    public boolean is(Operation... commands) {
        return Operation.of(signature).filter(List.of(commands)::contains).isPresent();
    }

    /** Whether it is a GL call of some kind, such as {@code Command::draws}. */
    public boolean isGl(Predicate<Command> kind) {
        return command().filter(kind).isPresent();
    }

    /** Whether it is a call of EGL, or one of the {@link EglCalls} that steer a script about EGL. */
    public boolean isEgl() {
        return entry().isEmpty();
    }

    /** The kind of handle that it returns, if it returns one. */
    public Optional<EglRole> returnedHandle() {
        return EglCommand.of(signature).map(EglCommand::result).filter(EglRole::isHandle);
    }

    /** The parameter that an argument belongs to. */
    public Parameter parameter(int position) {
        return Parameter.of(signature, position);
    }

    /** The bits of an argument that is a primitive. */
    public int word(int position) {
        return ((Argument.Scalar) arguments.get(position)).word();
    }

    /** The bits of its first argument, or 0 if that is no primitive. */
    public int firstWord() {
        return !arguments.isEmpty() && arguments.get(0) instanceof Argument.Scalar scalar ? scalar.word() : 0;
    }

    /** The first so many numbers of a parameter, if the call has that many. */
    public Optional<int[]> words(EntryPoint.Slot slot, int count) {
        if (slot.form() == EntryPoint.Form.SCALARS) {
            return count > slot.width()
                    ? Optional.empty()
                    : Optional.of(IntStream.range(slot.index(), slot.index() + count)
                            .map(this::word)
                            .toArray());
        }
        if (!(arguments.get(slot.index()) instanceof Memory memory)) {
            return Optional.empty();
        }
        int start = start(slot.index());
        return start < 0 || start > memory.state().limit() - count
                ? Optional.empty()
                : Optional.of(IntStream.range(start, start + count)
                        .map(index -> memory.state().word(memory.type(), index))
                        .toArray());
    }

    /** The index of the first element that it uses of an array or a buffer. */
    public int start(int position) {
        Memory memory = (Memory) arguments.get(position);
        return memory.carrier() == Memory.Carrier.ARRAY && !isEgl()
                ? word(position + 1)
                : memory.state().position();
    }

    /** The Java objects to pass, given the numbers that the symbolic names stand for, and variables that are up to date. */
    public @Nullable Object[] materialize(Map<String, Integer> names, BufferVariables variables) {
        @Nullable Object[] values = new Object[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            Argument argument = arguments.get(i);
            if (argument instanceof Argument.Scalar scalar) {
                values[i] = ElementType.of(signature.parameterTypes().get(i)).box(scalar.word());
            } else if (argument instanceof Argument.Name name) {
                values[i] = name.resolve(names);
            } else if (argument instanceof Memory memory) {
                values[i] = variables.get(memory, names);
            } else if (argument instanceof Argument.Pointers pointers) {
                values[i] = GlHistory.unwrittenPointers(pointers.length());
            }
        }
        return values;
    }

    /** The arguments that are arrays or buffers, by their position. */
    public SortedMap<Integer, Memory> memories() {
        SortedMap<Integer, Memory> memories = new TreeMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i) instanceof Memory memory) {
                memories.put(i, memory);
            }
        }
        return memories;
    }

    /** The size of its arrays and buffers, and of those that change before it. */
    public long bytes() {
        long bytes = 0;
        for (Argument argument : arguments) {
            bytes += argument instanceof Memory memory ? memory.state().content().length : 0;
        }
        for (Memory memory : writes) {
            bytes += memory.state().content().length;
        }
        return bytes;
    }

    /** What the method returns. For the calls that are the script's own, such as {@code onThread}, it is void. */
    public Class<?> returnType() {
        return entry().<Class<?>>map(EntryPoint::returnType)
                .or(() ->
                        EglCommand.of(signature).map(command -> command.result().type()))
                .orElse(void.class);
    }

    /** The names that this call defines, in order. */
    public List<String> defined() {
        return Stream.concat(
                        handles.stream(),
                        memories().values().stream()
                                .flatMap(memory -> new TreeMap<>(memory.defines()).values().stream())
                                .map(Argument.Name::id))
                .toList();
    }

    /** Gives each name that this call defines the number that it was seen to write. */
    public void define(Observation seen, Map<String, Integer> names) {
        for (int position = 0; position < arguments.size(); position++) {
            if (arguments.get(position) instanceof Memory memory
                    && !memory.defines().isEmpty()) {
                Optional.ofNullable(seen.memories().get(position))
                        .ifPresent(state -> memory.defines()
                                .forEach((index, name) -> names.put(name.id(), state.word(ElementType.INT, index))));
            }
        }
    }
}
