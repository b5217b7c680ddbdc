package glassay.catalogue.kit;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One way to make a call: an overload, and the kind of array or buffer that carries its numbers. */
public record CallForm(EntryPoint entry, Optional<Memory.Carrier> carrier) {
    /** Elements before the offset or position. */
    public static final int LEAD = 3;

    /** Elements after the values. A buffer's limit leaves them out. */
    public static final int TRAIL = 2;

    /** Every byte of a guard or a sentinel. No token, size or colour in a case looks like it. */
    public static final byte GUARD = 0x5A;

    private static final Map<Command, List<CallForm>> FORMS = new ConcurrentHashMap<>();

    /** Every form of a command. A pointer that the GL keeps is always in a direct buffer. */
    public static List<CallForm> of(Command command) {
        return FORMS.computeIfAbsent(command, CallForm::list);
    }

    /** The scalar and array forms of a command: one for each method name. */
    public static List<CallForm> plain(Command command) {
        return of(command).stream().filter(CallForm::isPlain).toList();
    }

    static Optional<CallForm> array(Command command, NumberFormat format) {
        return plain(command).stream()
                .filter(form -> form.isVector() && form.format() == format)
                .findFirst();
    }

    /** The form of a command that takes a buffer of the given kind, even one that the command must refuse. */
    public static CallForm buffer(Command command, Memory.Carrier carrier) {
        CallForm first =
                of(command).stream().filter(CallForm::isVector).findFirst().orElseThrow();
        return new CallForm(first.entry(), Optional.of(carrier));
    }

    /** Memory in which every write shows. */
    public static byte[] guards(int count) {
        byte[] guards = new byte[count];
        Arrays.fill(guards, GUARD);
        return guards;
    }

    private static List<CallForm> list(Command command) {
        List<CallForm> forms = new ArrayList<>();
        for (EntryPoint entry : EntryPoint.of(command)) {
            Optional<EntryPoint.Slot> memory = entry.slots().stream()
                    .filter(slot -> slot.form() != EntryPoint.Form.SCALARS)
                    .findFirst();
            if (memory.isEmpty()) {
                forms.add(new CallForm(entry, Optional.empty()));
            } else if (memory.get().form() == EntryPoint.Form.ARRAY) {
                forms.add(new CallForm(entry, Optional.of(Memory.Carrier.ARRAY)));
            } else {
                boolean directOnly = command == Command.BUFFER_DATA
                        || (memory.get().parameter().role() == Parameter.Role.POINTER
                                && command != Command.DRAW_ELEMENTS);
                EnumSet.range(
                                directOnly ? Memory.Carrier.DIRECT_BUFFER : Memory.Carrier.HEAP_BUFFER,
                                Memory.Carrier.DIRECT_BUFFER)
                        .forEach(each -> forms.add(new CallForm(entry, Optional.of(each))));
            }
        }
        return List.copyOf(forms);
    }

    /** Such as {@code glTexGenx} or {@code glTexGenxv.direct}. */
    public String id() {
        boolean offset =
                entry.slots().stream().anyMatch(slot -> slot.parameter().role() == Parameter.Role.POINTER);
        return entry.name()
                + carrier.map(each -> "." + TokenNames.slug(each.name().replace("_BUFFER", "")))
                        .orElse(offset ? ".offset" : "");
    }

    public NumberFormat format() {
        return entry.format();
    }

    /** A format in which to read back what this form set, so that a fault in the two cannot cancel out. */
    public NumberFormat otherFormat() {
        return format() == NumberFormat.INT ? NumberFormat.FLOAT : NumberFormat.INT;
    }

    public boolean isPlain() {
        return carrier.orElse(Memory.Carrier.ARRAY) == Memory.Carrier.ARRAY;
    }

    public boolean isVector() {
        return carrier.isPresent();
    }

    /**
     * The Java arguments for one operand per parameter of the command: an {@code Integer} or a {@code Boolean} as it is,
     * an {@link Operand} for numbers, and a primitive array for untyped data. Whatever goes in memory gets guards on
     * both sides, and room is filled with sentinels.
     */
    public @Nullable Object[] arguments(@Nullable Object... operands) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < entry.slots().size(); i++) {
            EntryPoint.Slot slot = entry.slots().get(i);
            Class<?> type = entry.signature().parameterTypes().get(slot.index());
            Object operand = operands[i];
            if (operand instanceof Operand numbers && slot.form() == EntryPoint.Form.SCALARS) {
                Arrays.stream(numbers.words(format()), 0, slot.width())
                        .forEach(word -> arguments.add(ElementType.of(type).box(word)));
            } else if (operand instanceof Operand numbers) {
                arguments.add(guarded(ElementType.of(type), content(ElementType.of(type), numbers)));
            } else if (operand != null && operand.getClass().isArray() && type == Buffer.class) {
                arguments.add(guarded(
                        ElementType.of(operand.getClass()),
                        MemoryState.of(operand).content()));
            } else {
                arguments.add(operand);
            }
            if (slot.form() == EntryPoint.Form.ARRAY && slot.width() == 2) {
                arguments.add(LEAD);
            }
        }
        return arguments.toArray();
    }

    private byte[] content(ElementType type, Operand numbers) {
        int[] words = numbers.words(format());
        byte[] content = guards(words.length * type.bytes());
        if (numbers.meaning() != Operand.Meaning.ROOM) {
            IntStream.range(0, words.length)
                    .forEach(index -> type.put(ElementType.memory(content), index, words[index]));
        }
        return content;
    }

    private Object guarded(ElementType type, byte[] content) {
        byte[] whole = guards(content.length + (LEAD + TRAIL) * type.bytes());
        System.arraycopy(content, 0, whole, LEAD * type.bytes(), content.length);
        return carrier.orElseThrow().create(type, new MemoryState(whole, LEAD, LEAD + content.length / type.bytes()));
    }
}
