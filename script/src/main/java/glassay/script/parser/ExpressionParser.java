package glassay.script.parser;

import glassay.api.ElementType;
import glassay.script.Argument;
import glassay.script.EglCalls;
import glassay.script.Memory;
import glassay.script.MemoryState;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGLConfig;

/** Reads expressions and works them out. It hands each GL or EGL call that it meets to {@link CallList}. */
final class ExpressionParser {
    private final Lexer words;
    private final Map<String, Object> variables;
    private final CallList calls;
    private final ScriptLimits limits;
    private int depth;

    ExpressionParser(Lexer words, Map<String, Object> variables, CallList calls, ScriptLimits limits) {
        this.words = words;
        this.variables = variables;
        this.calls = calls;
        this.limits = limits;
    }

    Value next() {
        return binary(1);
    }

    /** The type that a declaration or a cast names. */
    Class<?> type() {
        Lexeme name = words.lastOfPath("a type");
        return brackets(name, TypeNames.named(name));
    }

    /** A type, or an array of it if {@code []} follows. */
    Class<?> brackets(Lexeme at, Class<?> type) {
        if (!words.peek().is("[") || !words.peek(1).is("]")) {
            return type;
        }
        words.next();
        words.next();
        return TypeNames.arrayOf(at, type);
    }

    /** The elements of an array, in braces. */
    ArrayOrBuffer elements(ElementType type) {
        words.expect("{", "to start the elements");
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        ArrayOrBuffer.Backing backing = new ArrayOrBuffer.Backing();
        byte[] bytes = new byte[type.bytes()];
        ByteBuffer element = ElementType.memory(bytes);
        while (!words.peek().is("}")) {
            boolean repeats = words.peek().is("repeat") && words.peek(1).is("(");
            Lexeme start = repeats ? words.next() : words.peek();
            List<Value> given = repeats ? arguments() : List.of(next());
            if (repeats && given.size() != 2) {
                throw start.fault("repeat is given " + given.size() + " arguments. Write repeat(value, count).");
            }
            int count = repeats ? given.get(1).within(0, Integer.MAX_VALUE, "The count") : 1;
            limits.allocate(start, (long) count * type.bytes());
            if (!repeats
                    && type == ElementType.INT
                    && given.get(0).content() instanceof Value.Symbol name
                    && name.type() == int.class) {
                backing.names.put(content.size() / type.bytes(), new Argument.Name(name.id()));
                type.put(element, 0, 0);
            } else {
                type.put(element, 0, given.get(0).word(type));
            }
            for (int i = 0; i < count; i++) {
                content.writeBytes(bytes);
            }
            if (!words.skip(",")) {
                break;
            }
        }
        words.expect("}", "to end the elements, or ',' before another");
        return new ArrayOrBuffer(
                Memory.Carrier.ARRAY.create(type, new MemoryState(content.toByteArray(), 0, 0)), backing);
    }

    private Value binary(int loosest) {
        Value left = unary();
        for (int level = Arithmetic.precedence(words.peek());
                level >= loosest;
                level = Arithmetic.precedence(words.peek())) {
            Lexeme operator = words.next();
            left = new Value(left.at(), Arithmetic.binary(left, operator, binary(level + 1)));
        }
        return left;
    }

    private Value unary() {
        Lexeme start = words.peek();
        if (++depth > ScriptLimits.NESTING) {
            throw start.fault("The expression passes the limit of " + ScriptLimits.NESTING
                    + " levels of nesting. Write its value instead.");
        }
        Object content;
        if (start.is("-") || start.is("+") || start.is("~") || start.is("!")) {
            words.next();
            boolean negated = start.is("-") && words.peek().kind() == Lexeme.Kind.NUMBER;
            content = Arithmetic.unary(
                    start, negated ? new Value(words.peek(), Arithmetic.literal(words.next(), true)) : unary());
        } else if (start.is("(") && startsCast()) {
            content = cast();
        } else {
            content = primary();
            while (words.peek().is(".") || words.peek().is("[")) {
                content = member(new Value(start, content));
            }
        }
        depth--;
        return new Value(start, content);
    }

    private boolean startsCast() {
        int length = words.pathLength(1);
        return length > 0
                && TypeNames.isType(words.peek(length).text())
                && (words.peek(length + 1).is(")") || words.peek(length + 1).is("["));
    }

    private Object cast() {
        words.next();
        Class<?> type = type();
        words.expect(")", "to end the cast");
        int path = words.pathLength(0);
        if (TypeNames.isReceiver(type) && path > 0 && !words.peek(path).is("(")) {
            words.lastOfPath("the GL");
            return new Value.Receiver();
        }
        Value operand = unary();
        if (type.isPrimitive() && type != boolean.class && operand.content() instanceof Number number) {
            return Arithmetic.cast(number, type);
        } else if (operand.content() instanceof Value.Result && (TypeNames.isReceiver(type) || type == int.class)) {
            return operand.content();
        } else if (!operand.fits(type)) {
            throw operand.mismatch(TypeNames.describe(type));
        }
        return operand.content() instanceof Value.Null ? new Value.Null(type) : operand.content();
    }

    private Object primary() {
        Lexeme word = words.next();
        if (word.kind() == Lexeme.Kind.NUMBER) {
            return Arithmetic.literal(word, false);
        } else if (word.kind() == Lexeme.Kind.STRING) {
            return string(word);
        } else if (word.is("(")) {
            Value inner = next();
            words.expect(")", "to close the bracket on line " + word.line());
            return inner.content();
        } else if (word.is("new")) {
            return creation();
        } else if (word.is("{")) {
            throw word.fault("These elements have no type. Put one before them, such as new float[].");
        } else if (word.kind() != Lexeme.Kind.NAME) {
            throw word.fault("Found " + word + ". Put a value here.");
        }
        Object variable = variables.get(word.text());
        return variable != null ? variable : named(word);
    }

    private static String string(Lexeme word) {
        try {
            return word.text().substring(1, word.text().length() - 1).translateEscapes();
        } catch (IllegalArgumentException e) {
            ScriptException fault = word.fault("This string has a backslash that escapes nothing. Double it.");
            fault.initCause(e);
            throw fault;
        }
    }

    /** A constant or a call, whatever qualifies it. */
    private Object named(Lexeme first) {
        Lexeme qualifier = null;
        Lexeme name = first;
        while (words.peek().is(".")) {
            words.next();
            qualifier = name;
            name = words.name("a name after the dot");
        }
        String owner = qualifier == null ? "" : qualifier.text();
        Lexeme last = name;
        Optional<Object> constant = Builtins.constant(owner, name.text());
        if (constant.isPresent()) {
            return constant.get();
        } else if (qualifier != null
                && (name.is("length") || name.is("getGL") || ArrayOrBuffer.METHODS.contains(name.text()))) {
            throw qualifier.unknown("variable", variables.keySet(), "Declare it first.");
        } else if (!words.peek().is("(")) {
            if (CallList.isMethod(name.text())) {
                throw words.peek()
                        .fault("Found " + words.peek() + ". Put '(' here to start the arguments of " + name.text()
                                + ".");
            }
            throw name.unknown(
                    "constant or name",
                    Stream.concat(Builtins.constants().stream(), variables.keySet().stream())
                            .toList(),
                    "Declare it, as in int " + name.text() + " = 1, or name what a call generates after '->'.");

        } else if (name.is("repeat")) {
            throw name.fault(
                    "repeat stands only among the elements of an array. Write new int[] {repeat(value, count)}.");
        }
        List<Value> arguments = arguments();
        return Builtins.call(owner, name, arguments, limits).orElseGet(() -> calls.add(last, arguments));
    }

    private Object member(Value owner) {
        if (words.skip("[")) {
            Value index = next();
            words.expect("]", "to end the index");
            if (owner.content() instanceof Value.Room room && room.type() == EGLConfig[].class) {
                Argument.Name name = room.backing().names.get(index.within(0, room.length() - 1, "The index"));
                return name == null ? new Value.Null(EGLConfig.class) : new Value.Symbol(name.id(), EGLConfig.class);
            }
            return owner.as(ArrayOrBuffer.class, "an array").get(index);
        }
        words.next();
        Lexeme name = words.name("a method after the dot");
        if (name.is("length") && !words.peek().is("(")) {
            return owner.content() instanceof Value.Room room
                    ? room.length()
                    : owner.as(ArrayOrBuffer.class, "an array").length();
        }
        List<Value> arguments = arguments();
        if (owner.content() instanceof Value.Receiver) {
            return calls.add(name, arguments);
        } else if (name.is("getGL") && arguments.isEmpty()) {
            return calls.add(name, List.of(owner));
        }
        return owner.as(ArrayOrBuffer.class, "a buffer").call(name, arguments, limits);
    }

    private Object creation() {
        Lexeme name = words.lastOfPath("a type after new");
        Class<?> type = TypeNames.named(name);
        if (type == Object.class && words.skip("(")) {
            words.expect(")", "to end new Object()");
            return new Value.Symbol(EglCalls.OTHER_OBJECT, Object.class);
        }
        words.expect("[", "to make an array");
        Class<?> array = TypeNames.arrayOf(name, type);
        if (type.isPrimitive() && words.skip("]")) {
            return elements(ElementType.of(type));
        }
        Value size = next();
        words.expect("]", "to end the length");
        int length = size.within(0, type.isPrimitive() ? Integer.MAX_VALUE : ScriptLimits.REFERENCES, "The length");
        limits.allocate(
                size.at(),
                (long) length * (type.isPrimitive() ? ElementType.of(type).bytes() : Integer.BYTES));
        return type.isPrimitive()
                ? new ArrayOrBuffer(Array.newInstance(type, length))
                : new Value.Room(array, length, new ArrayOrBuffer.Backing());
    }

    private List<Value> arguments() {
        words.expect("(", "to start the arguments");
        List<Value> arguments = new ArrayList<>();
        if (!words.peek().is(")")) {
            do {
                arguments.add(next());
            } while (arguments.size() < ScriptLimits.NESTING && words.skip(","));
        }
        words.expect(")", "to end the arguments, or ',' before another");
        return arguments;
    }
}
