package glassay.api;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;

/** The primitive types that cross the API, and the one place that moves them between arrays, buffers and bytes. */
public enum ElementType {
    BOOLEAN(boolean.class, 1),
    BYTE(byte.class, 1),
    SHORT(short.class, 2),
    INT(int.class, 4),
    FLOAT(float.class, 4);

    private final Class<?> primitive;
    private final int bytes;

    ElementType(Class<?> primitive, int bytes) {
        this.primitive = primitive;
        this.bytes = bytes;
    }

    public Class<?> primitive() {
        return primitive;
    }

    public int bytes() {
        return bytes;
    }

    /** The element type of a primitive, an array or a buffer class. */
    public static ElementType of(Class<?> type) {
        if (type == int.class || type == int[].class || IntBuffer.class.isAssignableFrom(type)) {
            return INT;
        } else if (type == float.class || type == float[].class || FloatBuffer.class.isAssignableFrom(type)) {
            return FLOAT;
        } else if (type == byte.class || type == byte[].class || ByteBuffer.class.isAssignableFrom(type)) {
            return BYTE;
        } else if (type == short.class || type == short[].class || ShortBuffer.class.isAssignableFrom(type)) {
            return SHORT;
        } else if (type == boolean.class || type == boolean[].class) {
            return BOOLEAN;
        }
        throw new IllegalArgumentException(
                "JSR 239 has only byte, short, int and float buffers, not " + type.getSimpleName());
    }

    /** A boxed primitive as a word. A float keeps its bits. */
    public static int word(Object boxed) {
        if (boxed instanceof Float number) {
            return Float.floatToRawIntBits(number);
        } else if (boxed instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return ((Number) boxed).intValue();
    }

    public Object box(int word) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(word != 0);
            case BYTE -> Byte.valueOf((byte) word);
            case SHORT -> Short.valueOf((short) word);
            case INT -> Integer.valueOf(word);
            case FLOAT -> Float.valueOf(Float.intBitsToFloat(word));
        };
    }

    /** The element at an index of raw memory. */
    public int get(ByteBuffer memory, int index) {
        return switch (bytes) {
            case 1 -> memory.get(index);
            case 2 -> memory.getShort(2 * index);
            default -> memory.getInt(4 * index);
        };
    }

    public void put(ByteBuffer memory, int index, int word) {
        switch (bytes) {
            case 1 -> memory.put(index, (byte) word);
            case 2 -> memory.putShort(2 * index, (short) word);
            default -> memory.putInt(4 * index, word);
        }
    }

    /** Raw memory seen as a buffer of this type. */
    public Buffer view(ByteBuffer memory) {
        return switch (this) {
            case BOOLEAN, BYTE -> memory;
            case SHORT -> memory.asShortBuffer();
            case INT -> memory.asIntBuffer();
            case FLOAT -> memory.asFloatBuffer();
        };
    }

    /** A primitive array, other than of booleans, seen as a buffer. */
    public Buffer wrap(Object array) {
        return switch (this) {
            case BOOLEAN, BYTE -> ByteBuffer.wrap((byte[]) array).order(ByteOrder.nativeOrder());
            case SHORT -> ShortBuffer.wrap((short[]) array);
            case INT -> IntBuffer.wrap((int[]) array);
            case FLOAT -> FloatBuffer.wrap((float[]) array);
        };
    }

    /** Copies elements between two buffers of this type. No position moves. */
    public void copy(Buffer from, int fromIndex, Buffer to, int toIndex, int count) {
        switch (this) {
            case BOOLEAN, BYTE -> ((ByteBuffer) to).put(toIndex, (ByteBuffer) from, fromIndex, count);
            case SHORT -> ((ShortBuffer) to).put(toIndex, (ShortBuffer) from, fromIndex, count);
            case INT -> ((IntBuffer) to).put(toIndex, (IntBuffer) from, fromIndex, count);
            case FLOAT -> ((FloatBuffer) to).put(toIndex, (FloatBuffer) from, fromIndex, count);
        }
    }

    /** Heap memory in the platform's byte order, as the GL sees client memory. */
    public static ByteBuffer memory(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }
}
