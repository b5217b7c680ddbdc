package glassay.script.parser;

import glassay.api.ElementType;
import glassay.script.Argument;
import glassay.script.Memory;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A real array or buffer, which statements may fill before a call takes it, and change afterwards.
 *
 * @param backing what it has in common with the buffers that wrap it or view it
 */
record ArrayOrBuffer(Object carrier, Backing backing) {
    static final List<String> METHODS = List.of(
            "position",
            "limit",
            "capacity",
            "remaining",
            "flip",
            "rewind",
            "clear",
            "order",
            "put",
            "get",
            "asShortBuffer",
            "asIntBuffer",
            "asFloatBuffer");

    /** What the parser knows of some memory beside its bytes. */
    static final class Backing {
        /** The elements that stand for generated names. They hold zero. */
        final SortedMap<Integer, Argument.Name> names = new TreeMap<>();
        /** The first variable that held it. */
        @Nullable
        String variable;
        /** The call that has written results to it. */
        @Nullable
        Lexeme writer;
        /** Told of each change, once a call has taken it. */
        Runnable onChange = () -> {};
    }

    ArrayOrBuffer(Object carrier) {
        this(carrier, new Backing());
    }

    ElementType type() {
        return ElementType.of(carrier.getClass());
    }

    /** The public class of the carrier. */
    Class<?> javaType() {
        Class<?> type = carrier.getClass();
        while (carrier instanceof Buffer && type.getSuperclass() != Buffer.class) {
            type = Objects.requireNonNull(type.getSuperclass());
        }
        return type;
    }

    int length() {
        return carrier instanceof Buffer buffer ? buffer.capacity() : Array.getLength(carrier);
    }

    /** Counts a copy of it against the limit, unless it has no variable and the copy takes its place. */
    void countCopy(Lexeme at, ScriptLimits limits) {
        limits.allocate(at, backing.variable != null ? (long) length() * type().bytes() : 0);
    }

    /** The state now, as an argument. */
    Memory memory(Map<Integer, Argument.Name> defines) {
        return Memory.of(carrier).naming(Map.copyOf(backing.names), defines);
    }

    /** An element by its index. */
    Object get(Value index) {
        int place = index.within(0, (carrier instanceof Buffer buffer ? buffer.limit() : length()) - 1, "The index");
        Argument.Name name = backing.names.get(place);
        if (name != null) {
            return new Value.Symbol(name.id(), int.class);
        }
        requireKnown(index.at());
        if (!(carrier instanceof Buffer buffer)) {
            return Array.get(carrier, place);
        }
        Object element = Array.newInstance(type().primitive(), 1);
        type().copy(buffer, place, type().wrap(element), 0, 1);
        return Array.get(element, 0);
    }

    /** Zeroes an element that has come to stand for a name. */
    void erase(int index) {
        (carrier instanceof int[] array ? IntBuffer.wrap(array) : (IntBuffer) carrier).put(index, 0);
    }

    void requireKnown(Lexeme at) {
        if (backing.writer != null && backing.names.size() < length()) {
            throw at.fault("What " + backing.writer.text() + " on line " + backing.writer.line()
                    + " writes here is not known until the script runs. Give the values themselves.");
        }
    }

    /** Runs a method of a buffer. */
    Object call(Lexeme method, List<Value> arguments, ScriptLimits limits) {
        if (!(carrier instanceof Buffer buffer)) {
            throw method.fault(
                    "An array has no method " + method + ". Make a buffer of it with heap(...) or direct(...).");
        }
        switch (method.text() + "/" + arguments.size()) {
            case "position/0" -> {
                return buffer.position();
            }
            case "limit/0" -> {
                return buffer.limit();
            }
            case "capacity/0" -> {
                return buffer.capacity();
            }
            case "remaining/0" -> {
                return buffer.remaining();
            }
            case "get/1" -> {
                return get(arguments.get(0));
            }
            case "asShortBuffer/0", "asIntBuffer/0", "asFloatBuffer/0" -> {
                return view(method);
            }
            case "position/1" -> buffer.position(arguments.get(0).within(0, buffer.limit(), "The position"));
            case "limit/1" -> buffer.limit(arguments.get(0).within(0, buffer.capacity(), "The limit"));
            case "flip/0" -> buffer.flip();
            case "rewind/0" -> buffer.rewind();
            case "clear/0" -> buffer.clear();
            case "order/1" -> bytes(method).order(arguments.get(0).as(ByteOrder.class, "ByteOrder.nativeOrder()"));
            case "put/1" -> put(method, buffer, arguments.get(0), limits);
            default ->
                throw METHODS.contains(method.text())
                        ? method.fault("A script's buffers have no " + method + " with " + arguments.size()
                                + " arguments. Use put(array), put(value), get(index), position(n) or limit(n).")
                        : method.unknown("buffer method", METHODS, "Use one of " + String.join(", ", METHODS) + ".");
        }
        backing.onChange.run();
        return this;
    }

    private ByteBuffer bytes(Lexeme method) {
        if (!(carrier instanceof ByteBuffer bytes)) {
            throw method.fault("Only a ByteBuffer has " + method + ". Remove it.");
        }
        return bytes;
    }

    private ArrayOrBuffer view(Lexeme method) {
        ByteBuffer bytes = bytes(method);
        if (!bytes.isDirect() || !bytes.order().equals(ByteOrder.nativeOrder())) {
            throw method.fault(
                    "A script has views only of direct buffers in the platform's byte order. Write ByteBuffer.allocateDirect(n).order(ByteOrder.nativeOrder()) before this.");
        }
        ElementType viewed = method.is("asShortBuffer")
                ? ElementType.SHORT
                : method.is("asIntBuffer") ? ElementType.INT : ElementType.FLOAT;
        return new ArrayOrBuffer(viewed.view(bytes), backing);
    }

    private void put(Lexeme method, Buffer buffer, Value given, ScriptLimits limits) {

        Object array = Array.newInstance(type().primitive(), 1);
        if (given.content() instanceof ArrayOrBuffer store
                && given.fits(array.getClass())
                && store.backing.names.isEmpty()) {
            store.requireKnown(given.at());
            store.countCopy(given.at(), limits);
            array = store.carrier;
        } else {
            Array.set(
                    array,
                    0,
                    given.to(type().primitive())
                            .orElseThrow(() ->
                                    given.mismatch(TypeNames.describe(type().primitive()) + " or an array of them")));
        }
        int count = Array.getLength(array);
        if (count > buffer.remaining()) {
            throw method.fault("This puts " + count + " elements in a buffer with room for " + buffer.remaining()
                    + ". Allocate more.");
        }
        type().copy(type().wrap(array), 0, buffer, buffer.position(), count);
        backing.names.subMap(buffer.position(), buffer.position() + count).clear();
        buffer.position(buffer.position() + count);
    }
}
