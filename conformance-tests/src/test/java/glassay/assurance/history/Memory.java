package glassay.assurance.history;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;

/** Direct buffers in the platform's byte order. */
final class Memory {
    private Memory() {}

    static ByteBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
    }

    static ByteBuffer floats(float... values) {
        ByteBuffer bytes = allocate(values.length * Float.BYTES);
        bytes.asFloatBuffer().put(values);
        return bytes;
    }

    static ByteBuffer ints(int... values) {
        ByteBuffer bytes = allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        return bytes;
    }

    static ByteBuffer shorts(int... values) {
        ByteBuffer bytes = allocate(values.length * Short.BYTES);
        Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
        return bytes.rewind();
    }

    static ByteBuffer bytes(int... values) {
        ByteBuffer bytes = allocate(values.length);
        Arrays.stream(values).forEach(value -> bytes.put((byte) value));
        return bytes.rewind();
    }

    /** Colours written as 0xRRGGBBAA, as four bytes each. */
    static ByteBuffer colors(int... values) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        return bytes.order(ByteOrder.nativeOrder());
    }

    /** The remaining elements of a buffer, as bytes on the heap. */
    static ByteBuffer copy(Buffer buffer) {
        int width = buffer instanceof ByteBuffer ? 1 : buffer instanceof ShortBuffer ? 2 : 4;
        ByteBuffer copy = ByteBuffer.allocate(buffer.remaining() * width).order(ByteOrder.nativeOrder());
        if (buffer instanceof ByteBuffer bytes) {
            copy.duplicate().put(bytes.duplicate());
        } else if (buffer instanceof ShortBuffer shorts) {
            copy.asShortBuffer().put(shorts.duplicate());
        } else if (buffer instanceof IntBuffer ints) {
            copy.asIntBuffer().put(ints.duplicate());
        } else {
            copy.asFloatBuffer().put(((FloatBuffer) buffer).duplicate());
        }
        return copy;
    }
}
