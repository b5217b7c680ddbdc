package glassay.catalogue.kit;

import glassay.api.ElementType;
import glassay.api.NumberFormat;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * How the elements of a vertex array lie in memory. Every other byte is zero, so that a misplaced read shows.
 *
 * @param offset the bytes before element 0
 * @param stride as the pointer command takes it
 */
public record ArrayLayout(ComponentType type, int size, int offset, int stride) {
    /** The kind of buffer that holds a type. */
    public static ElementType elementType(ComponentType type) {
        return switch (type) {
            case BYTE, UNSIGNED_BYTE -> ElementType.BYTE;
            case SHORT, UNSIGNED_SHORT -> ElementType.SHORT;
            case FIXED -> ElementType.INT;
            case FLOAT -> ElementType.FLOAT;
        };
    }

    /** The bytes of an element, rounded up so that an element of any type may follow. */
    public int alignedBytes() {
        return (size * type.bytes() + 3) / 4 * 4;
    }

    public ArrayLayout at(int otherOffset, int otherStride) {
        return new ArrayLayout(type, size, otherOffset, otherStride);
    }

    /** Where an element starts, and so the bytes that those before it need. */
    public int start(int index) {
        return offset + index * (stride == 0 ? size * type.bytes() : stride);
    }

    /** The bits of a component. An integer that is normalised is its type's largest value where the number is 1. */
    public int word(float value, boolean normalised) {
        return switch (type) {
            case BYTE -> Math.round(value * (normalised ? Byte.MAX_VALUE : 1));
            case UNSIGNED_BYTE -> Math.round(value * (normalised ? 0xFF : 1));
            case SHORT, UNSIGNED_SHORT -> Math.round(value * (normalised ? Short.MAX_VALUE : 1));
            case FIXED -> Math.round(value * Operand.ONE);
            case FLOAT -> Float.floatToRawIntBits(value);
        };
    }

    /** The same for an array's component by ES 1.1 table 2.7, where integer colours and normals stand for fractions. */
    public int word(Attribute attribute, float value) {
        double range = Math.scalb(1.0, Byte.SIZE * type.bytes()) - 1;
        if (type == ComponentType.FIXED || type == ComponentType.FLOAT) {
            return word(value, false);
        }
        return NumberFormat.INT.word(
                switch (attribute) {
                    case COLOR -> value * range;
                    case NORMAL -> (value * range - 1) / 2;
                    default -> value;
                });
    }

    /** Writes an element, given the bits of each component. */
    public void put(ByteBuffer memory, int index, IntUnaryOperator word) {
        for (int component = 0; component < size; component++) {
            elementType(type).put(memory, start(index) / type.bytes() + component, word.applyAsInt(component));
        }
    }

    /** New memory with some elements, given the bits for each element and component. */
    public byte[] encode(int count, IntBinaryOperator word) {
        byte[] bytes = new byte[start(count)];
        ByteBuffer memory = ElementType.memory(bytes);
        IntStream.range(0, count).forEach(index -> put(memory, index, component -> word.applyAsInt(index, component)));
        return bytes;
    }

    /** A direct buffer of the components' own Java type, whose position is the offset. */
    public Buffer client(byte[] bytes) {
        return (Buffer) Memory.Carrier.DIRECT_BUFFER.create(
                elementType(type), new MemoryState(bytes, offset / type.bytes(), bytes.length / type.bytes()));
    }

    /** Gives such a buffer, or else the offset into a new buffer object, which stays bound. */
    public Object pointer(ScriptBuilder gl, int target, byte[] bytes, boolean stored) {
        if (!stored) {
            return client(bytes);
        }
        gl.newBuffer(target, bytes);
        return offset;
    }

    @Override
    public String toString() {
        return size + " of GL_" + type;
    }
}
