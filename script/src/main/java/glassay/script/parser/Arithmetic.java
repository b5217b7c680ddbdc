package glassay.script.parser;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java's numeric literals, casts and operators. */
final class Arithmetic {
    /** The binary operators, the loosest first. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("<<", ">>", ">>>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final Pattern WHOLE = Pattern.compile("(0x(?=.)|0b(?=.)|0(?=\\d)|)([0-9a-f]+)(l?)");

    private Arithmetic() {}

    /** How tightly an operator binds, from 1 on. It is 0 for any other word. */
    static int precedence(Lexeme operator) {
        int level = LEVELS.size();
        while (level > 0 && !LEVELS.get(level - 1).contains(operator.text())) {
            level--;
        }
        return level;
    }

    /** A decimal integer may be one greater if it is {@code negated}. */
    static Number literal(Lexeme word, boolean negated) {
        String text = word.text().replace("_", "").toLowerCase(Locale.ROOT);
        Matcher whole = WHOLE.matcher(text);
        try {
            if (!whole.matches() || (!text.startsWith("0x") && text.matches("[^b]*[def].*"))) {
                Number real = text.endsWith("f") ? (Number) Float.valueOf(text) : (Number) Double.valueOf(text);
                if (Double.isInfinite(real.doubleValue())) {
                    throw word.fault(word + " is too large. For infinity, write Float.POSITIVE_INFINITY.");
                }
                return real;
            }
            int radix = switch (whole.group(1)) {
                case "0x" -> 16;
                case "0b" -> 2;
                case "0" -> 8;
                default -> 10;
            };
            BigInteger number = new BigInteger(whole.group(2), radix);
            boolean isLong = !whole.group(3).isEmpty();
            if ((negated && radix == 10 ? number.negate() : number).bitLength()
                    > (isLong ? Long.SIZE : Integer.SIZE) - (radix == 10 ? 1 : 0)) {
                throw word.fault(word + " is too large for " + (isLong ? "a long" : "an int")
                        + ". Write a float with an f, or all 32 bits in hexadecimal.");
            }
            return isLong ? (Number) number.longValue() : (Number) number.intValue();
        } catch (NumberFormatException e) {
            ScriptException fault =
                    word.fault(word + " is not a number. Write one as Java does, such as 12, 0x1F or 0.5f.");
            fault.initCause(e);
            throw fault;
        }
    }

    static Number cast(Number number, Class<?> type) {
        return switch (type.getName()) {
            case "byte" -> Byte.valueOf(number.byteValue());
            case "short" -> Short.valueOf(number.shortValue());
            case "int" -> Integer.valueOf(number.intValue());
            case "long" -> Long.valueOf(number.longValue());
            case "float" -> Float.valueOf(number.floatValue());
            default -> Double.valueOf(number.doubleValue());
        };
    }

    static Object unary(Lexeme operator, Value operand) {
        if (operator.is("!")) {
            return !operand.as(Boolean.class, "a boolean");
        }
        Number number = operand.as(Number.class, "a number");
        Class<?> type = promoted(number, number);
        if (operator.is("~")) {
            return cast(~whole(operand), type);
        } else if (operator.is("+")) {
            return cast(number, type);
        }
        return cast(
                isWhole(type)
                        ? (Number) Long.valueOf(-number.longValue())
                        : (Number) Double.valueOf(-number.doubleValue()),
                type);
    }

    static Number binary(Value left, Lexeme operator, Value right) {
        Number one = left.as(Number.class, "a number");
        Number other = right.as(Number.class, "a number");
        boolean shifts = operator.is("<<") || operator.text().startsWith(">>");
        Class<?> type = promoted(one, shifts ? one : other);
        if (!isWhole(type) && "+-*/%".contains(operator.text())) {
            // A double holds enough bits for one operation on floats to round as it does in float arithmetic.
            double x = cast(one, type).doubleValue();
            double y = cast(other, type).doubleValue();
            return cast(
                    switch (operator.text()) {
                        case "+" -> x + y;
                        case "-" -> x - y;
                        case "*" -> x * y;
                        case "/" -> x / y;
                        default -> x % y;
                    },
                    type);
        }
        long x = whole(left);
        long y = whole(right);
        if (y == 0 && (operator.is("/") || operator.is("%"))) {
            throw right.at().fault("This divides an integer by zero. For infinity, write Float.POSITIVE_INFINITY.");
        }
        int distance = (int) y & (type == int.class ? Integer.SIZE - 1 : Long.SIZE - 1);
        return cast(
                switch (operator.text()) {
                    case "+" -> x + y;
                    case "-" -> x - y;
                    case "*" -> x * y;
                    case "/" -> x / y;
                    case "%" -> x % y;
                    case "|" -> x | y;
                    case "^" -> x ^ y;
                    case "&" -> x & y;
                    case "<<" -> x << distance;
                    case ">>" -> x >> distance;
                    default -> (type == int.class ? Integer.toUnsignedLong((int) x) : x) >>> distance;
                },
                type);
    }

    private static long whole(Value value) {
        return (Long) value.to(long.class).orElseThrow(() -> value.mismatch("a whole number"));
    }

    private static boolean isWhole(Class<?> type) {
        return type == int.class || type == long.class;
    }

    private static Class<?> promoted(Number one, Number other) {
        if (one instanceof Double || other instanceof Double) {
            return double.class;
        } else if (one instanceof Float || other instanceof Float) {
            return float.class;
        }
        return one instanceof Long || other instanceof Long ? long.class : int.class;
    }
}
