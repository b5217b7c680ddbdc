package glassay.script;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Parameter;
import glassay.api.TokenNames;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text form of scripts, which reads like the Java that made them. */
public final class ScriptText {
    /** Equal elements in a row from which {@code repeat} is shorter than the list. */
    private static final int SHORTEST_RUN = 6;

    /** Above this, integers that are not tokens read better in hexadecimal. */
    private static final int LARGEST_DECIMAL = 0xFFFF;

    private ScriptText() {}

    public static String of(Script script) {
        StringBuilder text = new StringBuilder();
        SurfaceFormat surface = script.surface();
        BitDepths bits = surface.bits();
        text.append(
                script.isAboutEgl()
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "surface(width = %d, height = %d, red = %d, green = %d, blue = %d, alpha = %d, depth = %d, stencil = %d, samples = %d)\n",
                                surface.width(),
                                surface.height(),
                                bits.red(),
                                bits.green(),
                                bits.blue(),
                                bits.alpha(),
                                bits.depth(),
                                bits.stencil(),
                                surface.samples()));
        if (script.errors() == Script.Errors.HELD) {
            text.append("holdErrors()\n");
        }
        script.calls().forEach(call -> text.append(of(call)).append('\n'));
        return text.toString();
    }

    public static String of(Call call) {
        if (EglCalls.includes(call)) {
            return EglCalls.text(call);
        }
        EntryPoint entry = EntryPoint.of(call.signature());
        StringJoiner arguments = new StringJoiner(", ", entry.name() + "(", ")");
        for (EntryPoint.Slot slot : entry.slots()) {
            for (int i = slot.index(); i < slot.index() + slot.width(); i++) {
                boolean offset = slot.form() == EntryPoint.Form.ARRAY && i > slot.index();
                Argument argument = call.arguments().get(i);
                arguments.add(
                        offset
                                ? Integer.toString(((Argument.Scalar) argument).word())
                                : argument(
                                        entry,
                                        slot.parameter(),
                                        call.signature().parameterTypes().get(i),
                                        argument));
            }
        }
        String defined = call.memories().values().stream()
                .flatMap(memory -> new TreeMap<>(memory.defines()).values().stream())
                .map(Argument.Name::id)
                .collect(Collectors.joining(", "));
        return arguments + (defined.isEmpty() ? "" : " -> {" + defined + "}");
    }

    private static String argument(EntryPoint entry, Parameter parameter, Class<?> type, Argument argument) {
        if (argument instanceof Argument.Scalar scalar) {
            ElementType element = ElementType.of(type);
            boolean narrow = element == ElementType.BYTE || element == ElementType.SHORT;
            return (narrow ? "(" + type.getName() + ") " : "") + number(entry, parameter, element, scalar.word());
        } else if (argument instanceof Argument.Name name) {
            return name.id();
        } else if (argument instanceof Argument.Pointers pointers) {
            return "new Buffer[" + pointers.length() + "]";
        } else if (argument instanceof Memory memory) {
            return memory(entry, parameter, memory);
        }
        return "(" + type.getSimpleName() + ") null";
    }

    private static String memory(EntryPoint entry, Parameter parameter, Memory memory) {
        String array = array(entry, parameter, memory);
        String buffer = switch (memory.carrier()) {
            case ARRAY -> array;
            case HEAP_BUFFER -> "heap(" + array + ")";
            case SLICED_BUFFER -> "sliced(" + array + ")";
            case DIRECT_BUFFER -> "direct(" + array + ")";
        };
        MemoryState state = memory.state();
        return buffer
                + (state.position() == 0 ? "" : ".position(" + state.position() + ")")
                + (state.limit() == memory.length() ? "" : ".limit(" + state.limit() + ")");
    }

    private static String array(EntryPoint entry, Parameter parameter, Memory memory) {
        ByteBuffer content = ElementType.memory(memory.state().content());
        ElementType type = memory.type();
        String prefix = "new " + type.primitive().getName();
        if (memory.names().isEmpty() && IntStream.range(0, memory.length()).allMatch(i -> type.get(content, i) == 0)) {
            return prefix + "[" + memory.length() + "]";
        }
        StringJoiner elements = new StringJoiner(", ", prefix + "[] {", "}");
        int index = 0;
        while (index < memory.length()) {
            int word = type.get(content, index);
            int run = 0;
            while (index + run < memory.length()
                    && type.get(content, index + run) == word
                    && !memory.names().containsKey(index + run)) {
                run++;
            }
            Argument.Name name = memory.names().get(index);
            String element = name != null ? name.id() : number(entry, parameter, type, word);
            elements.add(run >= SHORTEST_RUN ? "repeat(" + element + ", " + run + ")" : element);
            index += run >= SHORTEST_RUN ? run : 1;
        }
        return elements.toString();
    }

    private static String number(EntryPoint entry, Parameter parameter, ElementType type, int word) {
        boolean maybeToken = parameter.role() == Parameter.Role.INPUT && parameter.count() == Parameter.BY_PNAME;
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
        for (String name : List.of("GL_COLOR_BUFFER_BIT", "GL_DEPTH_BUFFER_BIT", "GL_STENCIL_BUFFER_BIT")) {
            int bit = TokenNames.code(name).orElseThrow();
            if ((mask & bit) != 0) {
                bits.add(name);
                rest &= ~bit;
            }
        }
        return (rest == 0 ? bits : bits.add(TokenNames.hex(rest))).toString();
    }
}
