package glassay.script.text;

import glassay.api.Command;
import glassay.api.EglNames;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.CallTokens;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.state.image.SurfaceFormat;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text form of scripts, which reads like the Java that made them. */
public final class ScriptText {
    /** Equal elements in a row from which {@code repeat} is shorter than the list. */
    private static final int SHORTEST_RUN = 6;

    /** Above this, integers that are not tokens read better in hexadecimal. */
    private static final int LARGEST_DECIMAL = 0xFFFF;

    private static final int LONGEST_BRIEF_ARRAY = 16;

    private ScriptText() {}

    public static String of(Script script) {
        StringBuilder text = new StringBuilder(script.isAboutEgl() ? "" : of(script.surface()) + "\n");
        if (script.errors() == Script.Errors.HELD) {
            text.append("holdErrors()\n");
        }
        VariableChanges variables = new VariableChanges();
        for (Call call : script.calls()) {
            text.append(variables.before(call, ScriptText::declaration, ScriptText::change))
                    .append(of(call))
                    .append('\n');
        }
        return text.toString();
    }

    private static String declaration(Memory memory) {
        return "var " + memory.variable().orElseThrow() + " = "
                + carried(memory, array(memory, plainNumbers(memory), true)) + window(memory) + "\n";
    }

    private static String change(Memory memory) {
        return memory.variable().orElseThrow() + ".clear().put(" + array(memory, plainNumbers(memory), true)
                + ").flip()" + window(memory) + "\n";
    }

    private static String window(Memory memory) {
        MemoryState state = memory.state();
        return (state.position() == 0 ? "" : ".position(" + state.position() + ")")
                + (state.limit() == memory.length() ? "" : ".limit(" + state.limit() + ")");
    }

    /** How the numbers in a variable are written, which belong to no one parameter. */
    static IntFunction<String> plainNumbers(Memory memory) {
        return memory.type() == ElementType.FLOAT ? word -> real(word, false) : Integer::toString;
    }

    static String of(SurfaceFormat surface) {
        int[] numbers = surface.numbers();
        return IntStream.range(0, numbers.length)
                .mapToObj(i -> SurfaceFormat.NAMES.get(i) + " = " + numbers[i])
                .collect(Collectors.joining(", ", "surface(", ")"));
    }

    public static String of(Call call) {
        List<String> defined = call.defined();
        boolean returned = call.returnedHandle().isPresent();
        String names = String.join(", ", defined);
        return IntStream.range(0, call.arguments().size())
                        .mapToObj(position -> argument(call, position))
                        .collect(Collectors.joining(", ", call.name() + "(", ")"))
                + (defined.isEmpty() ? "" : returned ? " -> " + names : " -> {" + names + "}");
    }

    /** A call as text, with the size of each long array or buffer in its place. */
    public static String brief(Call call) {
        return of(call.with(call.arguments().stream()
                .map(argument -> argument instanceof Memory memory
                                && (memory.length() > LONGEST_BRIEF_ARRAY
                                        || memory.variable().isPresent())
                        ? new Argument.Name(memory.type().primitive().getName() + "[" + memory.length() + "]")
                        : argument)
                .toList()));
    }

    /** One argument. Unless it is an array or a buffer, the text is Java too. */
    static String argument(Call call, int position) {
        Argument argument = call.arguments().get(position);
        Class<?> type = call.signature().parameterTypes().get(position);
        if (argument instanceof Argument.Scalar scalar) {
            boolean narrow = type == byte.class || type == short.class;
            return (narrow ? "(" + type.getName() + ") " : "")
                    + numbers(call, position).apply(scalar.word());
        } else if (argument instanceof Argument.Name name) {
            return name.id();
        } else if (argument instanceof Argument.Pointers pointers) {
            return "new Buffer[" + pointers.length() + "]";
        } else if (argument instanceof Argument.Configs room) {
            return "new EGLConfig[" + room.length() + "]";
        } else if (argument instanceof Memory memory) {
            return memory.variable()
                    .orElseGet(() ->
                            carried(memory, array(memory, numbers(call, position), !call.isEgl())) + window(memory));
        }
        return call.isEgl() ? "null" : "(" + type.getSimpleName() + ") null";
    }

    /** How the numbers of one argument are written. */
    public static IntFunction<String> numbers(Call call, int position) {
        if (call.isEgl()) {
            boolean named = call.arguments().get(position) instanceof Memory
                    || call.parameter(position).role() == Parameter.Role.TOKEN;
            return named ? EglNames::name : Integer::toString;
        }
        EntryPoint entry = EntryPoint.of(call.signature());
        EntryPoint.Slot slot = entry.slotAt(position);
        if (slot.form() == EntryPoint.Form.ARRAY && position > slot.index()) {
            return Integer::toString;
        }
        ElementType type = call.arguments().get(position) instanceof Memory memory
                ? memory.type()
                : ElementType.of(call.signature().parameterTypes().get(position));
        boolean maybeToken = slot.parameter().role() == Parameter.Role.INPUT && CallTokens.holdsTokens(call, slot);
        return word -> number(entry, slot.parameter(), type, word, maybeToken);
    }

    static String carried(Memory memory, String array) {
        return memory.carrier() == Memory.Carrier.ARRAY
                ? array
                : memory.carrier().function() + "(" + array + ")";
    }

    /** An array expression, which is Java unless it has {@code repeats}. */
    static String array(Memory memory, IntFunction<String> numbers, boolean repeats) {
        String prefix = "new " + memory.type().primitive().getName();
        if (memory.isBlank()) {
            return prefix + "[" + memory.length() + "]";
        }
        StringJoiner elements = new StringJoiner(", ", prefix + "[] {", "}");
        for (Memory.Run run : memory.runs()) {
            Argument.Name name = memory.names().get(run.start());
            String element = name != null ? name.id() : numbers.apply(run.word());
            if (repeats && run.length() >= SHORTEST_RUN) {
                elements.add("repeat(" + element + ", " + run.length() + ")");
            } else {
                Collections.nCopies(run.length(), element).forEach(elements::add);
            }
        }
        return elements.toString();
    }

    private static String number(
            EntryPoint entry, Parameter parameter, ElementType type, int word, boolean maybeToken) {
        if (type == ElementType.BOOLEAN) {
            return Boolean.toString(word != 0);
        } else if (type == ElementType.FLOAT) {
            return real(word, maybeToken);
        } else if (parameter.role() == Parameter.Role.TOKEN || (maybeToken && word > 0 && TokenNames.isNamed(word))) {
            return TokenNames.name(entry.command(), word);
        } else if (parameter.role() == Parameter.Role.BITS) {
            return entry.command() == Command.CLEAR ? clearMask(word) : TokenNames.hex(word);
        }
        return Math.abs((long) word) > LARGEST_DECIMAL ? TokenNames.hex(word) : Integer.toString(word);
    }

    private static String real(int bits, boolean maybeToken) {
        float value = Float.intBitsToFloat(bits);
        if (!Float.isFinite(value)) {
            return "Float.intBitsToFloat(" + TokenNames.hex(bits) + ")";
        }
        int whole = (int) value;
        if (Float.floatToRawIntBits(whole) == bits && Math.abs((long) whole) <= LARGEST_DECIMAL) {
            return maybeToken && whole > 0 && TokenNames.isNamed(whole)
                    ? TokenNames.name(whole)
                    : Integer.toString(whole);
        }
        return value + "f";
    }

    private static String clearMask(int mask) {
        StringJoiner bits = new StringJoiner(" | ").setEmptyValue("0");
        int rest = mask;
        for (String name : TokenNames.CLEAR_BITS) {
            int bit = TokenNames.code(name).orElseThrow();
            if ((mask & bit) != 0) {
                bits.add(name);
                rest &= ~bit;
            }
        }
        return (rest == 0 ? bits : bits.add(TokenNames.hex(rest))).toString();
    }
}
