package glassay.judge.blame;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.binding.ValueCounts;
import glassay.judge.reduction.ScriptEdits;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a call in another overload of its command, with the same meaning. */
final class CallForms {
    private static final List<NumberFormat> FORMATS = List.of(NumberFormat.FLOAT, NumberFormat.FIXED, NumberFormat.INT);

    /** In room for results, so that one which is left unwritten shows. */
    private static final byte UNWRITTEN = 0x5A;

    private CallForms() {}

    /**
     * The overloads that can stand in for a call: one of its own number format, and then one of each other. A query gets
     * only the most precise other format, since a coarser one might merely hide the error.
     */
    static List<EntryPoint> alternatives(Call call, DeviceCapabilities gl) {
        EntryPoint own = EntryPoint.of(call.signature());
        return Stream.concat(
                        Stream.of(own.format()),
                        FORMATS.stream()
                                .filter(format -> format != own.format())
                                .limit(own.command().isQuery() ? 1 : FORMATS.size()))
                .flatMap(format -> EntryPoint.of(own.command()).stream()
                        .filter(other -> other.format() == format && !other.equals(own) && gl.has(other))
                        .filter(other -> in(other, call, gl).isPresent())
                        .sorted(Comparator.comparing(other ->
                                other.slots().stream().anyMatch(slot -> slot.form() == EntryPoint.Form.BUFFER)))
                        .limit(1))
                .toList();
    }

    /** Empty if the other overload cannot say the same. */
    static Optional<Call> in(EntryPoint other, Call given, DeviceCapabilities gl) {
        if (given.memories().values().stream()
                .anyMatch(memory -> memory.variable().isPresent())) {
            return Optional.empty();
        }
        Call call = ScriptEdits.plain(given);
        List<Argument> arguments = new ArrayList<>();
        List<EntryPoint.Slot> slots = EntryPoint.of(call.signature()).slots();
        for (int index = 0; index < slots.size(); index++) {
            Optional<List<Argument>> converted =
                    converted(call, slots.get(index), other, other.slots().get(index), gl);
            if (converted.isEmpty()) {
                return Optional.empty();
            }
            arguments.addAll(converted.get());
        }
        return Optional.of(new Call(other.signature(), arguments, call.handles(), call.writes()));
    }

    private static Optional<List<Argument>> converted(
            Call call, EntryPoint.Slot from, EntryPoint other, EntryPoint.Slot to, DeviceCapabilities gl) {
        EntryPoint own = EntryPoint.of(call.signature());
        Parameter.Role role = from.parameter().role();
        if (role != Parameter.Role.INPUT && role != Parameter.Role.OUTPUT) {
            return Optional.of(call.arguments().subList(from.index(), from.index() + from.width()))
                    .filter(same -> from.form() == to.form());
        }
        Argument given = call.arguments().get(from.index());
        if (given instanceof Memory memory && own.format() == other.format() && to.form() != EntryPoint.Form.SCALARS) {
            // The buffer of glGetBooleanv holds integers.
            return call.start(from.index()) == 0
                            && memory.type()
                                    == ElementType.of(
                                            other.signature().parameterTypes().get(to.index()))
                    ? Optional.of(passed(to, memory.type(), memory.state(), memory.names(), memory.defines()))
                    : Optional.empty();
        }
        OptionalInt count = from.parameter().count() == Parameter.BY_PNAME
                ? ValueCounts.of(own.command(), call.word(from.index() - 1), gl)
                : OptionalInt.of(from.parameter().count());
        if (count.orElse(0) < 1 || (to.form() == EntryPoint.Form.SCALARS && to.width() != count.getAsInt())) {
            return Optional.empty();
        }
        ElementType type = ElementType.of(other.signature().parameterTypes().get(to.index()));
        return call.words(from, count.getAsInt())
                .flatMap(words -> role == Parameter.Role.OUTPUT
                        ? Optional.of(words)
                        : inFormat(call, from, words, other.format()))
                .map(words -> to.form() == EntryPoint.Form.SCALARS
                        ? IntStream.of(words)
                                .<Argument>mapToObj(Argument.Scalar::new)
                                .toList()
                        : passed(to, type, filled(type, words, role), Map.of(), Map.of()));
    }

    /** Tokens and flags are never scaled, and integer colours are (ES 1.1 §2.3 and table 2.7). */
    private static Optional<int[]> inFormat(Call call, EntryPoint.Slot slot, int[] words, NumberFormat to) {
        NumberFormat from = EntryPoint.of(call.signature()).format();
        if (from == to) {
            return Optional.of(words);
        }
        boolean unscaled = CallTokens.isUnscaled(call, slot);
        boolean isColor = words.length > 1 && call.is(Command.COLOR, Command.TEX_ENV);
        double scale = to == NumberFormat.FIXED && !unscaled ? NumberFormat.FIXED_ONE : 1;
        double[] numbers = IntStream.of(words)
                .mapToDouble(word ->
                        scale * (unscaled ? from.unscaled(word) : isColor ? from.component(word) : from.quantity(word)))
                .toArray();
        boolean fits = to == NumberFormat.FLOAT
                || DoubleStream.of(numbers)
                        .allMatch(number -> Math.abs(number) < Integer.MAX_VALUE
                                && (scale > 1 || (!isColor && number == Math.rint(number))));
        return fits ? Optional.of(DoubleStream.of(numbers).mapToInt(to::word).toArray()) : Optional.empty();
    }

    private static MemoryState filled(ElementType type, int[] words, Parameter.Role role) {
        byte[] content = new byte[words.length * type.bytes()];
        Arrays.fill(content, UNWRITTEN);
        for (int index = 0; role == Parameter.Role.INPUT && index < words.length; index++) {
            type.put(ElementType.memory(content), index, words[index]);
        }
        return new MemoryState(content, 0, words.length);
    }

    private static List<Argument> passed(
            EntryPoint.Slot slot,
            ElementType type,
            MemoryState state,
            Map<Integer, Argument.Name> names,
            Map<Integer, Argument.Name> defines) {
        return slot.form() == EntryPoint.Form.ARRAY
                ? List.of(new Memory(Memory.Carrier.ARRAY, type, state, names, defines), new Argument.Scalar(0))
                : List.of(new Memory(Memory.Carrier.DIRECT_BUFFER, type, state, names, defines));
    }
}
