package glassay.assurance.history;

import static glassay.api.Gles.*;

import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/** The memory that a draw reads an array from. The stride is never 0, and what lies outside reads as zeros. */
record ArraySource(int size, int type, int stride, ByteBuffer bytes, int offset) {
    static int bytesOf(int type) {
        return switch (type) {
            case GL_BYTE, GL_UNSIGNED_BYTE -> 1;
            case GL_SHORT, GL_UNSIGNED_SHORT -> 2;
            default -> 4;
        };
    }

    ArraySource withStride(int other) {
        return new ArraySource(size, type, other, bytes, offset);
    }

    ArraySource shifted(int elements) {
        return new ArraySource(size, type, stride, bytes, offset + elements * stride);
    }

    /** An element's components, with integers at face value, completed to four. */
    float[] element(int index) {
        ByteBuffer element = gather(new int[] {index});
        float[] values = {0, 0, 0, 1};
        for (int i = 0; i < size; i++) {
            values[i] = switch (type) {
                case GL_BYTE -> element.get();
                case GL_UNSIGNED_BYTE -> element.get() & 0xFF;
                case GL_SHORT -> element.getShort();
                case GL_FIXED -> element.getInt() / 65536f;
                default -> element.getFloat();
            };
        }
        return values;
    }

    /** A float array of the given size, made by changing each element. */
    ArraySource map(int components, UnaryOperator<float[]> change) {
        int count = Math.max(0, bytes.capacity() - offset) / stride + 1;
        ByteBuffer floats = Memory.allocate(count * components * Float.BYTES);
        for (int i = 0; i < count; i++) {
            floats.asFloatBuffer().put(i * components, change.apply(element(i)), 0, components);
        }
        return new ArraySource(components, GL_FLOAT, components * Float.BYTES, floats, 0);
    }

    /** Some of the elements, tightly packed. */
    ByteBuffer gather(int[] indices) {
        int width = size * bytesOf(type);
        ByteBuffer packed = Memory.allocate(indices.length * width);
        for (int i = 0; i < indices.length; i++) {
            long from = offset + (long) indices[i] * stride;
            if (from >= 0 && from + width <= bytes.capacity()) {
                packed.put(i * width, bytes, (int) from, width);
            }
        }
        return packed;
    }
}
