package glassay.script.parser;

import glassay.api.EglNames;
import glassay.api.ElementType;
import glassay.api.TokenNames;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The constants and the static methods that a script can use. */
final class Builtins {
    static final List<String> FUNCTIONS = List.of(
            "heap",
            "sliced",
            "direct",
            "ByteBuffer.allocateDirect",
            "ByteBuffer.allocate",
            "ByteBuffer.wrap",
            "ShortBuffer.allocate",
            "ShortBuffer.wrap",
            "IntBuffer.allocate",
            "IntBuffer.wrap",
            "FloatBuffer.allocate",
            "FloatBuffer.wrap",
            "ByteOrder.nativeOrder",
            "Float.intBitsToFloat",
            "Float.floatToIntBits",
            "Float.floatToRawIntBits",
            "EGLContext.getEGL");

    private static final String OES = "_OES";

    private static final Map<String, Object> CONSTANTS = new TreeMap<>(Map.of(
            "true",
            true,
            "false",
            false,
            "null",
            new Value.Null(Void.class),
            EglCalls.DEFAULT_DISPLAY,
            new Value.Symbol(EglCalls.DEFAULT_DISPLAY, Object.class),
            EglCalls.NATIVE_WINDOW,
            new Value.Symbol(EglCalls.NATIVE_WINDOW, Object.class),
            "ByteOrder.BIG_ENDIAN",
            ByteOrder.BIG_ENDIAN,
            "ByteOrder.LITTLE_ENDIAN",
            ByteOrder.LITTLE_ENDIAN));

    static {
        EglCalls.WITH_NONE.forEach(role -> CONSTANTS.put(role.none(), new Value.Symbol(role.none(), role.type())));
        for (Class<?> type : List.of(Byte.class, Short.class, Integer.class, Float.class, Math.class)) {
            TokenNames.constants(type, Number.class)
                    .forEach((name, number) -> CONSTANTS.put(type.getSimpleName() + "." + name, number));
        }
    }

    private Builtins() {}

    /** Sun, Android and Khronos disagree on which tokens end in _OES, so each may be written either way. */
    static Optional<Object> constant(String qualifier, String name) {
        String otherSpelling = name.endsWith(OES) ? name.substring(0, name.length() - OES.length()) : name + OES;
        return Optional.ofNullable(CONSTANTS.get(qualifier + "." + name))
                .or(() -> Optional.ofNullable(CONSTANTS.get(name)))
                .or(() -> TokenNames.code(name))
                .or(() -> TokenNames.code(otherSpelling))
                .or(() -> EglNames.code(name));
    }

    static List<String> constants() {
        return Stream.of(TokenNames.all(), EglNames.all(), CONSTANTS.keySet())
                .flatMap(Set::stream)
                .toList();
    }

    /** Empty if there is no such function. */
    static Optional<Object> call(String qualifier, Lexeme name, List<Value> arguments, ScriptLimits limits) {
        String function = qualifier.isEmpty() ? name.text() : qualifier + "." + name.text();
        if (!FUNCTIONS.contains(function)) {
            return Optional.empty();
        }
        int count = name.is("nativeOrder") || name.is("getEGL") ? 0 : 1;
        if (arguments.size() != count && !(name.is("wrap") && arguments.size() == 3)) {
            throw name.fault(function + " is given " + arguments.size() + " arguments. Give it "
                    + (count == 0 ? "none." : "one."));
        }
        return Optional.of(
                switch (name.text()) {
                    case "nativeOrder" -> ByteOrder.nativeOrder();
                    case "getEGL" -> new Value.Receiver();
                    case "intBitsToFloat" ->
                        Float.valueOf(Float.intBitsToFloat(arguments.get(0).integer()));
                    case "floatToRawIntBits" -> Integer.valueOf(arguments.get(0).word(ElementType.FLOAT));
                    case "floatToIntBits" ->
                        Integer.valueOf(Float.floatToIntBits(
                                Float.intBitsToFloat(arguments.get(0).word(ElementType.FLOAT))));
                    case "allocate", "allocateDirect" ->
                        allocate(name, elementsOf(qualifier), arguments.get(0), limits);
                    case "wrap" -> wrap(elementsOf(qualifier), arguments);
                    default -> copy(name, arguments.get(0), limits);
                });
    }

    private static ElementType elementsOf(String buffer) {
        return ElementType.valueOf(buffer.replace("Buffer", "").toUpperCase(Locale.ROOT));
    }

    private static ArrayOrBuffer allocate(Lexeme name, ElementType type, Value size, ScriptLimits limits) {
        int length = size.within(0, Integer.MAX_VALUE, "The size");
        limits.allocate(size.at(), (long) length * type.bytes());
        return new ArrayOrBuffer(
                name.is("allocateDirect")
                        ? ByteBuffer.allocateDirect(length)
                        : type.wrap(Array.newInstance(type.primitive(), length)));
    }

    private static ArrayOrBuffer wrap(ElementType type, List<Value> arguments) {
        Value given = arguments.get(0);
        if (!(given.content() instanceof ArrayOrBuffer array
                && given.fits(type.primitive().arrayType()))) {
            throw given.mismatch(TypeNames.describe(type.primitive().arrayType()));
        }
        Buffer buffer = type.wrap(array.carrier());
        if (arguments.size() > 1) {
            int offset = arguments.get(1).within(0, array.length(), "The offset");
            buffer.position(offset).limit(offset + arguments.get(2).within(0, array.length() - offset, "The length"));
        }
        return new ArrayOrBuffer(buffer, array.backing());
    }

    private static ArrayOrBuffer copy(Lexeme name, Value given, ScriptLimits limits) {
        if (!(given.content() instanceof ArrayOrBuffer array)
                || array.carrier() instanceof Buffer
                || array.type() == ElementType.BOOLEAN) {
            throw given.mismatch("an array of byte, short, int or float");
        }
        array.requireKnown(given.at());
        array.countCopy(given.at(), limits);
        Memory.Carrier carrier = Memory.Carrier.valueOf(name.text().toUpperCase(Locale.ROOT) + "_BUFFER");
        ArrayOrBuffer buffer = new ArrayOrBuffer(carrier.create(array.type(), MemoryState.of(array.carrier())));
        buffer.backing().names.putAll(array.backing().names);
        return buffer;
    }
}
