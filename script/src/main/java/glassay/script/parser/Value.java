package glassay.script.parser;

import glassay.api.ElementType;
import java.lang.invoke.MethodType;
import java.util.Optional;

/**
 * What an expression gives, and where it starts.
 *
 * @param content a boxed primitive, a string, a byte order, a {@link ArrayOrBuffer}, or one of the records here
 */
record Value(Lexeme at, Object content) {
    /** A generated name, of type int; a handle of EGL; or a native object. */
    record Symbol(String id, Class<?> type) {}

    /** Without a cast, its type is {@code Void}. */
    record Null(Class<?> type) {}

    /** An array of configs or of buffers. */
    record Room(Class<?> type, int length, ArrayOrBuffer.Backing backing) {}

    /** The GL or the EGL, on which calls are made. */
    record Receiver() {}

    /** What the call with an index returns, which only running the script can tell. */
    record Result(int step) {}

    Optional<ArrayOrBuffer.Backing> backing() {
        return content instanceof ArrayOrBuffer store
                ? Optional.of(store.backing())
                : content instanceof Room room ? Optional.of(room.backing()) : Optional.empty();
    }

    <T> T as(Class<T> type, String wanted) {
        if (!type.isInstance(content)) {
            throw mismatch(wanted);
        }
        return type.cast(content);
    }

    ScriptException mismatch(String wanted) {
        if (content instanceof Result) {
            return at.fault("What a call returns is not known until the script runs. Put " + wanted
                    + " here, and state what the call returns after '->'.");
        }
        boolean fraction = (content instanceof Float || content instanceof Double) && wanted.contains("int");
        return at.fault("This is " + this + ". Put " + wanted + " here"
                + (fraction ? ", such as (int) (0.5f * 65536) for a fixed-point number." : "."));
    }

    /** The value as a primitive of a type, by Java's assignment or by one of the conversions that lose nothing a GL sees. */
    Optional<Object> to(Class<?> type) {
        if (type == boolean.class) {
            return Optional.of(
                            content instanceof Integer flag && (flag == 0 || flag == 1)
                                    ? (Object) (flag == 1)
                                    : content)
                    .filter(Boolean.class::isInstance);
        }
        if (!(content instanceof Number number)) {
            return Optional.empty();
        }
        boolean whole = !(number instanceof Float || number instanceof Double);
        int bits = type == byte.class ? Byte.SIZE : type == short.class ? Short.SIZE : Integer.SIZE;
        boolean fits = type == float.class
                || type == double.class
                || (whole
                        && (type == long.class
                                || (number.longValue() >= -(1L << (bits - 1)) && number.longValue() < 1L << bits)));
        return fits ? Optional.of(Arithmetic.cast(number, type)) : Optional.empty();
    }

    /** The bits of the value as a primitive of a type. */
    int word(ElementType type) {
        return ElementType.word(to(type.primitive()).orElseThrow(() -> mismatch(TypeNames.describe(type.primitive()))));
    }

    int integer() {
        return word(ElementType.INT);
    }

    int within(int least, int most, String what) {
        int number = integer();
        if (number < least || number > most) {
            throw at.fault(what + " is " + number + ". Give a number from " + least + " to " + most + ".");
        }
        return number;
    }

    /** Whether it can be given to a parameter or a variable of a type. */
    boolean fits(Class<?> type) {
        if (content instanceof Symbol symbol) {
            return symbol.type() == type || (type == Object.class && symbol.type() != int.class);
        } else if (type.isPrimitive()) {
            return to(type).isPresent();
        } else if (content instanceof Null none) {
            return none.type() == Void.class || type.isAssignableFrom(none.type());
        } else if (content instanceof ArrayOrBuffer store) {
            return type != Object.class && type.isInstance(store.carrier());
        } else if (content instanceof Receiver) {
            return TypeNames.isReceiver(type);
        }
        return content instanceof Room room ? room.type() == type : type != Object.class && type.isInstance(content);
    }

    @Override
    public String toString() {
        if (content instanceof Symbol symbol) {
            return symbol.type() == int.class ? "a generated name" : TypeNames.describe(symbol.type());
        } else if (content instanceof Null none) {
            return none.type() == Void.class ? "null" : "a null " + none.type().getSimpleName();
        } else if (content instanceof ArrayOrBuffer store) {
            return TypeNames.describe(store.javaType());
        } else if (content instanceof Room room) {
            return TypeNames.describe(room.type());
        } else if (content instanceof Number || content instanceof Boolean) {
            return "the " + MethodType.methodType(content.getClass()).unwrap().returnType() + " " + content;
        }
        return content instanceof Receiver
                ? "the GL or the EGL"
                : content instanceof Result ? "what a call returns" : TypeNames.describe(content.getClass());
    }
}
