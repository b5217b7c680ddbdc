package glassay.agent;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;

/** Makes arrays and buffers from bytes in the platform's order, and reads them back. A boolean takes one byte. */
public final class ArgumentMemory {
    /** Elements before the start of a sliced buffer's backing array. */
    public static final int SLICE_OFFSET = 5;

    private ArgumentMemory() {}

    /** {@code kind} and {@code type} are those of the {@link Protocol}. An array has no use for a position and a limit. */
    public static Object create(Platform platform, int kind, int type, byte[] content, int position, int limit) {
        int length = content.length / size(type);
        int skipped = kind == Protocol.SLICED_BUFFER ? SLICE_OFFSET : 0;
        ByteBuffer source = platform.inNativeOrder(ByteBuffer.wrap(content));
        Object array = null;
        Buffer buffer;
        if (type == Protocol.BOOLEAN) {
            boolean[] flags = new boolean[length];
            for (int i = 0; i < length; i++) {
                flags[i] = content[i] != 0;
            }
            return flags;
        } else if (kind == Protocol.DIRECT_BUFFER) {
            ByteBuffer direct = platform.inNativeOrder(ByteBuffer.allocateDirect(content.length));
            direct.put(content).rewind();
            buffer = view(direct, type);
        } else if (type == Protocol.BYTE) {
            array = new byte[skipped + length];
            source.get((byte[]) array, skipped, length);
            buffer = platform.inNativeOrder(
                    ByteBuffer.wrap((byte[]) array, skipped, length).slice());
        } else if (type == Protocol.SHORT) {
            array = new short[skipped + length];
            source.asShortBuffer().get((short[]) array, skipped, length);
            buffer = ShortBuffer.wrap((short[]) array, skipped, length).slice();
        } else if (type == Protocol.INT) {
            array = new int[skipped + length];
            source.asIntBuffer().get((int[]) array, skipped, length);
            buffer = IntBuffer.wrap((int[]) array, skipped, length).slice();
        } else {
            array = new float[skipped + length];
            source.asFloatBuffer().get((float[]) array, skipped, length);
            buffer = FloatBuffer.wrap((float[]) array, skipped, length).slice();
        }
        return kind == Protocol.ARRAY ? array : buffer.limit(limit).position(position);
    }

    /** A buffer itself, a primitive array seen as one, or null for anything else. */
    public static Buffer asBuffer(Object value) {
        if (value instanceof boolean[]) {
            boolean[] flags = (boolean[]) value;
            byte[] bytes = new byte[flags.length];
            for (int i = 0; i < flags.length; i++) {
                bytes[i] = (byte) (flags[i] ? 1 : 0);
            }
            return ByteBuffer.wrap(bytes);
        } else if (value instanceof byte[]) {
            return ByteBuffer.wrap((byte[]) value);
        } else if (value instanceof short[]) {
            return ShortBuffer.wrap((short[]) value);
        } else if (value instanceof int[]) {
            return IntBuffer.wrap((int[]) value);
        } else if (value instanceof float[]) {
            return FloatBuffer.wrap((float[]) value);
        }
        return value instanceof Buffer ? (Buffer) value : null;
    }

    /** All the elements. JSR 239 has no {@code duplicate}, so the position and the limit are moved and put back. */
    public static byte[] content(Platform platform, Buffer buffer) {
        int position = buffer.position();
        int limit = buffer.limit();
        int type = type(buffer);
        byte[] content = new byte[buffer.clear().capacity() * size(type)];
        put(view(platform.inNativeOrder(ByteBuffer.wrap(content)), type), buffer);
        buffer.limit(limit).position(position);
        return content;
    }

    /** Gives a buffer the elements, position and limit of another of its type and capacity, which is used up. */
    public static Buffer overwrite(Buffer target, Buffer source) {
        int position = source.position();
        int limit = source.limit();
        put(target.clear(), source.clear());
        return target.limit(limit).position(position);
    }

    private static void put(Buffer target, Buffer source) {
        if (source instanceof ByteBuffer) {
            ((ByteBuffer) target).put((ByteBuffer) source);
        } else if (source instanceof ShortBuffer) {
            ((ShortBuffer) target).put((ShortBuffer) source);
        } else if (source instanceof IntBuffer) {
            ((IntBuffer) target).put((IntBuffer) source);
        } else {
            ((FloatBuffer) target).put((FloatBuffer) source);
        }
    }

    /** Converts between the platform's byte order and the protocol's, either way. It copies only if they differ. */
    public static byte[] reorder(Platform platform, int type, byte[] content) {
        if (!platform.isBigEndian()) {
            return content;
        }
        byte[] swapped = new byte[content.length];
        for (int i = 0; i < content.length; i++) {
            swapped[i ^ (size(type) - 1)] = content[i];
        }
        return swapped;
    }

    static int type(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return Protocol.BYTE;
        }
        return buffer instanceof ShortBuffer
                ? Protocol.SHORT
                : buffer instanceof IntBuffer ? Protocol.INT : Protocol.FLOAT;
    }

    public static int size(int type) {
        return type == Protocol.INT || type == Protocol.FLOAT ? 4 : type == Protocol.SHORT ? 2 : 1;
    }

    private static Buffer view(ByteBuffer bytes, int type) {
        if (type == Protocol.BYTE) {
            return bytes;
        } else if (type == Protocol.SHORT) {
            return bytes.asShortBuffer();
        }
        return type == Protocol.INT ? (Buffer) bytes.asIntBuffer() : bytes.asFloatBuffer();
    }
}
