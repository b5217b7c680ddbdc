package glassay.catalogue.vertex;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.catalogue.kit.Operand;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * How the elements of a vertex array lie in memory. Every other byte is zero, so that a misplaced read shows.
 *
 * @param offset the bytes before element 0
 * @param stride as the pointer command takes it
 */
record ArrayLayout(ComponentType type, int size, int offset, int stride) {
    /** The bytes of an element, rounded up so that an element of any type may follow. */
    int alignedBytes() {
        return (size * type.bytes() + 3) / 4 * 4;
    }

    ArrayLayout at(int otherOffset, int otherStride) {
        return new ArrayLayout(type, size, otherOffset, otherStride);
    }

    /** Where an element starts, and so the bytes that those before it need. */
    int start(int index) {
        return offset + index * (stride == 0 ? size * type.bytes() : stride);
    }

    /** Writes an element. An integer that is normalised spans its type's range. */
    void put(byte[] bytes, int index, float[] values, boolean normalised) {
        ByteBuffer memory = ElementType.memory(bytes).position(start(index));
        for (float value : Arrays.copyOf(values, size)) {
            switch (type) {
                case BYTE -> memory.put((byte) Math.round(value * (normalised ? Byte.MAX_VALUE : 1)));
                case UNSIGNED_BYTE -> memory.put((byte) Math.round(value * (normalised ? 0xFF : 1)));
                case SHORT, UNSIGNED_SHORT ->
                    memory.putShort((short) Math.round(value * (normalised ? Short.MAX_VALUE : 1)));
                case FIXED -> memory.putInt(Math.round(value * Operand.ONE));
                case FLOAT -> memory.putFloat(value);
            }
        }
    }

    /** A direct buffer of the components' own Java type, whose position is the offset. */
    Buffer client(byte[] bytes) {
        ElementType element = switch (type) {
            case BYTE, UNSIGNED_BYTE -> ElementType.BYTE;
            case SHORT, UNSIGNED_SHORT -> ElementType.SHORT;
            case FIXED -> ElementType.INT;
            case FLOAT -> ElementType.FLOAT;
        };
        return (Buffer) Memory.Carrier.DIRECT_BUFFER.create(
                element, new MemoryState(bytes, offset / type.bytes(), bytes.length / type.bytes()));
    }

    @Override
    public String toString() {
        return size + " of GL_" + type;
    }
}
